"""Each PDF, by its name."""

from collections.abc import Sequence
from pathlib import Path
from weakref import WeakKeyDictionary

from rulepress.check.links import sheet_name
from rulepress.game import Character
from rulepress.read.game import Game
from rulepress.render.library import Library

from .cards import cards
from .document import Document, Manuscript
from .edition import Edition
from .reference import reference
from .rulebook import rulebook
from .sheets import sheets

_KINDS = {"reference": reference, "cards": cards, "rulebook": rulebook}
_composed: WeakKeyDictionary[Library, dict[tuple[Game, str, str], Manuscript]] = WeakKeyDictionary()


def compose(library: Library, game: Game, language: str, name: str, paper: str) -> Document:
    """`name` is one of the game's `pdf_names`."""
    manuscripts, key = _composed.setdefault(library, {}), (game, language, name)
    if key not in manuscripts:
        manuscripts[key] = _manuscript(Edition(library, game, language), name)
    return Document(game, language, name, paper, manuscripts[key])


def compose_sheets(
    library: Library,
    game: Game,
    language: str,
    paper: str,
    team: Sequence[tuple[Character, Path]],
    *,
    fillable: bool,
) -> Document:
    """A sheet for each character, which comes with its file; a blank one for an empty team."""
    edition = Edition(library, game, language)
    return Document(game, language, "sheet", paper, sheets(edition, team, fillable=fillable))


def _manuscript(edition: Edition, name: str) -> Manuscript:
    if name in _KINDS:
        return _KINDS[name](edition)
    if name == "sheet":
        return sheets(edition, [], fillable=True)
    stem = {sheet_name(stem): stem for stem in edition.game.characters}[name]
    return sheets(edition, [(edition.game.characters[stem], edition.character_file(stem))], fillable=False)
