"""Lists and mappings."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from rulepress.game import Range
from rulepress.problems import InputError, Problem, error, quoted

from ..nodes import Fields, Items, Node, Scalar, as_fields, is_blank
from .base import Schema, Shape, ShapeContext
from .scalars import FreeText, Word, within

_ENDS_IN_NUMBER = re.compile(r"\b\d+$")
_GOES_ON = re.compile(r"\d+(?!\d|[dD]\d)")
_NUMBERS = re.compile(r"\d+(,(?!0\d)\d+)+")

Part = TypeVar("Part")
Value = TypeVar("Value")


def read_each(parts: Iterable[Part], read: Callable[[Part], Value]) -> list[Value]:
    """Read every part, going on past faulty ones so that one error reports them all."""
    values = []
    problems: list[Problem] = []
    for part in parts:
        try:
            values.append(read(part))
        except InputError as failure:
            problems += failure.problems
    if problems:
        raise InputError(*problems)
    return values


def check_length(node: Node, name: str, length: int, limits: Range | None) -> None:
    """Raise a problem if a list or a mapping has too few or too many entries."""
    if limits is None or within(length, limits):
        return
    if length < limits.low:
        raise error(
            node.place, "too-few", f"`{name}` has {length} entries and needs at least {limits.low}; add some"
        )
    raise error(
        node.place,
        "limit",
        f"`{name}` has {length:,} entries, over the limit of {limits.high:,}; remove some",
    )


@dataclass
class Optional:
    """Reads a blank as `None`, and anything else with its shape."""

    shape: Shape

    def read(self, node: Node, name: str, context: ShapeContext) -> Any:
        return None if is_blank(node) else self.shape.read(node, name, context)

    def schema(self, context: ShapeContext) -> Schema:
        return {"anyOf": [self.shape.schema(context), {"type": "null"}]}


def bare(shape: Shape) -> Shape:
    """The shape of a value that is there, whether or not it may be left out."""
    return shape.shape if isinstance(shape, Optional) else shape


@dataclass
class ListOf:
    """Reads a list into a tuple. A lone value is a list of one."""

    item: Shape
    limits: Range | None

    def read(self, node: Node, name: str, context: ShapeContext) -> tuple[Any, ...]:
        if isinstance(node, Fields) or (isinstance(node, Scalar) and node.plain and "," in node.text):
            raise error(
                node.place,
                "bad-value",
                f"`{name}` must be a list; put it in brackets, or start each item with `- `",
            )
        items: list[Node] = node.items if isinstance(node, Items) else [node]
        if isinstance(self.item, FreeText | Word):
            items = _with_numbers_whole(items)
        check_length(node, name, len(items), self.limits)
        return tuple(read_each(items, lambda item: self.item.read(item, name, context)))

    def schema(self, context: ShapeContext) -> Schema:
        return {"type": "array", "items": self.item.schema(context)}


def _with_numbers_whole(items: list[Node]) -> list[Node]:
    """Rejoin `[1,000 coins]` and `[1,5 kg]`, which YAML cuts in two. `[2d6,1d8]` stays two texts."""
    whole: list[Node] = []
    for item in items:
        last = whole[-1] if whole else None
        if isinstance(item, Scalar) and item.after_bare_comma and isinstance(last, Scalar):
            joined = f"{last.text},{item.text}"
            if (
                _ENDS_IN_NUMBER.search(last.text)
                and _GOES_ON.match(item.text)
                and not _NUMBERS.fullmatch(joined)
            ):
                whole[-1] = Scalar(last.place, joined, cut=item.cut)
                continue
        whole.append(item)
    return whole


@dataclass
class MappingOf:
    """Reads a mapping into a dict."""

    key: Shape
    value: Shape
    limits: Range | None

    def read(self, node: Node, name: str, context: ShapeContext) -> dict[Any, Any]:
        entries = as_fields(node, f"`{name}`").entries.values()
        check_length(node, name, len(entries), self.limits)

        values: dict[Any, Any] = {}

        def read_entry(entry: tuple[Scalar, Node]) -> None:
            written, value = entry
            if (key := self.key.read(written, name, context)) in values:
                raise error(written.place, "duplicate", f"{quoted(written.text)} repeats `{key}`; keep one")
            values[key] = self.value.read(value, written.text, context)

        read_each(entries, read_entry)
        return context.note(values, node)

    def schema(self, context: ShapeContext) -> Schema:
        value = self.value.schema(context)
        if isinstance(names := self.key.schema(context).get("enum"), list):
            return {
                "type": "object",
                "properties": dict.fromkeys(names, value),
                "additionalProperties": False,
            }
        return {"type": "object", "additionalProperties": value}
