"""The names of the PDFs that a game has, which its pages can link to."""

from rulepress.game.text import slug
from rulepress.load.game import Game

PAPERS = ("a4", "letter")


def pdf_names(game: Game) -> list[str]:
    return ["reference", "cards", "rulebook", "sheet", *map(sheet_name, game.characters)]


def sheet_name(stem: str) -> str:
    return f"sheet-{slug(stem)}"


def pdf_file(name: str, paper: str) -> str:
    """Its path from the game's folder in the site."""
    return f"pdf/{name}-{paper}.pdf"
