"""What the shapes of an engine's types say about data: its proper spelling, its defaults, its dice."""

import dataclasses
from collections.abc import Iterator
from contextlib import suppress

from rulepress.game.text import find, fold
from rulepress.load.nodes import Fields, Items, Node, Scalar, is_blank
from rulepress.load.shapes import ShapeContext
from rulepress.load.shapes.base import Shape
from rulepress.load.shapes.cards import CardsShape
from rulepress.load.shapes.collections import ListOf, MappingOf, bare
from rulepress.load.shapes.declared import CharacterFile, WorkedOut
from rulepress.load.shapes.dice import DiceShape
from rulepress.load.shapes.records import CastOf, Field, Record
from rulepress.load.shapes.scalars import CastKey, Choice, Flag, Number
from rulepress.play.values import as_written
from rulepress.problems import InputError

from .data import Data, Route, from_node


def chosen_fields(record: Record) -> list[Field]:
    """The fields of a record that a player fills in: not its dice, its cards, nor what is worked out."""
    return [
        field
        for field in record.fields.values()
        if not (field.is_dice or field.team_size or isinstance(bare(field.shape), WorkedOut | CharacterFile))
    ]


def default_of(record: Record, field: Field) -> Data:
    """What a field holds when it is left out, if that is a single value."""
    [declared] = (each for each in dataclasses.fields(record.type) if each.name == field.attribute)
    return "" if declared.default in (dataclasses.MISSING, None, ()) else as_written(declared.default)


def respelt(shape: Shape, node: Node, context: ShapeContext, name: str = "") -> Data:
    """What someone wrote, with labels and variant spellings turned into keys. What is wrong stays wrong."""
    match bare(shape), node:
        case _ if is_blank(node):
            pass
        case Record() as record, Fields():
            return dict(_respelt_fields(record, node, context))
        case CastOf(member), Fields(_, entries):
            context.keys = (context.keys or {}) | {folded: key.text for folded, (key, _) in entries.items()}
            return {key.text: respelt(member, value, context) for key, value in entries.values()}
        case MappingOf(keys, values), Fields(_, entries):
            return {
                respelt(keys, key, context, name): respelt(values, v, context) for key, v in entries.values()
            }
        case ListOf(item), Items() | Scalar():
            return [
                respelt(item, each, context, name)
                for each in (node.items if isinstance(node, Items) else [node])
            ]
        case Choice() as choice, _:
            with suppress(InputError):
                return choice.spelling(node, name, context)
        case Flag() | Number() | CastKey() as single, _:
            with suppress(InputError):
                return as_written(single.read(node, "", context))
        case DiceShape() | CardsShape() as dice, _:
            with suppress(InputError):
                return list(map(str, dice.read(node, name, context).faces))
    return from_node(node)


def _respelt_fields(record: Record, node: Fields, context: ShapeContext) -> Iterator[tuple[str, Data]]:
    written: dict[str, Node] = {}
    for key, value in node.entries.values():
        name = key.text
        with suppress(InputError):  # a label that stands for several keys
            if (field := record.field_for(key, context)) and field.key not in written:
                name = field.key
        written[name] = value
    # In the record's order, which has the cast before whatever refers to it.
    known = {
        f.key: respelt(f.shape, written[f.key], context, f.key)
        for f in record.fields.values()
        if f.key in written
    }
    worked_out = {f.key for f in record.fields.values() if isinstance(bare(f.shape), WorkedOut)}
    for name, value in written.items():
        if name not in worked_out:  # which would stay as it is when the others change
            yield find(name, ["character"]) or name, known[name] if name in known else from_node(value)


def without_dice(shape: Shape, data: Data) -> Data:
    """A copy that has yet to be rolled: without dice, and without what is chosen having seen them."""
    match bare(shape), data:
        case Record() as record, dict():
            shapes = {field.key: field.shape for field in record.fields.values()}
            dropped = {field.key for field in record.fields.values() if field.is_dice or field.after_roll}
            kept = {key: part for key, part in data.items() if key not in dropped}
            return {key: without_dice(shapes[key], p) if key in shapes else p for key, p in kept.items()}
        case ListOf(item), list():
            return [without_dice(item, each) for each in data]
        case MappingOf(_, value), dict():
            return {key: without_dice(value, part) for key, part in data.items()}
    return data


def shape_at(shape: Shape, route: Route) -> Shape | None:
    """The shape of the part at `route`, if there can be one."""
    if not route:
        return bare(shape)
    match bare(shape):
        case Record(_, fields) if field := fields.get(fold(str(route[0]))):
            return shape_at(field.shape, route[1:])
        case ListOf(inside) | MappingOf(_, inside) | CastOf(inside):
            return shape_at(inside, route[1:])
    return None
