"""What an engine keeps from scene to scene, as JSON. It comes back with its types, and runs no code."""

import dataclasses
import sys
from collections import Counter
from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from typing import Any

from rulepress import game as contract
from rulepress.game import Key, Text
from rulepress.load.game import Game

from .data import Data

_COLLECTIONS: dict[str, Any] = {kind.__name__: kind for kind in (list, tuple, set, frozenset)}


def as_json(value: object) -> Data:
    """A single value as it is, and anything else as a list that starts with its kind.

    Raises `TypeError` for what is not plain data.
    """
    name = type(value).__qualname__
    match value:
        case Enum():
            return ["enum", name, value.name]
        case Text():
            return ["text", str(value), dict(value.translations)]
        case Key():
            return ["key", str(value)]
        case None | int() | float() | str():
            return value
        case Fraction():
            return ["fraction", value.numerator, value.denominator]
        case Mapping():
            pairs = [[as_json(key), as_json(part)] for key, part in value.items()]
            return ["counter" if isinstance(value, Counter) else "dict", *pairs]
        case tuple() if hasattr(value, "_asdict"):
            return ["record", name, {key: as_json(part) for key, part in value._asdict().items()}]
        case set() | frozenset() if name in _COLLECTIONS:
            return [name, *sorted(map(as_json, value), key=repr)]
        case list() | tuple() if name in _COLLECTIONS:
            return [name, *map(as_json, value)]
        case _ if dataclasses.is_dataclass(value):
            fields = (each.name for each in dataclasses.fields(value))
            return ["record", name, {key: as_json(getattr(value, key)) for key in fields}]
    raise TypeError(f"a {name} is not plain data")


def from_json(game: Game, data: Data) -> Any:
    """The value that `as_json` wrote. A type that the engine has since lost gives its plain contents."""
    match data:
        case ["text", str(text), dict(translations)]:
            return Text(text, translations)
        case ["key", str(key)]:
            return Key(key)
        case ["fraction", int(above), int(below)] if below:
            return Fraction(above, below)
        case ["enum", str(name), str(member)]:
            return getattr(_types(game).get(name), "__members__", {}).get(member, member)
        case ["record", str(name), dict(fields)]:
            return _record(_types(game).get(name), {k: from_json(game, part) for k, part in fields.items()})
        case ["dict" | "counter" as kind, *pairs]:
            mapping = {from_json(game, key): from_json(game, part) for key, part in pairs}
            return Counter(mapping) if kind == "counter" else mapping
        case [str(kind), *items] if kind in _COLLECTIONS:
            return _COLLECTIONS[kind](from_json(game, item) for item in items)
    return data


def _record(kind: Any, fields: dict[str, object]) -> object:
    """A field that the type has gained since gets its default."""
    if hasattr(kind, "_fields"):
        return kind(*((kind._field_defaults | fields).get(name) for name in kind._fields))
    if not (isinstance(kind, type) and dataclasses.is_dataclass(kind)):
        return fields
    made = object.__new__(kind)  # what was checked by the rules of the day is not checked again
    for each in dataclasses.fields(kind):
        default = None if each.default is dataclasses.MISSING else each.default
        default = default if each.default_factory is dataclasses.MISSING else each.default_factory()
        object.__setattr__(made, each.name, fields.get(each.name, default))
    return made


@lru_cache(maxsize=8)
def _types(game: Game) -> dict[str, type]:
    """The classes of the contract and of the engine's own modules, by name."""
    spaces = [vars(contract)]
    for procedure in game.procedures.values():
        package = procedure.scenario.__module__.partition(".")[0]
        if package != "rulepress":
            spaces += [vars(each) for name, each in sys.modules.items() if name.partition(".")[0] == package]
            spaces.append(getattr(procedure.function, "__globals__", {}))
    return {each.__qualname__: each for space in spaces for each in space.values() if isinstance(each, type)}
