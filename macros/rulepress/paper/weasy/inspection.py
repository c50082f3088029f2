"""Find overflowing or dropped text in the layout tree, since WeasyPrint reports neither."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint import Document
from weasyprint.formatting_structure.boxes import BlockBox, ReplacedBox, TextBox

from rulepress.problems import quoted

from ..job import PrintFault
from .boxes import Box, children, page_boxes, texts, within

_SLACK = 1  # px
_MM = 96 / 25.4  # px
_NOT_TEXT = ("style", "script", "template", "object", "{http://www.w3.org/2000/svg}svg")


class _Edges(NamedTuple):
    """A rectangle on a page, in CSS pixels."""

    left: float
    top: float
    right: float
    bottom: float


def overflowing(document: Document) -> list[Element]:
    """The elements with a `data-overflow` that their content sticks out of."""
    return [
        box.element
        for page in page_boxes(document)
        for box in _marked(page, "data-overflow")
        if any(_outside(box, _padding_area(box)))
    ]


def cut_text(document: Document, margin: float) -> Iterator[PrintFault]:
    """Text that comes within `margin` mm of its page's edge, or runs out of a box that hides its overflow."""
    edge = margin * _MM
    for page in page_boxes(document):
        areas = [(page, _Edges(edge, edge, page.margin_width() - edge, page.margin_height() - edge))]
        areas += [(box, _padding_area(box)) for box in within(page) if _clips(box)]
        cut = (box for frame, area in areas for box in _outside(frame, area, skip="data-overflow"))
        if box := next((box for box in cut if isinstance(box, TextBox)), None):
            whole = next((text for text in _own_texts(box.element) if box.text in text), box.text)
            yield _fault(whole[whole.index(box.text) :], "runs off the page or out of its box")


def lost_text(document: Document, main: Element, styles: Callable[[], Any]) -> list[PrintFault]:
    """The first text that is on no page. `styles` is slow, so it is only asked whether text is hidden."""
    printed: Counter[Element] = Counter()
    for page in page_boxes(document):
        for box in texts(page):
            printed[box.element] += _letters(box.text)

    def short(element: Element, shown: Callable[[Element], bool]) -> Iterator[str]:
        if element.tag not in _NOT_TEXT and isinstance(element.tag, str) and shown(element):
            left = printed[element]
            for text in _own_texts(element):
                if (left := left - _letters(text)) < 0:
                    yield text
            for child in element:
                yield from short(child, shown)

    if not any(short(main, lambda element: True)):
        return []
    style_of = styles()
    lost = short(main, lambda element: style_of(element)["display"] != ("none",))
    first = next(lost, None)
    return [_fault(first, "is dropped in whole or in part, as its box has no room for it")] if first else []


def _fault(text: str, fate: str) -> PrintFault:
    clue = text.strip().partition("\n")[0].partition("\u00a0")[0][:30]
    return PrintFault(f"on paper, {quoted(text)} {fate}; break it up, or give it more room", clue)


def _own_texts(element: Element | None) -> list[str]:
    pieces = () if element is None else (element.text, *(child.tail for child in element))
    return [piece for piece in pieces if piece]


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _marked(page: Box, attribute: str) -> Iterator[Box]:
    """The outermost box of each such element: the anonymous ones inside bear the same element."""
    pending = [page]
    while pending:
        box = pending.pop()
        if box.element is not None and attribute in box.element.attrib:
            yield box
        else:
            pending += reversed(children(box))


def _clips(box: Box) -> bool:
    return isinstance(box, BlockBox) and box.style["overflow"] != "visible"


def _padding_area(box: Box) -> _Edges:
    """A box's padding area, less the padding at its foot: a last line must not touch the frame."""
    left, top = box.padding_box_x(), box.padding_box_y()
    return _Edges(left, top, left + box.padding_width(), top + box.padding_height() - box.padding_bottom)


def _outside(box: Box, area: _Edges, skip: str = "") -> Iterator[Box]:
    """The text and pictures in `box` that leave `area`. Rotated boxes are skipped: their place is unknown."""
    if skip and box.element is not None and skip in box.element.attrib:
        return
    for child in children(box):
        if isinstance(child, ReplacedBox) or (isinstance(child, TextBox) and child.text.strip()):
            left, top = child.content_box_x(), child.content_box_y()
            # A line's box is taller than its ink.
            spare = child.height / 5 if isinstance(child, TextBox) else 0
            across = max(area.left - left, left + child.width - area.right)
            if max(across, area.top - top - spare, top + child.height - spare - area.bottom) > _SLACK:
                yield child
        elif not child.style["transform"]:
            yield from _outside(child, area, skip)
