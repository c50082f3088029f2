"""Odds as small tables whose rows carry a bar, so the figures stand beside the picture."""

from collections.abc import Sequence
from dataclasses import dataclass

from babel.numbers import format_decimal, format_percent

from rulepress.book.macros import ShowOdds
from rulepress.load.manifest import OddsTable
from rulepress.play.grammar import locale
from rulepress.play.narration import Narrator
from rulepress.play.odds import Row
from rulepress.play.rounding import rounded_figure


@dataclass
class ChartRow:
    """One line of a chart of odds."""

    name: str
    bars: list[float]  # percentages of the full width
    figures: list[str]


@dataclass
class Chart:
    """A chart of odds, worded and ready for its template."""

    title: str
    conditions: list[tuple[str, str]]
    row_heading: str
    bar_count: int
    headings: list[str]
    groups: dict[tuple[tuple[str, str], ...], list[ChartRow]]


def spell(row: Row, column: str, table: OddsTable, language: str, among: Sequence[Row] = ()) -> str:
    """One figure of odds as a reader sees it: a percentage, or an average.

    A whole average has no decimals, unless one that it stands `among` needs them.
    """
    value, conventions = row[column], locale(language)
    if column in table.averages:
        are_whole = all(_fraction(one[column]) < 1e-9 for one in (row, *among))
        return format_decimal(rounded_figure(value, 2), "0" if are_whole else "0.00", locale=conventions)
    # Rounding must not make the rare look impossible, nor the likely certain.
    sign = "<\u00a0" if 0 < value < 0.005 else ">\u00a0" if 0.995 <= value < 1 else ""
    shown = min(max(value, 0.01), 0.99) if sign else rounded_figure(value, 2)
    return sign + format_percent(shown, locale=conventions).replace("\u202f", "\u00a0")


def _fraction(value: float) -> float:
    return abs(value - round(value))


def chart(rows: list[Row], table: OddsTable, display: ShowOdds, narrator: Narrator) -> Chart:
    """Group, scale and word rows of odds for their chart."""
    *grouping, last = [column for column in table.by if column not in display.where] or ["", *table.by][-1:]
    bars = table.bars or tuple(table.figures)[:1]
    columns = list(dict.fromkeys([*bars, *table.figures]))
    longest = max((sum(row[column] for column in bars) for row in rows), default=1)
    full = 1 if bars[0] in table.chances else longest or 1

    def condition(column: str, value: object) -> tuple[str, str]:
        return narrator.text(table.by[column]), narrator.label(value)

    roughest = {column: max(rows, key=lambda row: _fraction(row[column])) for column in columns}
    groups: dict[tuple[tuple[str, str], ...], list[ChartRow]] = {}
    values = {column: [row[column] for row in rows] for column in grouping}
    for row in sorted(rows, key=lambda row: [values[column].index(row[column]) for column in grouping]):
        line = ChartRow(
            narrator.label(row.get(last, "")),
            [round(100 * row[column] / full, 1) for column in bars],
            [spell(row, column, table, narrator.language, [roughest[column]]) for column in columns],
        )
        groups.setdefault(tuple(condition(column, row[column]) for column in grouping), []).append(line)
    return Chart(
        title=narrator.text(table.title),
        conditions=[condition(column, rows[0][column]) for column in display.where],
        row_heading=narrator.text(table.by.get(last)),
        bar_count=len(bars),
        headings=[narrator.text(table.figures[column]) for column in columns],
        groups=groups,
    )
