"""A game's settings: the numbers and readings that its book and its engine share."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rulepress.game import Range, Text
from rulepress.game.text import find, suggest
from rulepress.problems import Place, error, quoted

from .nodes import Fields, Node, Scalar, as_fields
from .shapes import ShapeContext, read_as
from .shapes.base import Shape
from .shapes.collections import read_each
from .shapes.scalars import Choice, Number


@dataclass(frozen=True, kw_only=True)
class _Declared:
    title: Text | None = None
    choices: tuple[str, ...] = ()
    range_: range | None = None
    standard: Node | None = None
    value: Node | None = None


@dataclass(frozen=True)
class Setting:
    """A `value` other than the `standard` one is a house rule."""

    name: str
    title: Text
    shape: Shape
    standard: int | str
    value: int | str


def read_setting(name: str, node: Node, context: ShapeContext) -> Setting:
    """Either a number, or a mapping with `choices` or a `value`."""
    name = str(name)
    if not isinstance(node, Fields) and not (isinstance(node, Scalar) and re.search(r"\d", node.text)):
        remedy = "give it a number, or its readings as {choices: [one, another]}"
        raise error(node.place, "bad-value", f"the setting `{name}` has nothing to choose from; {remedy}")
    declared = read_as(_Declared, node, name, context) if isinstance(node, Fields) else _Declared(value=node)
    span = declared.range_
    shape: Shape = Number(Range(span[0], span[-1]) if span else None)
    standard_node = declared.standard or declared.value
    if declared.choices:
        shape = Choice({choice: choice for choice in map(str, declared.choices)})
        standard_node = declared.standard or Scalar(node.place, declared.choices[0])
    if standard_node is None:
        raise error(
            node.place,
            "bad-value",
            f"the setting `{name}` is empty; give it `choices`, or a number as its `value`",
        )
    standard = shape.read(standard_node, name, ShapeContext())
    value = shape.read(declared.value, name, ShapeContext()) if declared.value else standard
    return Setting(name, declared.title or Text(name), shape, standard, value)


def read_choice(settings: Mapping[str, Setting], key: Scalar, value: Node) -> tuple[str, int | str]:
    """The name of the setting that `key` spells, and `value` read as that setting takes it."""
    if (name := find(key.text, settings)) is None:
        raise error(
            key.place, "unknown-name", f"unknown setting {quoted(key.text)}; {suggest(key.text, settings)}"
        )
    return name, settings[name].shape.read(value, name, ShapeContext())


def read_choices(settings: Mapping[str, Setting], node: Node) -> dict[str, int | str]:
    """The values that a `settings` mapping gives, by setting."""
    entries = as_fields(node, "`settings`").entries.values()
    return dict(read_each(entries, lambda entry: read_choice(settings, *entry)))


def read_assignment(settings: Mapping[str, Setting], text: str, place: Place) -> tuple[str, int | str]:
    """`KEY=VALUE`, as in `--set` and `when=`."""
    key, equals, value = text.partition("=")
    if not equals:
        raise error(place, "bad-value", f"{quoted(text)} sets nothing; write it as SETTING=VALUE")
    return read_choice(settings, Scalar(place, key), Scalar(place, value))
