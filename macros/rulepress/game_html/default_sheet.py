"""A sheet for a game that has not designed one: each type of field has its place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulepress.game import Range
from rulepress.load.game import Game
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.base import Shape
from rulepress.load.shapes.collections import ListOf, MappingOf, bare
from rulepress.load.shapes.declared import Score
from rulepress.load.shapes.records import Record
from rulepress.load.shapes.rows import TableRow
from rulepress.load.shapes.scalars import Choice, Flag, Number
from rulepress.play.narration import Narrator
from rulepress.play.values import plain

from .form import BLANK, rows
from .profile import NAMING_FIELDS, lines

ROWS = 4  # of a list, on a blank sheet
LONGEST_TRACK = 8  # a number that can go higher is written, not ticked
SET_OF_SCORES = 3  # so many numbers with one range are written too
MOST_OPTIONS = 8  # a choice among more is written out, not ticked


class SheetGrid(NamedTuple):
    """A list, a mapping or a record. Each column has a key, and is narrow if it holds numbers."""

    columns: list[tuple[str, bool]]
    rows: Sequence[Sequence[str]]
    headings: Sequence[str] = ()  # printed before the rows

    @property
    def is_narrow(self) -> bool:
        """Whether half the page's width will do."""
        return len(self.columns) + bool(self.headings) <= 2


@dataclass
class SheetLayout:
    """A character's fields, sorted by how they are written. Each part goes by the field's key."""

    texts: dict[str, str] = field(default_factory=dict)
    scores: dict[str, str] = field(default_factory=dict)
    tracks: dict[str, tuple[int, int]] = field(default_factory=dict)  # the boxes, and how many are ticked
    chosen: dict[str, object] = field(default_factory=dict)  # the rows of a table
    choices: dict[str, tuple[list[object], object]] = field(default_factory=dict)
    flags: dict[str, bool] = field(default_factory=dict)
    grids: dict[str, SheetGrid] = field(default_factory=dict)
    notes: str = ""


def lay_out(game: Game, character: object, narrator: Narrator) -> SheetLayout:
    """Sort a character's fields into the parts of the default sheet, by their types."""
    sheet, fields = SheetLayout(), shape_of(game.engine.character).fields.values()
    ranges = [shape.limits for each in fields if isinstance(shape := bare(each.shape), Number)]
    for each in fields:
        key, value = each.key, getattr(character, each.attribute)
        match bare(each.shape):
            case _ if key in NAMING_FIELDS:
                pass
            case Score():
                sheet.scores[key] = _spell(value, narrator)
            case Number(Range(0, int(high)) as limits) if (
                not each.required and 0 < high <= LONGEST_TRACK and ranges.count(limits) < SET_OF_SCORES
            ):
                sheet.tracks[key] = high, value or 0
            case TableRow() | ListOf(TableRow()):
                sheet.chosen[key] = value
            case Number():
                sheet.scores[key] = _spell(value, narrator)
            case Flag():
                sheet.flags[key] = bool(value)
            case Choice(options) if len(options) <= MOST_OPTIONS:
                sheet.choices[key] = list(options.values()), value
            case ListOf() | MappingOf() | Record() as several:
                sheet.grids[key] = _grid(key, several, value, narrator)
            case _ if key == "notes":
                sheet.notes = _spell(value, narrator)
            case _:
                sheet.texts[key] = _spell(value, narrator)
    return sheet


def _grid(key: str, shape: ListOf | MappingOf | Record, value: Any, narrator: Narrator) -> SheetGrid:
    def columns(item: Shape) -> list[tuple[str, bool]]:
        shapes = {f.key: f.shape for f in item.fields.values()} if isinstance(item, Record) else {key: item}
        return [(name, isinstance(bare(part), Number)) for name, part in shapes.items()]

    def cells(item: Shape, of: object) -> list[str]:
        if isinstance(item, Record):
            return [_spell(getattr(of, f.attribute, None), narrator) for f in item.fields.values()]
        return [_spell(of, narrator)]

    if isinstance(shape, Record):
        return SheetGrid(columns(shape), [cells(shape, value)])
    least = min(ROWS, shape.limits.high or ROWS) if shape.limits else ROWS
    if isinstance(shape, ListOf):
        item = bare(shape.item)
        return SheetGrid(columns(item), [cells(item, each) for each in rows(value or (), least)])
    item, held = bare(shape.value), value if isinstance(value, Mapping) else {}
    if isinstance(shape.key, Choice):
        options = shape.key.options.values()
        headings = [narrator.label(plain(option)) for option in options]
        return SheetGrid(columns(item), [cells(item, held.get(option)) for option in options], headings)
    written = [[_spell(name, narrator), *cells(item, held.get(name))] for name in rows(held, least)]
    return SheetGrid([(key, False), *columns(item)], written)


def _spell(value: object, narrator: Narrator) -> str:
    return "" if value is BLANK else ", ".join(lines(value, narrator))
