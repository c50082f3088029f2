"""The shape that a type annotation stands for."""

import dataclasses
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from rulepress.game import (
    AfterRoll,
    Card,
    Character,
    Deck,
    FromTable,
    Key,
    Kind,
    OneOf,
    Range,
    TeamSize,
    Text,
    ThisScene,
)
from rulepress.game.fields import STANDARD_DIE, Written
from rulepress.game.text import fold
from rulepress.runtime.crashes import GAME_PACKAGE

from ..nodes import Fields, Items, Node, Scalar
from .base import ReadBy, Shape, ShapeContext
from .cards import CardsShape
from .collections import ListOf, MappingOf, Optional
from .dice import DiceShape
from .records import CastOf, Field, Record
from .rows import TableRow
from .scalars import CastKey, Choice, Flag, FreeText, Measure, Number, Span, Unread, Word

Value = TypeVar("Value")

_SIMPLE: dict[object, Shape] = {Text: FreeText(), str: Word(), bool: Flag(), Key: CastKey(), range: Span()}


class UnreadableType(TypeError):
    """The dataclass `record` has a type that YAML cannot be read into."""

    def __init__(self, message: str, record: type) -> None:
        super().__init__(message)
        self.record = record


def read_as(
    kind: type[Value], node: Node, name: str, context: ShapeContext, also: tuple[str, ...] = ()
) -> Value:
    """Read a node into a dataclass. Messages call it `name`; the keys in `also` are someone else's."""
    value: Value = shape_of(kind).read(node, name, context, also)
    return value


def shape_of(kind: type) -> Record:
    """The shape of a dataclass. Raises `TypeError` if YAML cannot be read into it."""
    return _record(kind)


# Bounded, because the live preview loads an engine's classes anew at each save.
@lru_cache(maxsize=256)
def _record(kind: type) -> Record:
    # A subclass of a dataclass passes for one, though its own fields would be ignored.
    undecorated = "__annotations__" in vars(kind) and "__dataclass_fields__" not in vars(kind)
    if not dataclasses.is_dataclass(kind) or (undecorated and kind.__annotations__):
        remedy = "put @dataclass(frozen=True, kw_only=True) above it"
        raise UnreadableType(f"`{kind.__name__}` is not a dataclass; {remedy}", kind)
    hints = get_type_hints(kind, include_extras=True)
    fields = []
    for field in dataclasses.fields(kind):
        if not field.init:
            continue
        try:
            shape = _shape(hints[field.name])
        except UnreadableType:
            raise
        except TypeError as failure:
            raise UnreadableType(f"{kind.__name__}.{field.name}: {failure}", kind) from None
        has_default = (field.default, field.default_factory) != (dataclasses.MISSING, dataclasses.MISSING)
        is_dice = isinstance(shape, DiceShape | CardsShape)
        markers = get_args(hints[field.name]) if get_origin(hints[field.name]) is Annotated else ()
        one_of = next((marker.name for marker in markers if isinstance(marker, OneOf)), None)
        fields.append(
            Field(
                attribute=field.name,
                key=field.name.rstrip("_"),
                shape=shape,
                required=not (has_default or is_dice),
                is_dice=is_dice,
                one_of=one_of,
                after_roll=AfterRoll() in markers,
                this_scene=ThisScene() in markers,
                team_size=TeamSize() in markers,
            )
        )
    # The cast is read first, since other fields refer to its keys.
    fields.sort(key=lambda field: not isinstance(field.shape, CastOf))
    return Record(kind, {fold(field.key): field for field in fields})


def _shape(hint: Any, markers: tuple[object, ...] = ()) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    limits = next((marker for marker in markers if isinstance(marker, Range)), None)
    if origin is Annotated:
        return _shape(arguments[0], (*arguments[1:], *markers))
    if own := next((marker for marker in markers if isinstance(marker, ReadBy)), None):
        return own.shape
    if origin in (Union, UnionType):
        options = [option for option in arguments if option is not NoneType]
        if set(options) == {Scalar, Items, Fields}:
            return Unread()
        if len(options) == 1:
            return Optional(_shape(options[0], markers))
    if origin is Written and arguments == (Card,):
        if deck := next((marker.name for marker in markers if isinstance(marker, Deck)), None):
            return CardsShape(deck)
        raise TypeError('cards come from a deck; write Annotated[Cards, Deck("name")]')
    if origin is Written:
        return DiceShape(next((marker.name for marker in markers if isinstance(marker, Kind)), STANDARD_DIE))
    if origin is Literal:
        return Choice({str(option): option for option in arguments})
    if origin in (list, Sequence) or (origin is tuple and arguments[1:] == (...,)):
        return ListOf(_shape(arguments[0], tuple(m for m in markers if m == FromTable())), limits)
    if FromTable() in markers:
        if not dataclasses.is_dataclass(hint) or get_type_hints(hint).get("name") is not Text:
            raise TypeError("FromTable marks the dataclass of a table's rows, which needs `name: Text`")
        return TableRow(cast("type", hint))
    if origin in (dict, Mapping):
        key, value = arguments
        if key is Key and isinstance(value, type) and issubclass(value, Character):
            return CastOf(shape_of(value), limits)
        return MappingOf(_shape(key), _shape(value), limits)
    if hint is int:
        return Number(limits)
    if hint is float:
        return Measure(limits)
    if hint in _SIMPLE:
        return _SIMPLE[hint]
    if isinstance(hint, type) and issubclass(hint, Enum):
        return Choice({str(o.value if isinstance(o.value, str) else o.name).lower(): o for o in hint})
    if isinstance(hint, type) and (
        dataclasses.is_dataclass(hint) or hint.__module__.startswith(GAME_PACKAGE)
    ):
        return shape_of(hint)
    raise TypeError(f"YAML cannot be read as {hint!r}; use a type from the manual's engine contract")
