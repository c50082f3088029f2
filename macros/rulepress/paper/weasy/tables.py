"""Make tables suit their page, by editing the document that has just been laid out."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from weasyprint import Document
from weasyprint.formatting_structure.boxes import LineBox

from .boxes import Box, children, page_boxes, within

SMALLEST_TYPE = 6.5 / 0.75  # px
LONG = 16  # rows
SHORTEST_COLUMN = 5  # rows
MOST_COLUMNS = 5

_GUTTER = 1.5  # em
_SLACK = 1  # px


class _Table(NamedTuple):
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
    def too_wide(self) -> bool:
        return self.pieces[0].border_width() > self.room + _SLACK and "data-wraps" not in self.element.attrib


def shrink_tables(document: Document) -> bool:
    """Give smaller type to each table that is too wide, and say whether there was any."""
    wide = [table for table in _tables(document) if table.too_wide]
    for table in wide:
        _shrink(table)
    return bool(wide)


def adapt_tables(document: Document, main: Element) -> bool:
    """Like `shrink_tables`, but a wide table may also span or turn, and a long one flow in columns."""
    parents = {child: parent for parent in main.iter() for child in parent}
    changed = False
    for table in _tables(document):
        block = _outermost_block(table.element, parents)
        if table.too_wide:
            _widen_or_shrink(table, block, parents)
            changed = True
        elif "data-flows" not in table.element.attrib and (count := _columns_for(table)) > 1:
            _flow(table, count, parents[table.element])
            changed = True
    return changed


def _tables(document: Document) -> Iterator[_Table]:
    found: dict[Element, _Table] = {}
    for page in page_boxes(document):
        for parent in within(page):
            for box in children(parent):
                if box.is_table_wrapper and box.element_tag == "table" and (table := box.get_wrapped_table()):
                    found.setdefault(box.element, _Table(box.element, [], parent.width, page)).pieces.append(
                        table
                    )
    return (table for table in found.values() if isinstance(table.room, float | int))


def _outermost_block(table: Element, parents: dict[Element, Element]) -> Element | None:
    """The child of the chapter's prose that holds the table."""
    while table in parents and "prose" not in parents[table].get("class", "").split():
        table = parents[table]
    return table if table in parents else None


def _widen_or_shrink(table: _Table, block: Element | None, parents: dict[Element, Element]) -> None:
    if block is not None and "columns" in parents[block].attrib["class"].split():
        block.set("data-across", "")
    elif (
        block is not None
        and "data-sideways" not in block.attrib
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


def _shrink(table: _Table) -> None:
    """As a last resort, words are broken."""
    size = table.size_to_fit(table.room)
    if size < SMALLEST_TYPE:
        table.element.set("data-wraps", "")
    style = table.element.get("style", "")
    table.element.set("style", f"{style};font-size:{max(size, min(SMALLEST_TYPE, table.type_size)):.2f}px")


def _columns_for(table: _Table) -> int:
    """How many times over it would fit across its room, with one cell in ten allowed a second line."""
    groups = (group for piece in table.pieces for group in piece.children if not group.is_header)
    rows = [row.children for group in groups for row in group.children]
    if len(rows) < LONG or any(cell.colspan * cell.rowspan > 1 for row in rows for cell in row):
        return 1
    head = [row.children for group in table.pieces[0].children if group.is_header for row in group.children]
    width = 0.0
    for index in range(max(map(len, rows))):
        widths = sorted(_unwrapped_width(row[index]) for row in rows if index < len(row))
        titles = (_unwrapped_width(row[index]) / 2 for row in head if index < len(row))
        width += max(widths[len(widths) * 9 // 10], widths[-1] / 2, *titles)
    gutter = _GUTTER * table.type_size
    return min(int((table.room + gutter) // (width + gutter)), len(rows) // SHORTEST_COLUMN, MOST_COLUMNS)


def _unwrapped_width(cell: Box) -> float:
    lines = sum(box.width for box in within(cell) if isinstance(box, LineBox))
    return float(lines + cell.border_width() - cell.width)


def _flow(table: _Table, count: int, parent: Element) -> None:
    """Its caption goes above all of the columns."""
    element = table.element
    element.set("data-flows", "")
    flow = Element("div", {"class": "flowing", "style": f"columns:{count};column-gap:{_GUTTER}em"})
    flow.tail, element.tail = element.tail, None
    flow.append(element)
    place = list(parent).index(element)
    parent[place] = flow
    if (caption := element.find("caption")) is not None:
        element.remove(caption)
        caption.tag, caption.attrib = "p", {"class": "table-title"}
        parent.insert(place, caption)
