"""As much of a character as can be read, so that the sheet fills in while the form is unfinished."""

import dataclasses

from rulepress.game_html.form import BLANK
from rulepress.load.nodes import Fields, Items, Node
from rulepress.load.shapes import ShapeContext
from rulepress.load.shapes.base import Shape
from rulepress.load.shapes.collections import ListOf, bare
from rulepress.load.shapes.records import Record
from rulepress.problems import InputError


def read_unfinished(shape: Shape, node: Node, context: ShapeContext) -> object:
    """Read `node` as far as it fits `shape`. Whatever is missing or wrong is left blank."""
    try:
        return shape.read(node, "", context)
    except InputError:
        match bare(shape), node:
            case ListOf(item), Items(_, items):
                return tuple(read_unfinished(item, each, context) for each in items)
            case Record() as record, Fields():
                return _unchecked(record, node, context)
        return BLANK


def _unchecked(record: Record, node: Fields, context: ShapeContext) -> object:
    """Made without `__init__`, so that the engine's own checks cannot refuse it."""
    made: object = object.__new__(record.type)
    for declared in dataclasses.fields(record.type):
        factory = declared.default_factory
        default = BLANK if declared.default is dataclasses.MISSING else declared.default
        object.__setattr__(made, declared.name, default if factory is dataclasses.MISSING else factory())
    for field in record.fields.values():
        if written := node.get(field.key):
            object.__setattr__(made, field.attribute, read_unfinished(field.shape, written, context))
    return made
