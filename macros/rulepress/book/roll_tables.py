"""Markdown tables that are rolled on: a die for a header, over a column of rolls."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from markdown_it.token import Token

from rulepress.game.fields import Face
from rulepress.load.dice import ways_to_roll
from rulepress.load.rolls import read_spans, rolls_in
from rulepress.problems import Place, Problems, quoted

from .headings import plain_text
from .rule import place_of

_LEAST_COVERED = 0.75
_BLANKS = ("", "-", "–", "—")


class RollEntry(NamedTuple):
    """The cells of a row that some rolls lead to: those after the one in `column`, and before `end`."""

    row: int
    column: int
    end: int
    rolls: list[tuple[str, int]]  # each with the number of ways in which it comes up


class RollTable(NamedTuple):
    """What a reader's browser needs in order to roll on a table."""

    name: str
    entries: list[RollEntry]


class _Row(NamedTuple):
    place: Place
    cells: list[str]


def read_roll_tables(tokens: Sequence[Token], start: Place, problems: Problems) -> list[RollTable]:
    """What can be rolled on in a table: all of it, or each of its parts that stand side by side.

    Warns of their gaps and overlaps.
    """
    header, *rows = _rows(tokens, start)
    die = header.cells[0]
    columns = [at for at, text in enumerate(header.cells) if text.lower() == die.lower()]
    bounds = list(pairwise([*columns, len(header.cells)]))
    if not ways_to_roll(die, {}) or any(_takes_more_dice(header.cells[at + 1 : end]) for at, end in bounds):
        return []
    parts = [[each] for each in bounds]
    if not (bounds[1:] and all(_read_part(header, rows, part, Problems()) for part in parts)):
        parts = [bounds]
    return [table for part in parts if (table := _read_part(header, rows, part, problems))]


def _read_part(
    header: _Row, rows: Sequence[_Row], bounds: Sequence[tuple[int, int]], problems: Problems
) -> RollTable | None:
    """The one table that runs down these columns, if it has most of its die's faces."""
    die, first = header.cells[0], bounds[0][0]
    ways = ways_to_roll(die, {}) or Counter()
    faces = [face for face in ways if isinstance(face, int)]
    cells = [
        (number, at, end)
        for at, end in bounds
        for number, row in enumerate(rows)
        if row.cells[at].lower() not in (*_BLANKS, die.lower())
    ]
    spans = [read_spans(rows[number].cells[at], faces) or [] for number, at, _ in cells]
    rolls = rolls_in(spans, faces)
    if not all(spans) or len({face for held in rolls for face in held}) < _LEAST_COVERED * len(faces):
        return None
    for place, cause in _gaps_and_overlaps([rows[number].place for number, *_ in cells], rolls, faces):
        remedy = "give each roll one row, or make it a plain table with another header, such as “Roll”"
        problems.warning(place, "table", f"in this {quoted(die)} table, {cause}; {remedy}")
    return RollTable(header.cells[first + 1] or die, list(_entries(cells, rolls, ways)))


def _rows(tokens: Sequence[Token], start: Place) -> list[_Row]:
    rows: list[_Row] = []
    for token in tokens:
        if token.type == "tr_open":
            rows.append(_Row(place_of(token, start), []))
        elif token.type == "inline":
            rows[-1].cells.append(plain_text(token.children or ()))
    return rows


def _takes_more_dice(headers: Sequence[str]) -> bool:
    """Whether the columns after a die's hold no result, as in `d6 | d6` or `d6 | d8 | Detail`."""
    return not headers or bool(ways_to_roll(headers[0], {}))


def _gaps_and_overlaps(
    places: Sequence[Place], rolls: Sequence[Sequence[int]], faces: Sequence[int]
) -> Iterator[tuple[Place, str]]:
    homes: dict[int, Place] = {}
    for place, held in zip(places, rolls, strict=True):
        if twice := [face for face in held if face in homes]:
            yield place, f"{_listed(twice)} is in this row and in that of line {homes[twice[0]].line}"
        homes = dict.fromkeys(held, place) | homes
    runs = [list(run) for _, run in groupby(faces, homes.__contains__)]
    for index, run in enumerate(runs):
        if run[0] not in homes:
            neighbour = runs[index + 1][0] if runs[index + 1 :] else runs[index - 1][-1]
            yield homes[neighbour], f"no row is for {_listed(run)}"


def _listed(faces: Sequence[int]) -> str:
    return f"a roll of {faces[0]}" + (f" to {faces[-1]}" if faces[1:] else "")


def _entries(
    cells: Sequence[tuple[int, int, int]], rolls: Sequence[Sequence[int]], ways: Counter[Face]
) -> Iterator[RollEntry]:
    """A roll that is in two rows goes to the first."""
    left = dict(ways)
    for cell, held in zip(cells, rolls, strict=True):
        yield RollEntry(*cell, [(str(face), left.pop(face)) for face in held if face in left])
