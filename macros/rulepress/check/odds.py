"""The rows of an odds table. `rulepress check` never comes here."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from rulepress.game.play import Settings
from rulepress.game.text import find
from rulepress.read.cache import recall, remember
from rulepress.read.crashes import crash
from rulepress.read.engine import import_module
from rulepress.read.files import start_of
from rulepress.read.game import MANIFEST, Game
from rulepress.read.problems import error

from .values import plain

Row: TypeAlias = dict[str, Any]


def odds_rows(game: Game, name: str, choices: Settings, cache: Path | None) -> list[Row]:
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
    for source in sorted(game.folder.rglob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()


def _compute(game: Game, name: str, choices: Settings) -> list[Row]:
    table, place = game.manifest.odds[name], start_of(game.folder / "odds.py")
    offered = vars(import_module(game.folder, "odds"))
    function = offered.get(name if name in offered else find(name, offered) or "")
    if not callable(function):
        raise error(
            place, f"{MANIFEST} names the odds table `{name}`; add `def {name.replace('-', '_')}(setup)` here"
        )
    try:
        rows: Iterable[Mapping[str, Any]] = list(function(game.setup(choices)))
    except (Exception, SystemExit) as failure:
        raise crash(failure, place) from None
    try:
        return [
            {str(key): plain(row[find(key, row) or key]) for key in table.by}
            | {str(key): float(row[find(key, row) or key]) for key in table.figures}
            for row in rows
        ]
    except (LookupError, TypeError, ValueError) as failure:
        columns = ", ".join([*table.by, *table.figures])
        raise error(
            place, f"a row of `{name}` is wrong ({failure!r}); make each a dict of {columns}"
        ) from None
