"""Look-up and random tables: the pages show their columns, and the engine reads their rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Annotated

from rulepress.game import Range, Text
from rulepress.game.fields import Face
from rulepress.game.text import find, fold, suggest
from rulepress.problems import Place, error, quoted

from .audience import KEY as AUDIENCE
from .audience import Marks, mark_in
from .dice import ways_to_roll
from .nodes import Fields, Items, Node, Scalar, as_fields, as_text
from .rolls import RollSpan, read_spans, rolls_in, top_face
from .shapes import ShapeContext, read_as, shape_of
from .shapes.collections import read_each
from .shapes.dice import DiceShape
from .shapes.scalars import FreeText, Number, Span


@dataclass(frozen=True, kw_only=True)
class _TableFile:
    """The keys of a table's file."""

    title: Text | None = None
    die: str | None = None
    columns: Annotated[Mapping[str, Text], Range(1)]
    markdown: tuple[str, ...] = ()
    rows: Annotated[tuple[Node, ...], Range(1)]
    audience: Node | None = None


@dataclass(frozen=True)
class Table:
    """A file of `tables/`."""

    title: Text | None
    die: str | None  # what the first column is rolled with: a kind of dice, a sum or d66
    ways: Mapping[Face, int]  # in how many ways each roll comes up
    headings: list[Text]
    cells: list[list[Text]]  # as they are written, so in Markdown
    places: list[Place]  # for each row
    rolls: list[list[Face]]  # for each row, if there is a die
    rows: list[object]  # as the engine reads them
    markdown: dict[tuple[int, int], Node]  # by row and column, the cells that take all of Markdown
    fields: Fields  # its file
    marks: Marks
    row_marks: list[Marks]

    @property
    def name(self) -> Text:
        """What readers know it by."""
        return self.title or self.headings[0]


def read_table(node: Fields, row_type: type | None, context: ShapeContext) -> Table:
    """Read a table's YAML, and check its rolls. `row_type` is what the engine reads a row as, if it does."""
    file = read_as(_TableFile, node, "the table", context)
    die = find(file.die, context.dice) or file.die.lower() if file.die else None
    ways = ways_to_roll(die, context.dice) if die else {}
    if die and not ways:
        remedy = suggest(die, [*context.dice, "2d6", "d66"])
        raise error(node.place_of("die"), "unknown-name", f"unknown kind of dice {quoted(die)}; {remedy}")
    rows = read_each(file.rows, lambda row: as_fields(row, "a row"))
    columns = tuple(map(fold, file.columns))
    marks = mark_in(node)
    row_marks: list[Marks] = [() for _ in rows]
    if AUDIENCE not in (*columns, *(shape_of(row_type).fields if row_type else ())):
        row_marks, rows = list(map(mark_in, rows)), [row.without([AUDIENCE]) for row in rows]
    _refuse_marks(marks, row_marks, is_read=bool(row_type), is_rolled=bool(die))

    def read_cells(row: Fields) -> list[Text]:
        for name, (key, _) in row.entries.items():
            if row_type is None and name not in columns:
                raise error(
                    key.place,
                    "unknown-key",
                    f"unknown column {quoted(key.text)}; {suggest(key.text, file.columns)}",
                )
        return [
            FreeText().read(cell, name, context) if (cell := row.get(name)) else Text("") for name in columns
        ]

    for name, column in zip(columns, file.columns, strict=True):
        if not any(row.get(name) for row in rows):
            remedy = suggest(column, rows[0].entries)
            raise error(
                node.place_of("columns"), "table", f"no row has the column {quoted(column)}; {remedy}"
            )
    for name in file.markdown:
        if fold(name) not in columns:
            remedy = suggest(name, file.columns)
            raise error(node.place_of("markdown"), "table", f"there is no column {quoted(name)}; {remedy}")
    markdown = {
        (number, columns.index(name)): cell
        for number, row in enumerate(rows)
        for name in map(fold, file.markdown)
        if (cell := row.get(name))
    }
    cells = read_each(rows, read_cells)
    rolls = _rolls([row.get(columns[0]) or row for row in rows], die, list(ways), context) if die else []
    typed: list[object] = []
    if row_type:
        field = shape_of(row_type).fields.get(columns[0])
        if rolls and field and isinstance(field.shape, Span | Number):
            rows = [
                _spelt_out(row, columns[0], faces, list(ways)) for row, faces in zip(rows, rolls, strict=True)
            ]
        typed = read_each(rows, lambda row: read_as(row_type, row, "the row", context, columns))
    headings, places = list(file.columns.values()), [row.place for row in rows]
    return Table(
        file.title, die, ways, headings, cells, places, rolls, typed, markdown, node, marks, row_marks
    )


def _refuse_marks(marks: Marks, row_marks: list[Marks], *, is_read: bool, is_rolled: bool) -> None:
    for mark in chain(marks, *row_marks) if is_read else ():
        cause = "the engine reads this table, and every reader's browser gets the engine, so it is public"
        raise error(mark.place, "audience", f"{cause}; keep the secret in a table of its own")
    for mark in chain(*row_marks) if is_rolled else ():
        cause = "without this row, a roll of the table's die would lead nowhere"
        raise error(mark.place, "audience", f"{cause}; mark the whole table")


def _rolls(cells: Sequence[Node], die: str, possible: list[Face], context: ShapeContext) -> list[list[Face]]:
    """The rolls that lead to each row. Every possible one must lead to just one."""
    if numbers := sorted(face for face in possible if isinstance(face, int)):
        spans = [_spans(cell, die, numbers) for cell in cells]
        rolls: list[list[Face]] = [list(faces) for faces in rolls_in(spans, numbers)]
    else:
        rolls = [list(DiceShape(die).read(cell, "the roll", context).faces) for cell in cells]
    left = dict.fromkeys(possible)
    for cell, faces in zip(cells, rolls, strict=True):
        if not faces:
            raise error(
                cell.place, "table", f"this row repeats the top face of a {die}; give each face one row"
            )
        for face in faces:
            if face not in left:
                raise error(cell.place, "table", f"{face} is in an earlier row too; give each face one row")
            del left[face]
    if left:
        raise error(
            cells[-1].place, "table", f"no row is for a roll of {next(iter(left))}; give each face one row"
        )
    return rolls


def _spans(cell: Node, die: str, faces: list[int]) -> list[RollSpan]:
    """The rolls that a cell names, each of which must be on the die."""
    text = ", ".join(map(as_text, cell.items)) if isinstance(cell, Items) else as_text(cell)
    if not (spans := read_spans(text, faces)):
        remedy = "write a number, or a span like 1-3, 4+ or 3-"
        raise error(cell.place, "bad-value", f"`the roll` cannot be {quoted(text)}; {remedy}")
    for end in (end for span in spans for end in span):
        if end is not None and end not in faces and not (end == 0 and top_face(faces)):
            raise error(cell.place, "table", f"{end} is not a face of a {die}; give each face one row")
    return spans


def _spelt_out(row: Fields, column: str, faces: list[Face], possible: list[Face]) -> Fields:
    """The row with its roll as the engine reads it: `51-00` as `51-100`, and `4+` up to the highest roll."""
    key, cell = row.entries[column]
    numbers = [face for face in faces if isinstance(face, int)]
    if not numbers or any(
        isinstance(f, int) and min(numbers) < f < max(numbers) and f not in numbers for f in possible
    ):
        return row
    text = f"{min(numbers)}-{max(numbers)}" if numbers[1:] else str(numbers[0])
    return Fields(row.place, row.entries | {column: (key, Scalar(cell.place, text))})
