"""`rulepress sheet`"""

from pathlib import Path

import click

from rulepress.book.documents import PAPERS
from rulepress.game.text import slug
from rulepress.paper.standalone import compose_team

from .options import choose_language, language_option
from .printing import open_book, out_option, read_team, write_pdf


@click.command("sheet")
@click.argument("game_name", metavar="GAME")
@click.argument("files", metavar="[FILE]...", nargs=-1)
@language_option
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4", show_default=True)
@click.option("--flat", is_flag=True, help="Plain print, with no form fields.")
@out_option("GAME-sheet.pdf, or GAME-FILE.pdf for one character")
def command(
    game_name: str, files: tuple[str, ...], lang: str | None, paper: str, flat: bool, out: Path | None
) -> None:
    """Print sheets for character files or the game's own characters; a blank one with no FILE."""
    checked, book = open_book(game_name)
    language, team = choose_language(book.game, lang), read_team(book.game, files)
    default = Path(f"{book.game.name}-{slug(team[0].file.stem) if len(team) == 1 else 'sheet'}.pdf")
    write_pdf(compose_team(checked, book, language, "sheet", paper, team, flat=flat), out or default)
