"""Look-up and random tables: the pages show their columns, and the engine reads their rows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from rulepress.game import Range, Text
from rulepress.game.text import find, fold, suggest

from .nodes import Fields, Node, as_fields
from .problems import error, quoted
from .shapes import Reading, read_as
from .shapes.collections import read_each
from .shapes.scalars import FreeText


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
    rows: list[object]  # as the engine reads them


def read_table(node: Fields, row_type: type | None, reading: Reading) -> Table:
    file = read_as(_TableFile, node, "the table", reading)
    die = find(file.die, reading.dice) if file.die else None
    if file.die and not die:
        raise error(
            node.place_of("die"),
            f"unknown kind of dice {quoted(file.die)}; {suggest(file.die, reading.dice)}",
        )
    rows = read_each(file.rows, lambda row: as_fields(row, "a row"))
    columns = tuple(map(fold, file.columns))

    def read_cells(row: Fields) -> list[Text]:
        for name, (key, _) in row.entries.items():
            if row_type is None and name not in columns:
                raise error(
                    key.place, f"unknown column {quoted(key.text)}; {suggest(key.text, file.columns)}"
                )
        return [
            FreeText().read(cell, name, reading) if (cell := row.get(name)) else Text("") for name in columns
        ]

    typed: list[object] = (
        read_each(rows, lambda row: read_as(row_type, row, "the row", reading, columns)) if row_type else []
    )
    return Table(file.title, die, list(file.columns.values()), read_each(rows, read_cells), typed)
