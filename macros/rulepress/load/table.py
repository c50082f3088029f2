"""Look-up and random tables: the pages show their columns, and the engine reads their rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from rulepress.game import Range, Text
from rulepress.game.fields import Face
from rulepress.game.text import find, fold, suggest

from .nodes import Fields, Node, Scalar, as_fields
from .problems import error, quoted
from .shapes import ShapeContext, read_as
from .shapes.collections import read_each
from .shapes.dice import DiceShape
from .shapes.scalars import FreeText, Span


@dataclass(frozen=True, kw_only=True)
class _TableFile:
    title: Text | None = None
    die: str | None = None
    columns: Annotated[Mapping[str, Text], Range(1)]
    rows: Annotated[tuple[Node, ...], Range(1)]


@dataclass(frozen=True)
class Table:
    title: Text | None
    die: str | None  # the kind of dice that the first column is rolled with
    headings: list[Text]
    cells: list[list[Text]]
    rolls: list[list[Face]]  # for each row, if there is a die
    rows: list[object]  # as the engine reads them


def read_table(node: Fields, row_type: type | None, context: ShapeContext) -> Table:
    file = read_as(_TableFile, node, "the table", context)
    die = find(file.die, context.dice) if file.die else None
    if file.die and not die:
        raise error(
            node.place_of("die"),
            "unknown-name",
            f"unknown kind of dice {quoted(file.die)}; {suggest(file.die, context.dice)}",
        )
    rows = read_each(file.rows, lambda row: as_fields(row, "a row"))
    columns = tuple(map(fold, file.columns))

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
    typed: list[object] = (
        read_each(rows, lambda row: read_as(row_type, row, "the row", context, columns)) if row_type else []
    )
    cells = read_each(rows, read_cells)
    rolls = _rolls([row.get(columns[0]) or row for row in rows], die, context) if die else []
    return Table(file.title, die, list(file.columns.values()), cells, rolls, typed)


def _rolls(cells: Sequence[Node], die: str, context: ShapeContext) -> list[list[Face]]:
    """The faces that lead to each row. Every face of the die must lead to just one."""
    left = dict.fromkeys(context.dice[die])
    rolls: list[list[Face]] = []
    for cell in cells:
        if isinstance(cell, Scalar) and isinstance(context.dice[die][0], int) and "," not in cell.text:
            faces: Sequence[Face] = Span().read(cell, "the roll", context)
        else:
            faces = DiceShape(die).read(cell, "the roll", context).faces
        for face in faces:
            if face not in left:
                cause = (
                    "is in an earlier row too" if face in context.dice[die] else f"is not a face of a {die}"
                )
                raise error(cell.place, "table", f"{face} {cause}; give each face one row")
            del left[face]
        rolls.append(list(faces))
    if left:
        raise error(
            cells[-1].place, "table", f"no row is for a roll of {next(iter(left))}; give each face one row"
        )
    return rolls
