"""`rulepress print`"""

from collections.abc import Sequence
from pathlib import Path

import click

from rulepress.book.book import Book
from rulepress.book.documents import BOUND, PAPERS, papers_for
from rulepress.book.page import Page
from rulepress.book_html.lookups import Lookups
from rulepress.check.checked import Checked
from rulepress.check.edition import Edition, select
from rulepress.check.handout import check_handout
from rulepress.check.one_game import excuse_house_rules
from rulepress.game.text import slug
from rulepress.load.audience import Audiences
from rulepress.load.catalog import find_root
from rulepress.load.files import PAGE_SUFFIXES
from rulepress.load.papers import paper_name
from rulepress.paper import Printable, compose
from rulepress.paper.standalone import compose_handout, compose_team
from rulepress.problems import InputError, quoted

from .options import audience_option, choose_language, language_option, set_option
from .printing import default_file, open_book, out_option, read_team, write_ebook, write_pdf
from .report import counted, engine_prints_aside, print_problems

DOCUMENTS = ("reference", "cards", "rulebook", "booklet", "interior", "cover", "epub", "sheet", "handout")


@click.command("print")
@click.argument("game_name", metavar="GAME")
@click.argument("name", metavar="DOCUMENT", type=click.Choice(DOCUMENTS, case_sensitive=False))
@click.argument("files", metavar="[FILE]...", nargs=-1)
@set_option
@language_option
@click.option(
    "--paper",
    type=paper_name,
    metavar="PAPER",
    help="a4 or letter; for the rulebook, its interior and its cover also a5, half-letter "
    "or a size such as 6x9in. Default: the first in game.yml, or a4.",
)
@audience_option
@out_option("GAME-LANGUAGE-DOCUMENT.pdf, with the name of a lone FILE; or GAME-LANGUAGE.epub")
def command(
    game_name: str,
    name: str,
    files: tuple[str, ...],
    assignments: tuple[str, ...],
    lang: str | None,
    paper: str | None,
    audiences: Audiences | None,
    out: Path | None,
) -> None:
    """Make one document: the reference, cards, rulebook, booklet, interior, cover, epub, sheet or a handout.

    With FILEs, `cards` and `sheet` print just those characters. A `handout` is one Markdown page.
    """
    if paper and name == "epub":
        raise click.BadParameter("an e-book fits any screen; leave it out", param_hint="--paper")
    if paper and paper not in PAPERS and name not in BOUND:
        raise click.BadParameter(
            f"{paper} is for the rulebook alone, or its interior or cover; choose a4 or letter",
            param_hint="--paper",
        )
    if name == "handout":
        edition, book, page = _open_handout(game_name, files, assignments, audiences)
        lang = lang or book.game.language_for(page.language)
    elif files and name not in ("cards", "sheet"):
        raise click.UsageError(f"the {name} takes no FILE; leave {quoted(files[0])} out")
    else:
        checked, whole = open_book(game_name, assignments)
        if not files and name != "sheet":
            _require_printable(checked, whole, name)
        edition = select(checked, audiences)
        book = edition.book_of(whole.game)
    game = book.game
    language = choose_language(game, lang)
    paper = paper or papers_for(game, name)[0]

    if name == "epub":
        write_ebook(
            edition, book, language, out or default_file(edition, game.name, language).with_suffix(".epub")
        )
        return
    if name == "handout":
        document = compose_handout(edition, page, language, paper)
    elif files or name == "sheet":
        document = compose_team(edition, book, language, name, paper, read_team(game, files))
    else:
        [document] = compose(Lookups(edition), [Printable(game, language, name, paper)])
    subject = ["team"] if files[1:] else [slug(Path(file).stem) for file in files]
    default = default_file(edition, game.name, language, name, *subject)
    write_pdf(document, out or default, None if files else edition.project.cache)
    if game.audiences:
        click.echo(f"This is the edition for {edition.name}.")


def _open_handout(
    game_name: str, files: Sequence[str], assignments: Sequence[str], audiences: Audiences | None
) -> tuple[Edition, Book, Page]:
    if len(files) != 1 or not Path(files[0]).is_file() or Path(files[0]).suffix.lower() not in PAGE_SUFFIXES:
        raise click.UsageError("a handout is one Markdown page; name its file, such as report.md")
    file = Path(files[0]).resolve()
    with engine_prints_aside():
        checked, book, page = check_handout(
            file, find_root(file) or find_root(Path.cwd()), game_name, assignments, audiences
        )
    print_problems((problem for problem in checked.problems if problem.severity == "warning"), err=True)
    return checked, book, page


def _require_printable(checked: Checked, book: Book, name: str) -> None:
    """Report problems. Only the reference and cards can do without examples that a house rule changes."""
    with engine_prints_aside():
        changed, errors = excuse_house_rules(checked, book)
    unbound = name in ("reference", "cards")
    if changed:
        rules = ", ".join(f"{key}={value}" for key, value in book.game.house_rules().items())
        outcome = f"none is printed on the {name}" if unbound else f"edit them before printing the {name}"
        click.echo(f"The house rule {rules} changes {counted(len(changed), 'example')}; {outcome}:", err=True)
        for example in sorted(changed, key=lambda example: example.place):
            click.echo(f"  {example.place}  {example.id or ''}".rstrip(), err=True)
    if errors := errors if unbound else checked.problems.errors:
        raise InputError(*errors)
    print_problems((problem for problem in checked.problems if problem.severity == "warning"), err=True)
