"""Lay a document out so that it fits its paper. It says how by attributes:

- `data-one-page`: a part that starts a page, and takes as few as it can;
- `data-sizes`, on such a part or a box with a `data-overflow`: type sizes to try, in points;
- `data-stretch`: a box that takes the room left on its page.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from weasyprint import HTML, Document

from .boxes import Box, children, page_boxes, texts, within
from .elements import add_style
from .inspection import overflowing
from .tables import shrink_tables

_SLACK = 2  # px


class _PartLength(NamedTuple):
    """The room that a `data-one-page` part takes at one type size."""

    pages: int
    filled: float  # in pages, without the room that is left at the foot of each


def fit(html: HTML, lay_out: Callable[[HTML], Document]) -> Document:
    """Lay the document out as many times as it takes to do what its attributes ask."""

    def again() -> Document:
        document = lay_out(html)
        return again() if shrink_tables(document) else document

    document = _parts_shrunk(html.etree_element.findall(".//*[@data-one-page]"), again)
    return _stretched(_boxes_shrunk(document, again), again)


def _parts_shrunk(parts: list[Element], lay_out: Callable[[], Document]) -> Document:
    """Give each part the largest type that needs the fewest pages."""
    tried: dict[Element, dict[float, _PartLength]] = {part: {} for part in parts}
    layouts: dict[tuple[float, ...], Document] = {}
    while True:
        sizes = tuple(_next_size(part, tried[part]) for part in parts)
        for part, size in zip(parts, sizes, strict=True):
            add_style(part, f"font-size:{size}pt")
        if sizes in layouts:
            return layouts[sizes]
        layouts[sizes] = lay_out()
        for part, size in zip(parts, sizes, strict=True):
            tried[part][size] = _length(part, layouts[sizes])


def _next_size(part: Element, lengths: dict[float, _PartLength]) -> float:
    """The size to try, given the room that others took; once that is settled, the size to keep."""
    sizes = [float(size) for size in part.attrib["data-sizes"].split()]
    if not lengths:
        return sizes[0]
    best, last = min(lengths, key=lambda size: lengths[size].pages), min(lengths)
    # Text shrinks at most with the square of its size, so most sizes need no layout to be ruled out.
    hopeful = (size for size in sizes if lengths[last].filled * (size / last) ** 2 < lengths[best].pages - 1)
    return next((size for size in hopeful if size < last), best)


def _length(part: Element, document: Document) -> _PartLength:
    pages = [page for page in page_boxes(document) if any(box.element is part for box in within(page))]
    feet = (max((text.position_y for text in texts(children(page)[0])), default=0) for page in pages)
    filled = sum((foot - page.content_box_y()) / page.height for foot, page in zip(feet, pages, strict=True))
    return _PartLength(len(pages), filled)


def _boxes_shrunk(document: Document, lay_out: Callable[[], Document]) -> Document:
    """Try the `data-sizes` of each box that overflows, one by one, until it fits."""
    while tight := [element for element in overflowing(document) if element.get("data-sizes")]:
        for element in tight:
            size, _, element.attrib["data-sizes"] = element.attrib["data-sizes"].partition(" ")
            add_style(element, f"font-size:{size}pt")
        document = lay_out()
    return document


def _stretched(document: Document, lay_out: Callable[[], Document]) -> Document:
    """Let each `data-stretch` take the rest of its page, unless that would add a page."""
    heights = dict(_room_below(document))
    for element, height in heights.items():
        add_style(element, f"--room:{height}px")
    stretched = lay_out() if heights else document
    return stretched if len(stretched.pages) == len(document.pages) else document


def _room_below(document: Document) -> Iterator[tuple[Element, float]]:
    """The last `data-stretch` of each page, with the height that is left there."""
    for page in page_boxes(document):
        marked: dict[Element, Box] = {}
        for box in within(page):
            if box.element is not None and "data-stretch" in box.element.attrib:
                marked.setdefault(box.element, box)
        for element, box in list(marked.items())[-1:]:
            # WeasyPrint keeps room for the foot of a frame twice, in case it breaks.
            used = _used(page) + box.padding_bottom + box.border_bottom_width
            yield element, max(0, page.height - used - _SLACK)


def _used(page: Box) -> float:
    return float(children(page)[0].margin_height())
