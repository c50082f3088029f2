"""`rulepress sheet`"""

from pathlib import Path

import click

from rulepress.book.documents import PAPERS
from rulepress.check.edition import select
from rulepress.game.text import slug
from rulepress.load.audience import Audiences
from rulepress.paper.standalone import compose_team

from .options import audience_option, choose_language, language_option
from .printing import default_file, open_book, out_option, read_team, write_pdf


@click.command("sheet")
@click.argument("game_name", metavar="GAME")
@click.argument("files", metavar="[FILE]...", nargs=-1)
@language_option
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4", show_default=True)
@click.option("--flat", is_flag=True, help="Plain print, with no form fields.")
@audience_option
@out_option("GAME-sheet.pdf, or GAME-FILE.pdf for one character")
def command(
    game_name: str,
    files: tuple[str, ...],
    lang: str | None,
    paper: str,
    flat: bool,
    audiences: Audiences | None,
    out: Path | None,
) -> None:
    """Print sheets for character files or the game's own characters; a blank one with no FILE."""
    checked, whole = open_book(game_name)
    edition = select(checked, audiences)
    book = edition.book_of(whole.game)
    language, team = choose_language(book.game, lang), read_team(book.game, files)
    default = default_file(edition, book.game.name, slug(team[0].file.stem) if len(team) == 1 else "sheet")
    write_pdf(compose_team(edition, book, language, "sheet", paper, team, flat=flat), out or default)
