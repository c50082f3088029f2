"""Make tables suit their page, by editing the document that has just been laid out."""

from xml.etree.ElementTree import Element

from weasyprint import Document
from weasyprint.formatting_structure.boxes import LineBox

from .boxes import within
from .elements import add_style
from .laid_out_tables import KEPT_WHOLE, LONG, LaidOutTable, tables_in

SMALLEST_TYPE = 6.5 / 0.75  # px
NARROWEST_CELL = 11  # em, for a cell of several lines
SMALL = 900  # characters


def shrink_tables(document: Document) -> bool:
    """Give smaller type to each table that is too wide, and say whether there was any."""
    wide = [table for table in tables_in(document) if table.too_wide]
    for table in wide:
        _shrink(table)
    return bool(wide)


def keep_small_tables_whole(main: Element) -> None:
    """Forbid a page break in small tables before the first layout, which spares a second layout."""
    for table in main.iter("table"):
        if len(table.findall("tbody/tr")) < LONG and len("".join(table.itertext())) < SMALL:
            table.set("data-whole", "")


def adapt_tables(document: Document, main: Element) -> bool:
    """Like `shrink_tables`, but a wide table may also span or turn, and a short one is kept whole."""
    parents = {child: parent for parent in main.iter() for child in parent}
    changed = False
    for table in tables_in(document):
        block = _outermost_block(table.element, parents)
        if table.too_wide or (_is_in_columns(block, parents) and _is_cramped(table)):
            _widen_or_shrink(table, block, parents)
            changed = True
        elif "data-whole" not in table.element.attrib and table.height < KEPT_WHOLE * table.page.height:
            table.element.set("data-whole", "")
            changed |= len(table.pieces) > 1
    return changed


def _outermost_block(table: Element, parents: dict[Element, Element]) -> Element | None:
    """The child of the chapter's prose that holds the table."""
    while table in parents and "prose" not in parents[table].get("class", "").split():
        table = parents[table]
    return table if table in parents else None


def _is_in_columns(block: Element | None, parents: dict[Element, Element]) -> bool:
    return block is not None and "columns" in parents[block].attrib["class"].split()


def _is_cramped(table: LaidOutTable) -> bool:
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


def _widen_or_shrink(table: LaidOutTable, block: Element | None, parents: dict[Element, Element]) -> None:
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


def _shrink(table: LaidOutTable) -> None:
    """Give a table the type size at which it fits. If that is too small to read, its words are broken."""
    size = table.size_to_fit(table.room)
    if size < SMALLEST_TYPE:
        table.element.set("data-wraps", "")
    add_style(table.element, f"font-size:{max(size, min(SMALLEST_TYPE, table.type_size)):.2f}px")
