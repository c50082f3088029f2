"""Where a scenario keeps its rounds."""

from typing import NamedTuple

from rulepress.load.nodes import Items
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.base import Shape
from rulepress.load.shapes.collections import ListOf, MappingOf, bare
from rulepress.load.shapes.records import Record
from rulepress.load.shapes.scalars import CastKey

from .replay import Replay


class RoundsField(NamedTuple):
    """The field of a scenario that is played one item at a time."""

    key: str
    move: Shape
    by_cast: bool  # whether a round has a move for each of the cast, or is a single move
    most: int | None  # how many rounds it may hold


def rounds_field(scenario: Record) -> RoundsField | None:
    """Its `Rounds`, or else its last list of records with dice, such as the days of a voyage."""
    found = None
    for field in scenario.fields.values():
        match bare(field.shape):
            case ListOf(MappingOf(CastKey(), move), limits):
                return RoundsField(field.key, move, True, limits.high if limits else None)
            case ListOf(Record() as move, limits) if not limits or limits.low <= 1:
                if any(each.is_dice for each in move.fields.values()):
                    found = RoundsField(field.key, move, False, limits.high if limits else None)
    return found


def rounds_of(played: Replay) -> RoundsField | None:
    """The field that holds the rounds of a scenario that has been read."""
    return None if played.scenario is None else rounds_field(shape_of(type(played.scenario)))


def written_rounds(played: Replay) -> Items | None:
    """The YAML list of a scenario's rounds, which may be empty."""
    field, fields = rounds_of(played), played.example.fields
    rounds = field and fields and played.context.relabelled.get(fields, fields).get(field.key)
    return rounds if isinstance(rounds, Items) else None
