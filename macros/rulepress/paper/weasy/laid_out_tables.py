"""Tables, as a layout has left them."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from weasyprint import Document

from .boxes import Box, children, page_boxes, within

LONG = 10  # rows
KEPT_WHOLE = 0.5  # of a page. A shorter table is not split across two.

_SLACK = 1  # px


class LaidOutTable(NamedTuple):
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


def tables_in(document: Document) -> Iterator[LaidOutTable]:
    """Each table of a document, with its pieces."""
    found: dict[Element, LaidOutTable] = {}
    for page in page_boxes(document):
        for parent in within(page):
            for box in children(parent):
                if box.is_table_wrapper and box.element_tag == "table" and (table := box.get_wrapped_table()):
                    found.setdefault(
                        box.element, LaidOutTable(box.element, [], parent.width, page)
                    ).pieces.append(table)
    return (table for table in found.values() if isinstance(table.room, float | int))
