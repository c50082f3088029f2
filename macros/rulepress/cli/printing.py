"""What `print` and `sheet` share: reading the characters, and writing the file."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from rulepress.book.book import Book
from rulepress.book_html.lookups import Lookups
from rulepress.check.checked import Checked
from rulepress.check.edition import Edition
from rulepress.check.one_game import check_game
from rulepress.game.text import fold, suggest
from rulepress.load.catalog import find_root
from rulepress.load.files import YAML_SUFFIXES, is_in_drafts
from rulepress.load.game import Game
from rulepress.paper import Document, MissingPango, print_documents
from rulepress.paper.team import TeamMember, read_member
from rulepress.problems import Problems, quoted
from rulepress.runtime.cache import write_whole

from .report import counted, engine_prints_aside, print_problems


def out_option(default: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """The `-o` option, whose help names this default."""
    kind = click.Path(dir_okay=False, path_type=Path)
    return click.option("-o", "--out", type=kind, metavar="OUT.pdf", help=f"Default: {default}.")


def open_book(name: str, assignments: Sequence[str] = ()) -> tuple[Checked, Book]:
    """The project's own game of that name, or else the installed one."""
    with engine_prints_aside():
        return check_game(find_root(Path.cwd()), name, assignments)


def default_file(edition: Edition, *words: str) -> Path:
    """The name of a PDF. That of any edition but the default one says whose it is."""
    whose = [] if edition.is_default else edition.name.split(",")
    return Path(f"{'-'.join([*words, *whose])}.pdf")


def read_team(game: Game, names: Sequence[str]) -> list[TeamMember]:
    """Read the characters. Each name is a file, or else one of the game's own characters."""
    paths, problems, team = [_locate(game, name) for name in names], Problems(), []
    for path in paths:
        with problems.gathering(), engine_prints_aside():
            team.append(read_member(game, path, problems))
    problems.raise_errors()
    print_problems(problems, err=True)
    return team


def _locate(game: Game, name: str) -> Path:
    folder = game.folder / "characters"
    files = (path for path in folder.rglob("*") if not is_in_drafts(path.relative_to(folder)))
    own = {fold(path.stem): path for path in files if path.suffix.lower() in YAML_SUFFIXES}
    if Path(name).is_file():
        return Path(name)
    if fold(name) in own:
        return own[fold(name)]
    raise click.BadParameter(
        f"{quoted(name)} is neither a file nor a character of {game.name}; {suggest(name, sorted(own))}",
        param_hint="FILE",
    )


def write_pdf(document: Document, out: Path, cache: Path | None = None) -> None:
    """Print a document to `out`. A file that is already there is only replaced if it is a PDF."""
    _spare_other_files(out, "a PDF", ".pdf", b"%PDF-")
    warnings = Problems()
    try:
        printed = print_documents([document], cache, warnings=warnings)[document]
    except MissingPango as missing:
        raise click.ClickException(str(missing)) from None
    print_problems(warnings, err=True)
    if document.name == "interior" and not document.format.shop:
        click.echo("To hold it to a shop's rules, write `shop: lulu` or `shop: kdp` under `print`.", err=True)
    write_whole(out, printed.pdf)
    click.echo(f"Wrote {out} ({counted(printed.pages, 'page')}).")


def write_ebook(edition: Edition, book: Book, language: str, out: Path) -> None:
    """Write a book's EPUB to `out`. A file that is already there is only replaced if it is one."""
    from rulepress.epub import make_ebook  # only now, so that a PDF does not wait for it

    _spare_other_files(out, "an EPUB", ".epub", b"application/epub+zip")
    write_whole(out, make_ebook(Lookups(edition), book, language).epub)
    click.echo(f"Wrote {out}.")


def _spare_other_files(out: Path, kind: str, suffix: str, signature: bytes) -> None:
    """Refuse to replace a file, unless it starts with this `signature`, or is empty and has this `suffix`."""
    if out.suffix.lower() in {".pdf", ".epub"} - {suffix}:
        raise click.BadParameter(f"this is {kind}; name it {out.with_suffix(suffix)}", param_hint="--out")
    if not out.exists():
        return
    if out.is_file():
        with out.open("rb") as stream:
            start = stream.read(64)
        if signature in start or (not start and out.suffix.lower() == suffix):
            return
    what = "a character's file, or other YAML" if out.suffix.lower() in YAML_SUFFIXES else f"not {kind}"
    raise click.BadParameter(f"{out} is {what}, and stays as it is; choose another name", param_hint="--out")
