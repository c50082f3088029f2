"""Everything that differs between two revisions, game by game."""

from collections.abc import Iterator
from typing import get_args

from rulepress.game.text import find

from .change import Change, ChangeKind, GameChanges
from .data import data_changes
from .endings import example_changes
from .frame import frame_changes
from .odds import odds_changes
from .revision import Revision, mechanics, rolled
from .search import Search
from .tables import table_changes
from .words import Reader, word_changes


def compare(old: Revision, new: Revision, language: str | None = None) -> Iterator[GameChanges]:
    """What has changed from one revision to the other. With a `language`, words are compared in it alone."""
    for name in {**new.books, **old.books}:
        if name in old.books and name in new.books:
            yield _compare_game(old, new, name, language)
        else:
            games = [revision.books[name].game if name in revision.books else None for revision in (old, new)]
            was, now = (game and str(game.manifest.title) for game in games)
            yield GameChanges(games[0], games[1], [Change(name, "game", name, was, now)])


def _compare_game(old: Revision, new: Revision, name: str, language: str | None) -> GameChanges:
    books = old.books[name], new.books[name]
    before, after = (book.game for book in books)
    shared = [code for code in after.languages if code in before.languages] or after.languages[:1]
    found = GameChanges(before, after, [*data_changes(before, after, shared), *frame_changes(*books, shared)])
    found.changes += table_changes(
        *books, shared, lambda book, code: Reader(old if book is books[0] else new, book, code)
    )
    same_code = mechanics(before, with_odds=True) == mechanics(after, with_odds=True)
    rerolled = [
        rule for rule in {**after.rolls, **before.rolls} if rolled(before, rule) != rolled(after, rule)
    ]
    same_odds = same_code and not rerolled
    for code in dict.fromkeys([*after.languages, *before.languages]):
        if language is None or find(language, [code]):
            readers = Reader(old, books[0], code), Reader(new, books[1], code)
            found.changes += word_changes(name, code, *readers, same_odds=same_odds)
    found.changes += example_changes(old, after)
    if not same_odds:
        found.changes += odds_changes(old, new, name, rerolled if same_code else None)
        same_plays = mechanics(before, with_odds=False) == mechanics(after, with_odds=False)
        search = Search(books[0], after)
        found.changes += search.changes(rerolled if same_plays else None)
        # Both are given the same faces, which says nothing of a rule that now rolls other dice.
        found.scenes_tried = {play: count for play, count in search.tried.items() if play not in rerolled}
    found.changes.sort(key=lambda change: get_args(ChangeKind).index(change.kind))
    return found
