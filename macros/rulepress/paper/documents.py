"""The printed documents of a game, by name."""

from rulepress.book.documents import sheet_name
from rulepress.book_html.context import PageContext
from rulepress.book_html.lookups import Lookups
from rulepress.load.game import Game

from .cards import cards
from .composer import Composer
from .job import Document
from .medium import LooseSheet
from .reference import reference
from .rulebook import rulebook
from .sheets import sheets
from .team import own_member

_FROM_THE_BOOK = {"reference": reference, "cards": cards, "rulebook": rulebook, "booklet": rulebook}


def compose(lookups: Lookups, game: Game, language: str, name: str, paper: str) -> Document:
    """`name` is one of the book's `pdfs`."""
    composer, book = Composer(game, language, lookups.checked.project.root), lookups.checked.books[game]
    context = PageContext(lookups, book, language, LooseSheet(game))
    if name in _FROM_THE_BOOK:
        manuscript = _FROM_THE_BOOK[name](composer, book, context)
    else:
        team = [own_member(game, stem) for stem in game.characters if sheet_name(stem) == name]
        manuscript = sheets(composer, book, context, team, flat=bool(team))
    return Document(game, language, name, paper, manuscript)
