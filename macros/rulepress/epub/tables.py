"""Fit a table to a screen. A page of an e-book cannot be scrolled sideways, whatever the size of its type."""

from math import sqrt
from statistics import fmean
from xml.etree.ElementTree import Element


def fit_to_the_page(table: Element) -> None:
    """Give each column a share of the width. A table with merged cells breaks its words where it must."""
    rows = table.findall("*/tr")
    cells = (cell for row in rows for cell in row)
    if len({len(row) for row in rows}) != 1 or any(
        cell.get("colspan") or cell.get("rowspan") for cell in cells
    ):
        _add_style(table, "overflow-wrap: anywhere")
        return
    needs = [_need([" ".join(cell.itertext()) for cell in column]) for column in zip(*rows, strict=True)]
    _add_style(table, "table-layout: fixed")
    for cell, need in zip(rows[0], needs, strict=True):
        _add_style(cell, f"width: {100 * need / sum(needs):.1f}%")


def _need(texts: list[str]) -> float:
    """Room for its longest word and its padding, and more if it holds sentences."""
    longest = max((len(word) for text in texts for word in text.split()), default=0)
    return max(longest, min(3 * sqrt(fmean(map(len, texts))) - 3, 20), 2) + 2


def _add_style(element: Element, declaration: str) -> None:
    element.set("style", "; ".join(filter(None, (declaration, element.get("style")))))
