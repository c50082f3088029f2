"""Page references, written into gaps that the layout kept for them.

With `target-counter`, WeasyPrint lays most of a book out three times.
"""

from collections.abc import Iterator

from weasyprint import HTML, Document
from weasyprint.formatting_structure.boxes import InlineBox, LineBox, TextBox

from .boxes import Box, children, page_boxes, within


def widen_gaps(html: HTML, document: Document) -> bool:
    """Whether the document has outgrown its gaps, which are then widened for another layout."""
    digits = len(str(len(document.pages)))
    narrow = [gap for gap in html.etree_element.iterfind(".//*[@data-page-of]") if len(gap.text) < digits]
    for gap in narrow:
        gap.text = "0" * digits
    return bool(narrow)


def write_page_numbers(document: Document) -> None:
    pages: dict[str, str] = {}
    for number, page in enumerate(document.pages, 1):
        pages = dict.fromkeys(page.anchors, str(number)) | pages
    for page in page_boxes(document):
        for line in (box for box in within(page) if isinstance(box, LineBox)):
            pieces = list(_pieces(line))
            for index, gap in enumerate(pieces):
                if (
                    isinstance(gap, TextBox)
                    and gap.element is not None
                    and "data-page-of" in gap.element.attrib
                ):
                    _write(pages.get(gap.element.get("data-page-of"), "?"), gap, pieces[index + 1 :])


def _pieces(box: Box) -> Iterator[Box]:
    for child in children(box):
        yield from _pieces(child) if isinstance(child, InlineBox) else [child]


def _write(number: str, gap: Box, following: list[Box]) -> None:
    """Text closes up after a short number. One that ends its line, as in the contents, keeps to the right."""
    spare = gap.width * (1 - len(number) / len(gap.text))  # the digits are all as wide
    gap.text = gap.pango_layout.text = number
    gap.width -= spare
    if following and all(isinstance(piece, TextBox) for piece in following):
        for piece in following:
            piece.position_x -= spare
    else:
        gap.position_x += spare
