"""The printed documents of a game, by name."""

from collections.abc import Sequence
from pathlib import Path

from rulepress.book.documents import sheet_name
from rulepress.game import Character
from rulepress.load.game import Game
from rulepress.render.lookups import Lookups
from rulepress.render.view import View

from .cards import cards
from .composer import Composer
from .job import Document
from .medium import LooseSheet
from .reference import reference
from .rulebook import rulebook
from .sheets import sheets

_FROM_THE_BOOK = {"reference": reference, "cards": cards, "rulebook": rulebook}


def compose(lookups: Lookups, game: Game, language: str, name: str, paper: str) -> Document:
    """`name` is one of the game's `pdf_names`."""
    composer, book = Composer(game, language, lookups.checked.project.root), lookups.checked.books[game]
    if name in _FROM_THE_BOOK:
        manuscript = _FROM_THE_BOOK[name](composer, book, View(lookups, book, language, LooseSheet(game)))
    else:
        team = [
            (one, game.character_path(stem))
            for stem, one in game.characters.items()
            if sheet_name(stem) == name
        ]
        manuscript = sheets(composer, team, fillable=not team)
    return Document(game, language, name, paper, manuscript)


def compose_sheets(
    game: Game,
    language: str,
    paper: str,
    team: Sequence[tuple[Character, Path]],
    root: Path | None,
    *,
    fillable: bool,
) -> Document:
    """A sheet for each character, which comes with its file; a blank one for an empty team."""
    return Document(
        game, language, "sheet", paper, sheets(Composer(game, language, root), team, fillable=fillable)
    )
