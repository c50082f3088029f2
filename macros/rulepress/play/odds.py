"""Compute the rows of an odds table with a game's `odds.py`, and cache them."""

import hashlib
import json
import math
from collections.abc import Hashable, Mapping
from decimal import Decimal
from functools import lru_cache, partial
from numbers import Real
from pathlib import Path
from typing import Any, TypeAlias

from rulepress.game.setup import Settings
from rulepress.game.text import find, suggest
from rulepress.load.files import PAGE_SUFFIXES
from rulepress.load.game import MANIFEST, Game
from rulepress.load.manifest import OddsTable
from rulepress.problems import Place, error, start_of
from rulepress.runtime.cache import recall, remember
from rulepress.runtime.crashes import crash
from rulepress.runtime.time_limit import time_limit

from .rule_odds import rule_rows, rule_table
from .values import plain

Row: TypeAlias = dict[str, Any]


def odds_names(game: Game) -> list[str]:
    """Those of a game's odds tables: the ones of game.yml, then its rules that roll."""
    return [*map(str, game.manifest.odds), *game.rolls]


def odds_table(game: Game, name: str, choices: Settings | None = None) -> OddsTable:
    """How to show one of them."""
    return rule_table(game, name, choices or {}) if name in game.rolls else game.manifest.odds[name]


def rows_key(game: Game, name: str, choices: Settings, where: Mapping[str, object]) -> Hashable:
    """What decides which rows `odds_rows` gives for a game. Only a rule's depend on `where`."""
    return name, tuple(game.in_force(choices).items()), repr(where) if name in game.rolls else ""


def odds_rows(
    game: Game, name: str, choices: Settings, cache: Path | None, where: Mapping[str, object] | None = None
) -> list[Row]:
    """The rows of an odds table under these settings. Those of `odds.py` are kept in the `cache` folder.

    Rows that differ from `where` may be left out.
    """
    if name in game.rolls:
        return rule_rows(game, name, choices, where or {})
    if cache is None:
        return _compute(game, name, choices)
    file = cache / "odds" / f"{_fingerprint(game, name, choices)}.json"
    if (kept := recall(file)) is not None:
        rows: list[Row] = json.loads(kept)
        return rows
    rows = _compute(game, name, choices)
    remember(file, json.dumps(rows).encode())
    return rows


def _fingerprint(game: Game, name: str, choices: Settings) -> str:
    table = game.manifest.odds[name]
    inputs = name, list(table.by), list(table.figures), sorted(game.in_force(choices).items()), game.dice
    digest = hashlib.sha256(repr((inputs, [table.rows for table in game.tables.values()])).encode())
    digest.update(_sources(game))
    return digest.hexdigest()


@lru_cache(maxsize=16)
def _sources(game: Game) -> bytes:
    """A digest of all that the engine could read in its folder, and of the code that runs it."""
    from importlib.metadata import version  # slow to import, and `check` mostly does without

    digest = hashlib.sha256(f"{version('rulepress')} {version('icepool')} {game.code.digest}".encode())
    for file in sorted(game.folder.rglob("*")):
        inside = file.relative_to(game.folder)
        hidden = any(part.startswith((".", "__pycache__")) for part in inside.parts)
        if not hidden and file.suffix.lower() not in (*PAGE_SUFFIXES, ".stamp", ".py") and file.is_file():
            digest.update(bytes(inside) + hashlib.sha256(file.read_bytes()).digest())
    return digest.digest()


def _compute(game: Game, name: str, choices: Settings) -> list[Row]:
    table, place = game.manifest.odds[name], start_of(game.folder / "odds.py")
    limit = partial(time_limit, game.manifest.time_limit.odds, what=f"the odds table `{name}`", key="odds")
    with limit(place):
        offered = vars(game.code.module("odds"))
    function = offered.get(name if name in offered else find(name, offered) or "")
    if not callable(function):
        raise error(
            place,
            "odds",
            f"{MANIFEST} names the odds table `{name}`; add `def {name.replace('-', '_')}(setup)` here",
        )
    place = place.down(getattr(getattr(function, "__code__", None), "co_firstlineno", 1) - 1)
    with limit(place):
        try:
            rows = list(function(game.setup(choices)) or ())
        except (Exception, SystemExit) as failure:
            raise crash(failure, place) from None
    if not rows or not all(isinstance(row, Mapping) for row in rows):
        columns = ", ".join([*table.by, *table.figures])
        raise error(place, "odds", f"`{name}` does not give rows; `yield` a dict of {columns} for each")
    return [_read_row(row, table, place) for row in rows]


def _read_row(given: Mapping[object, object], table: OddsTable, place: Place) -> Row:
    cells = {str(key): value for key, value in given.items()}
    row: Row = {}
    for column in map(str, (*table.by, *table.figures)):
        if (key := find(column, cells)) is None:
            raise error(
                place,
                "odds",
                f"a row lacks the column `{column}` that {MANIFEST} names; {suggest(column, cells)}",
            )
        value = cells[key]
        if column in table.by:
            row[column] = plain(value)
            continue
        if not isinstance(value, Real | Decimal) or not math.isfinite(value):
            remedy = "give a number, such as a die's .probability(…) or .mean()"
            raise error(place, "odds", f"`{column}` is a {type(value).__name__}, and no figure; {remedy}")
        row[column] = float(value)
        if column in table.chances and not -1e-9 < row[column] < 1 + 1e-9:
            raise error(
                place, "odds", f"`{column}` is {row[column]:g}, which is no chance; give it from 0 to 1"
            )
    return row
