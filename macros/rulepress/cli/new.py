"""`rulepress new`"""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

import click
import yaml

from rulepress.book.bringing import BroughtBook, bring
from rulepress.book.page import title_from
from rulepress.game.text import fold, slug
from rulepress.load.catalog import Catalog, find_root
from rulepress.load.files import PAGE_SUFFIXES
from rulepress.load.shapes.scalars import LANGUAGE
from rulepress.load.words import built_in, phrases_to_translate
from rulepress.problems import Problems

from .report import counted

_STARTER = Path(__file__).parents[1] / "starter"
_NOT_SOURCE = shutil.ignore_patterns("__pycache__", ".*")
_MANIFEST = """\
{title}
languages: [{language}]  # the name of the folder of pages
theme: classic
accent: "#7a2a1d"
{line_breaks}
# tagline: One line about the game
# credits: By whom, and under which licence

# print:
#   papers: [a4, 6x9in]
#   documents: [rulebook, interior]  # the interior is for a print shop
#   columns: 2

# The order of pages and folders. What is not listed comes after, by name.
{pages}"""
_WORDS = """\
# The toolkit's own words. Translate what follows each colon, and keep what stands in {{ braces }}.
# A line that you remove stays in English.
"""


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from", "original", metavar="GAME", help="Copy this game, to house-rule it.")
@click.option(
    "--pages",
    metavar="PATH",
    type=click.Path(exists=True, path_type=Path),
    help="Copy this Markdown file, or folder of them, as a book with no engine.",
)
@click.option("--lang", metavar="L", help="The language of those pages, such as fr or pt-BR (default: en).")
def command(folder: Path, original: str | None, pages: Path | None, lang: str | None) -> None:
    """Start a project that builds at once."""
    if original and pages:
        raise click.UsageError("a project starts from a game or from pages; give --from or --pages, not both")
    if lang and not pages:
        raise click.UsageError("--lang names the language of the pages that you bring; give --pages too")
    if lang and not LANGUAGE.fullmatch(fold(lang)):
        raise click.UsageError(f"`{lang}` is not a language code; write one like en, fr or pt-BR")
    if taken := sorted(path.name for path in folder.glob("*") if not path.name.startswith(".")):
        raise click.UsageError(f"{folder} already holds {taken[0]}; choose a new or empty folder")
    game = _from_pages(folder, pages, lang) if pages else _from_game(folder, original)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("/site/\n.cache/\n__pycache__/\n", encoding="utf-8")

    click.echo(f"The game is in {game}. Next:\n")
    click.echo(f"  cd {_for_the_shell(folder)}")
    click.echo(
        f"  rulepress check    {'checks its links, tables and markup' if pages else 'replays its examples'}"
    )
    click.echo("  rulepress serve    shows the site as you edit")
    click.echo("  rulepress build    writes the site and the PDFs")
    if pages:
        click.echo(f"\nIts title, credits, order and paper are in {game / 'game.yml'}.")
        click.echo("The site's name is in mkdocs.yml, and its home page is docs/index.md.")


def _for_the_shell(path: Path) -> str:
    """Windows's cmd knows no single quotes."""
    return subprocess.list2cmdline([str(path)]) if os.name == "nt" else shlex.quote(str(path))


def _from_game(folder: Path, original: str | None) -> Path:
    if original:
        name, source = Catalog(find_root(Path.cwd()), Problems()).locate(original)
    else:
        source = next(_STARTER.glob("*/game.yml")).parent
        name = source.name
    _copy(_STARTER / "project", folder)
    _copy(source, folder / "rules" / name)
    return folder / "rules" / name


def _from_pages(folder: Path, pages: Path, wanted_language: str | None) -> Path:
    book, name = bring(pages), folder.resolve().name
    page_count = len(
        book.pages.keys() | {file for file in book.files if file.lower().endswith(PAGE_SUFFIXES)}
    )
    if not page_count:
        raise click.UsageError(f"{pages} holds no Markdown; name your .md file, or the folder that has them")
    known = (code for code in (wanted_language, book.language) if code and LANGUAGE.fullmatch(fold(code)))
    language = next(known, "").replace("_", "-")
    game, title = folder / "rules" / slug(name), book.title or title_from(name)
    _copy(_STARTER / "project", folder)
    _write_pages(book, game / (language or "en"))
    _write_settings(book, folder, game, title, language or "en")

    others = len(book.files.keys() | book.pages.keys()) - page_count
    click.echo(f"Copied {counted(page_count, 'page')} and {counted(others, 'other file')}.")
    for note in book.notes:
        click.echo(note)
    if not language:
        click.echo(
            "The book is taken to be in English. If it is not, start again with --lang, as in --lang fr."
        )
    elif not built_in(language).phrases:
        words = game / language / "words.yml"
        words.write_text(_WORDS + _as_yaml(book=phrases_to_translate()), encoding="utf-8")
        click.echo(
            f"Rulepress has no words of its own in `{language}`, so “Contents” and the like are in English."
        )
        click.echo(f"Translate them in {words}.")
    return game


def _write_pages(book: BroughtBook, folder: Path) -> None:
    for name in book.files.keys() | book.pages.keys():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if name in book.pages:
            (folder / name).write_text(book.pages[name], encoding="utf-8")
        else:
            shutil.copyfile(book.files[name], folder / name)


def _write_settings(book: BroughtBook, project: Path, game: Path, title: str, language: str) -> None:
    manifest = _MANIFEST.format(
        title=_as_yaml(title=title).rstrip(),
        language=language,
        line_breaks="line_breaks: true  # a new line is a line break\n" * book.line_breaks,
        pages=_as_yaml(pages=book.order) if book.order else "# pages: [index, players, wardens]\n",
    )
    (game / "game.yml").write_text(manifest, encoding="utf-8")
    (project / "docs/index.md").write_text(
        f"---\n{_as_yaml(title=title)}---\n\n{{{{ games() }}}}\n", encoding="utf-8"
    )
    config = (project / "mkdocs.yml").read_text(encoding="utf-8").partition("\n")[2]
    config = config.replace("language: en", _as_yaml(language=language).rstrip())
    (project / "mkdocs.yml").write_text(_as_yaml(site_name=title) + config, encoding="utf-8")


def _as_yaml(**values: object) -> str:
    return yaml.safe_dump(values, allow_unicode=True, sort_keys=False, width=1000)


def _copy(origin: Path, destination: Path) -> None:
    # Plain copies: an installed package's files may be read-only.
    shutil.copytree(
        origin, destination, ignore=_NOT_SOURCE, copy_function=shutil.copyfile, dirs_exist_ok=True
    )
