"""Set long, narrow tables in several columns. A sample of each is measured, so a chapter is laid out once."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from math import ceil
from xml.etree.ElementTree import Element, SubElement

from weasyprint import Document
from weasyprint.formatting_structure.boxes import LineBox

from .boxes import Box, within
from .laid_out_tables import KEPT_WHOLE, LONG, LaidOutTable, tables_in

SHORTEST_COLUMN = 5  # rows
MOST_COLUMNS = 5
TALLEST_BAND = 0.3  # of a page, so that three fill one

_GUTTER = 1.5  # em


def flow_long_tables(main: Element, lay_out: Callable[[], Document]) -> None:
    """Deal each long table into as many columns as fit. `lay_out` lays out whatever `main` holds."""
    samples = {table: _sample(table) for table in main.iter("table") if _is_a_long_grid(table)}
    if not samples:
        return
    parents, whole = {child: parent for parent in main.iter() for child in parent}, list(main)
    main[:] = _around(main, samples)
    measured = {table.element: table for table in tables_in(lay_out())}
    main[:] = whole
    for table, sample in samples.items():
        if (laid_out := measured.get(sample)) and not laid_out.too_wide:
            rows = len(table.findall("tbody/tr"))
            pages = rows * _rows(laid_out)[0].height / laid_out.page.height
            if (count := min(_times_across(laid_out), rows // SHORTEST_COLUMN, MOST_COLUMNS)) > 1:
                _flow(table, count, pages, parents[table])
            elif pages < KEPT_WHOLE:
                table.set("data-whole", "")


def _is_a_long_grid(table: Element) -> bool:
    rows = table.findall("tbody/tr")
    spans = (cell.get(name, "1") for row in rows for cell in row for name in ("colspan", "rowspan"))
    return len(rows) >= LONG and table.find("tfoot") is None and set(spans) == {"1"}


def _sample(table: Element) -> Element:
    """Its head and three rows: cells that one in five outgrows, the longest, and the longest words."""
    sample = Element(table.tag, table.attrib)
    sample.extend(map(deepcopy, table.findall("thead")))
    body, rows = SubElement(sample, "tbody"), [list(row) for row in table.findall("tbody/tr")]
    usual, longest, wordiest = (SubElement(body, "tr") for _ in range(3))
    for index in range(max(map(len, rows))):
        cells = sorted((row[index] for row in rows if index < len(row)), key=_size)
        usual.append(deepcopy(cells[len(cells) * 4 // 5]))
        longest.append(deepcopy(cells[-1]))
        wordiest.append(deepcopy(max(cells, key=lambda cell: max(map(len, _words(cell)), default=0))))
    return sample


def _words(cell: Element) -> list[str]:
    return "".join(cell.itertext()).split()


def _size(cell: Element) -> int:
    """A guess at its width, in letters. A picture or a die counts for a short word."""
    pictures = sum(inner.tag == "img" or inner.get("role") == "img" for inner in cell.iter())
    return len(" ".join(_words(cell))) + 4 * pictures


def _around(element: Element, samples: Mapping[Element, Element]) -> list[Element]:
    """Its children, cut down to the samples, the boxes that hold them and the styles."""
    kept = []
    for child in element:
        if child in samples or child.tag == "style":
            kept.append(samples.get(child, child))
        elif inner := _around(child, samples):
            kept.append(holder := Element(child.tag, child.attrib))
            holder.extend(inner)
    return kept


def _rows(table: LaidOutTable, *, head: bool = False) -> list[Box]:
    groups = (group for piece in table.pieces for group in piece.children if group.is_header == head)
    return [row for group in groups for row in group.children]


def _times_across(sample: LaidOutTable) -> int:
    """How many times over it would fit across its room, with one cell in five allowed a second line."""
    rows = [row.children for row in (*_rows(sample), *_rows(sample, head=True))]
    width = sum(
        max(_unwrapped_width(usual), *(_least_width(row[index]) for row in rows if index < len(row)))
        for index, usual in enumerate(rows[0])
    )
    gutter = _GUTTER * sample.type_size
    return int((sample.room + gutter) // (width + gutter))


def _least_width(cell: Box) -> float:
    """The width that a cell needs on two lines, or on one if it has a single word."""
    return _unwrapped_width(cell) / min(2, len(_words(cell.element)) or 1)


def _unwrapped_width(cell: Box) -> float:
    lines = sum(box.width for box in within(cell) if isinstance(box, LineBox))
    return float(lines + cell.border_width() - cell.width)


def _flow(element: Element, count: int, pages: float, parent: Element) -> None:
    """Deal its rows to tables that stand side by side, in bands that are each short enough to keep whole.

    CSS columns would lose the header, and WeasyPrint lays them out many times over to balance them.
    """
    rows = element.findall("tbody/tr")
    bands = 1 if pages / count < KEPT_WHOLE else ceil(pages / count / TALLEST_BAND)
    length = ceil(len(rows) / bands / count)
    flow = Element("div", {"class": "flowing"})
    if anchor := element.attrib.pop("id", None):
        flow.set("id", anchor)
    if (caption := element.find("caption")) is not None:
        caption.tag, caption.attrib = "p", {"class": "table-title"}
        flow.append(caption)
    for band in range(ceil(len(rows) / length / count)):
        abreast = SubElement(SubElement(flow, "div", {"data-whole": ""}), "div", {"class": "abreast"})
        for start in range(band * count * length, (band + 1) * count * length, length):
            column = SubElement(abreast, "div")
            if dealt := rows[start : start + length]:
                piece = SubElement(column, "table", element.attrib)
                piece.extend(map(deepcopy, element.findall("thead")))
                SubElement(piece, "tbody").extend(dealt)
    flow.tail = element.tail
    parent[list(parent).index(element)] = flow
