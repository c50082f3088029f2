"""The printed documents of a game, by name."""

from collections.abc import Iterable
from functools import cache, partial
from typing import NamedTuple

from rulepress.book.documents import sheet_name
from rulepress.book_html.context import PageContext
from rulepress.book_html.lookups import Lookups
from rulepress.load.game import Game

from .cards import cards
from .composer import Composer
from .cover import shop_cover
from .job import Document, Manuscript
from .links import PaperLinks
from .reference import reference
from .rulebook import interior, rulebook
from .sheets import sheets
from .team import own_member

_FROM_THE_BOOK = {
    "reference": reference,
    "cards": cards,
    "rulebook": rulebook,
    "interior": interior,
    "cover": shop_cover,
}
_SAME_TEXT = {"booklet": "rulebook"}


class Printable(NamedTuple):
    """A PDF that a game offers. `name` is one of its book's `pdfs`."""

    game: Game
    language: str
    name: str
    paper: str


def compose(lookups: Lookups, wanted: Iterable[Printable]) -> list[Document]:
    """Write each document as HTML. Those with one text, like a rulebook and its booklet, share the work."""
    manuscript = cache(partial(_manuscript, lookups))

    def document(game: Game, language: str, name: str, paper: str) -> Document:
        text = manuscript(game, language, _SAME_TEXT.get(name, name))
        inside = document(game, language, "interior", paper) if name == "cover" else None
        return Document(game, language, name, paper, text, inside)

    return [document(*printable) for printable in wanted]


def _manuscript(lookups: Lookups, game: Game, language: str, name: str) -> Manuscript:
    project, book = lookups.checked.project, lookups.checked.books[game]
    composer = Composer(game, language, project.root, project.settings.site_url)
    context = PageContext(lookups, book, language, PaperLinks(game))
    if name in _FROM_THE_BOOK:
        return _FROM_THE_BOOK[name](composer, book, context)
    team = [own_member(game, stem) for stem in game.characters if sheet_name(stem) == name]
    return sheets(composer, book, context, team, flat=bool(team))
