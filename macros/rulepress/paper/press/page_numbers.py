"""Page references, written into gaps that the layout kept for them.

With `target-counter`, WeasyPrint lays most of a book out three times.
"""

from weasyprint import HTML, Document

from .boxes import page_boxes, texts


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
        for box in texts(page):
            if (anchor := box.element.get("data-page-of") if box.element is not None else None) is not None:
                number = pages.get(anchor, "?")
                # The digits are all as wide, and a shorter number keeps to the right.
                spare = box.width * (1 - len(number) / len(box.text))
                box.position_x, box.width = box.position_x + spare, box.width - spare
                box.text = box.pango_layout.text = number
