"""The move that someone makes when nobody has chosen one: the first of each choice on offer."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from rulepress.load.shapes.base import Shape
from rulepress.load.shapes.collections import ListOf, bare
from rulepress.load.shapes.records import Record
from rulepress.load.shapes.scalars import Choice, Flag, Measure, Number

from .values import as_written

Choices: TypeAlias = Mapping[str, Sequence[object]]  # the values that fields may take now, by dotted key


def likeliest(record: Record, choices: Choices, prefix: str = "") -> dict[str, Any]:
    """YAML data with a first value for each field that must have one and can be chosen."""
    data: dict[str, Any] = {}
    settled: set[str | None] = {None}
    for field in record.fields.values():
        if not field.is_dice and (field.required or field.one_of not in settled):
            value = _first(bare(field.shape), choices, prefix + field.key, bool(field.one_of))
            if value != "":
                data[field.key] = value
                settled.add(field.one_of)
    return data


def is_complete(record: Record, data: Mapping[str, Any]) -> bool:
    """Whether what `likeliest` gave has every field that is required."""
    return all(
        field.key in data
        and (not isinstance(inner := bare(field.shape), Record) or is_complete(inner, data[field.key]))
        for field in record.fields.values()
        if field.required
    )


def _first(shape: Shape, choices: Choices, dotted: str, is_one_of: bool) -> Any:
    if dotted in choices:
        first = [as_written(value) for value in choices[dotted][:1]]
        return first if isinstance(shape, ListOf) else next(iter(first), "")
    match shape:
        case Choice(options):
            return next(iter(options))
        case Number(limits) | Measure(limits):
            return str(limits.low if limits else 0)
        case Flag():
            return as_written(is_one_of)
        case Record():
            return likeliest(shape, choices, f"{dotted}.")
    return ""
