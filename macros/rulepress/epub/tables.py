"""Fit a table to a screen. A page of an e-book cannot be scrolled sideways, whatever the size of its type."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from xml.etree.ElementTree import Element

_LONGEST_WORD = 16  # letters; a longer one may be broken
_WIDTHS = {"td": 0.5, "th": 0.58}  # of a letter, in ems
_CAPITAL = 0.3  # ems more
_PADDING = 0.7  # ems, as in epub.css


def fit_to_the_page(table: Element) -> None:
    """Give each column a share of the width, and room for its longest word.

    Where the columns do not fit side by side, every row folds at the same cell. A table with merged cells
    breaks its words instead.
    """
    rows = table.findall("*/tr")
    cells = (cell for row in rows for cell in row)
    if len({len(row) for row in rows}) != 1 or any(
        cell.get("colspan") or cell.get("rowspan") for cell in cells
    ):
        _add_style(table, "overflow-wrap: anywhere")
        return
    table.set("class", f"{table.get('class')} rp-folding")
    columns = list(zip(*rows, strict=True))
    needs = list(map(_need, columns))
    for column, need in zip(columns, needs, strict=True):
        flex = f"flex: {need:.0f} 1 {max(map(_narrowest, column)):.1f}em"
        for cell in column:
            _add_style(cell, flex)
        _add_style(column[0], f"width: {100 * need / sum(needs):.1f}%")  # for a reader that has no `flex`


def _words(cell: Element) -> list[str]:
    return " ".join(cell.itertext()).split()


def _narrowest(cell: Element) -> float:
    """The width of its longest word, in ems."""
    words = (word[:_LONGEST_WORD] for word in _words(cell))
    widths = (_WIDTHS[cell.tag] * len(word) + _CAPITAL * sum(map(str.isupper, word)) for word in words)
    return max(widths, default=1) + _PADDING


def _need(column: Sequence[Element]) -> float:
    """Room for its longest word and its padding, and more if it holds sentences."""
    longest = max((len(word) for cell in column for word in _words(cell)), default=0)
    return max(longest, min(3 * sqrt(fmean(len(" ".join(_words(cell))) for cell in column)) - 3, 20), 2) + 2


def _add_style(element: Element, declaration: str) -> None:
    element.set("style", "; ".join(filter(None, (declaration, element.get("style")))))
