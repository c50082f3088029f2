"""The figures of the odds tables that differ."""

from collections.abc import Collection, Iterator
from typing import Any

from rulepress.load.game import Game
from rulepress.play.odds import Row, odds_names, odds_table
from rulepress.problems import InputError

from .change import Change
from .revision import Revision


def odds_changes(old: Revision, new: Revision, name: str, only: Collection[str] | None) -> list[Change]:
    """Of all the odds tables or `only` these, those whose figures have moved, the largest moves first."""
    games = old.books[name].game, new.books[name].game
    found = []
    for table in dict.fromkeys([*odds_names(games[1]), *odds_names(games[0])]) if only is None else only:
        before, after = dict(_figures(old, games[0], table)), dict(_figures(new, games[1], table))
        distances = {
            key: abs(after[key]["value"] - before[key]["value"]) if key in before and key in after else 0
            for key in {**after, **before}
        }
        moved = [
            key for key, distance in distances.items() if distance > 1e-9 or (key in before) != (key in after)
        ]
        moved.sort(key=distances.__getitem__, reverse=True)
        if moved:
            was, now = ([side.get(key) for key in moved] if side else None for side in (before, after))
            found.append((distances[moved[0]], Change(name, "odds", table, was, now)))
    return [change for _, change in sorted(found, key=lambda each: each[0], reverse=True)]


def _figures(revision: Revision, game: Game, name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each figure with its row and column, under a key that is the same in both revisions."""
    if name in odds_names(game):
        table = odds_table(game, name)
        for row in _rows(revision, game, name):
            named = {str(column): row[column] for column in table.by}
            for column in map(str, table.figures):
                yield (
                    repr((sorted(named.items()), column)),
                    {"row": named, "column": column, "value": row[column]},
                )


def _rows(revision: Revision, game: Game, name: str) -> list[Row]:
    """None for a rule whose odds cannot be counted: `check` says why, if the book needs them."""
    try:
        return revision.odds(game, name, {}, {})
    except InputError:
        if name in game.rolls:
            return []
        raise
