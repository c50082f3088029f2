"""Make tables suit their page, by editing the document that has just been laid out."""

from collections.abc import Iterator
from copy import deepcopy
from math import ceil
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from weasyprint import Document
from weasyprint.formatting_structure.boxes import LineBox

from .boxes import Box, children, page_boxes, within
from .elements import add_style

SMALLEST_TYPE = 6.5 / 0.75  # px
NARROWEST_CELL = 11  # em, for a cell of several lines
LONG = 10  # rows
SMALL = 900  # characters
SHORTEST_COLUMN = 5  # rows
MOST_COLUMNS = 5
KEPT_WHOLE = 0.5  # of a page. A shorter table is not split across two.
TALLEST_BAND = 0.3  # of a page, so that three fill one

_GUTTER = 1.5  # em
_SLACK = 1  # px


class _LaidOutTable(NamedTuple):
    """A table as it was last laid out, and the width (`room`) that it had."""

    element: Element
    pieces: list[Box]  # one for each page or column that it is on
    room: float
    page: Box

    @property
    def type_size(self) -> float:
        return float(self.pieces[0].style["font_size"])

    def size_to_fit(self, room: float) -> float:
        return self.type_size * 0.98 * room / float(self.pieces[0].border_width())

    @property
    def height(self) -> float:
        return float(sum(piece.height for piece in self.pieces))

    @property
    def too_wide(self) -> bool:
        return self.pieces[0].border_width() > self.room + _SLACK and "data-wraps" not in self.element.attrib


def shrink_tables(document: Document) -> bool:
    """Give smaller type to each table that is too wide, and say whether there was any."""
    wide = [table for table in _tables(document) if table.too_wide]
    for table in wide:
        _shrink(table)
    return bool(wide)


def keep_small_tables_whole(main: Element) -> None:
    """Forbid a page break in small tables before the first layout, which spares a second layout."""
    for table in main.iter("table"):
        if len(table.findall("tbody/tr")) < LONG and len("".join(table.itertext())) < SMALL:
            table.set("data-whole", "")


def adapt_tables(document: Document, main: Element) -> bool:
    """Like `shrink_tables`, but a wide table may also span or turn, and a long one flow in columns."""
    parents = {child: parent for parent in main.iter() for child in parent}
    changed = False
    for table in _tables(document):
        block = _outermost_block(table.element, parents)
        if table.too_wide or (_is_in_columns(block, parents) and _is_cramped(table)):
            _widen_or_shrink(table, block, parents)
            changed = True
        elif "data-flows" not in table.element.attrib and (count := _columns_for(table)) > 1:
            _flow(table, count, parents[table.element])
            changed = True
        elif "data-whole" not in table.element.attrib and table.height < KEPT_WHOLE * table.page.height:
            table.element.set("data-whole", "")
            changed |= len(table.pieces) > 1
    return changed


def _tables(document: Document) -> Iterator[_LaidOutTable]:
    found: dict[Element, _LaidOutTable] = {}
    for page in page_boxes(document):
        for parent in within(page):
            for box in children(parent):
                if box.is_table_wrapper and box.element_tag == "table" and (table := box.get_wrapped_table()):
                    found.setdefault(
                        box.element, _LaidOutTable(box.element, [], parent.width, page)
                    ).pieces.append(table)
    return (table for table in found.values() if isinstance(table.room, float | int))


def _outermost_block(table: Element, parents: dict[Element, Element]) -> Element | None:
    """The child of the chapter's prose that holds the table."""
    while table in parents and "prose" not in parents[table].get("class", "").split():
        table = parents[table]
    return table if table in parents else None


def _is_in_columns(block: Element | None, parents: dict[Element, Element]) -> bool:
    return block is not None and "columns" in parents[block].attrib["class"].split()


def _is_cramped(table: _LaidOutTable) -> bool:
    """Whether a cell's words are stacked in a column that is too narrow to read them in."""
    cells = (
        cell
        for piece in table.pieces
        for group in piece.children
        for row in group.children
        for cell in row.children
    )
    return any(
        cell.width < NARROWEST_CELL * table.type_size
        and sum(isinstance(box, LineBox) for box in within(cell)) > 3
        for cell in cells
    )


def _widen_or_shrink(table: _LaidOutTable, block: Element | None, parents: dict[Element, Element]) -> None:
    """Make room for a table that is too wide: across both columns, on a turned page, or in smaller type."""
    if block is not None and _is_in_columns(block, parents):
        block.set("data-across", "")
    elif (
        block is not None
        and "data-sideways" not in block.attrib
        and table.page.width < table.page.height
        and table.size_to_fit(table.room) < SMALLEST_TYPE
        and len(table.pieces[0].column_widths) > 2
    ):
        siblings = list(parents[block])
        for before in reversed(siblings[: siblings.index(block)]):
            if before.tag not in ("h1", "h2", "h3", "h4", "h5", "h6"):
                break
            before.set("data-sideways", "")
        block.attrib |= {"data-sideways": "", "data-across": ""}
    else:
        _shrink(table)


def _shrink(table: _LaidOutTable) -> None:
    """Give a table the type size at which it fits. If that is too small to read, its words are broken."""
    size = table.size_to_fit(table.room)
    if size < SMALLEST_TYPE:
        table.element.set("data-wraps", "")
    add_style(table.element, f"font-size:{max(size, min(SMALLEST_TYPE, table.type_size)):.2f}px")


def _columns_for(table: _LaidOutTable) -> int:
    """How many times over it would fit across its room, with one cell in five allowed a second line."""
    groups = (group for piece in table.pieces for group in piece.children if not group.is_header)
    rows = [row.children for group in groups for row in group.children]
    spans = any(cell.colspan * cell.rowspan > 1 for row in rows for cell in row)
    if len(table.element.findall("tbody/tr")) < LONG or spans or table.element.find("tfoot") is not None:
        return 1
    head = [row.children for group in table.pieces[0].children if group.is_header for row in group.children]
    width = 0.0
    for index in range(max(map(len, rows))):
        widths = sorted(_unwrapped_width(row[index]) for row in rows if index < len(row))
        least = max(_least_width(row[index]) for row in (*head, *rows) if index < len(row))
        width += max(widths[len(widths) * 4 // 5], least)
    gutter = _GUTTER * table.type_size
    return min(int((table.room + gutter) // (width + gutter)), len(rows) // SHORTEST_COLUMN, MOST_COLUMNS)


def _least_width(cell: Box) -> float:
    """The width that a cell needs on two lines, or on one if it has a single word."""
    return _unwrapped_width(cell) / min(2, len("".join(cell.element.itertext()).split()) or 1)


def _unwrapped_width(cell: Box) -> float:
    lines = sum(box.width for box in within(cell) if isinstance(box, LineBox))
    return float(lines + cell.border_width() - cell.width)


def _flow(table: _LaidOutTable, count: int, parent: Element) -> None:
    """Deal its rows to tables that stand side by side, in bands that are each short enough to keep whole.

    CSS columns would lose the header, and WeasyPrint lays them out many times over to balance them.
    """
    element, rows = table.element, table.element.findall("tbody/tr")
    pages = table.height / count / table.page.height
    bands = 1 if pages < KEPT_WHOLE else ceil(pages / TALLEST_BAND)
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
                piece = SubElement(column, "table", element.attrib | {"data-flows": ""})
                piece.extend(map(deepcopy, element.findall("thead")))
                SubElement(piece, "tbody").extend(dealt)
    flow.tail = element.tail
    parent[list(parent).index(element)] = flow
