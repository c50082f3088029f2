"""Paint a laid-out document into plain data."""

from collections.abc import Mapping
from typing import Any

import pydyf
from tinycss2.color5 import D50, D65
from weasyprint import Document, Page
from weasyprint.formatting_structure.boxes import LineBox, MarginBox, ReplacedBox, TextBox
from weasyprint.pdf.stream import Stream

from ..boxes import Box, page_boxes, within
from ..metadata import metadata_of
from ..page_references import Glyphs, PageMarks
from ..rasters import with_data
from .fonts import use_of
from .painted import POINTS, Bookmark, LinkArea, PaintedDocument, PaintedPage
from .tags import Tagger

_COLOUR_SPACES = {
    name: ["/Lab", {"WhitePoint": list(white), "Range": [-125, 125, -125, 125]}]
    for name, white in (("lab-d50", D50), ("lab-d65", D65))
}


def paint(document: Document, *, tagged: bool = True) -> PaintedDocument:
    """Paint every page, and tag it for screen readers. The fonts' files are then in `document.fonts`."""
    tagger, pages = Tagger(), []
    glyphs: dict[object, Glyphs] = {}
    images: dict[str, Any] = {}
    streams = []
    for number, page in enumerate(document.pages):
        marks = PageMarks(glyphs)
        streams.append((_painted(page, document, images, marks if tagged else None), marks))
        if tagged:
            tagger.add(number, page._page_box, marks, _links(number, page))
    pictures = {
        name: with_data(use["image"].get_x_object(use["interpolate"], max(use["dpi_ratios"])))
        for name, use in images.items()
    }
    for page, (stream, marks) in zip(document.pages, streams, strict=True):
        pages.append(_as_data(page, stream, marks, pictures))
    last = document.pages[-1]._page_box
    return PaintedDocument(
        pages,
        tagger.root,
        [use_of(font) for font in document.fonts.values()],
        metadata_of(document) | {"Lang": document.metadata.lang},
        last.children[0].style["direction"] == "rtl",
        _lowest(last) - last.content_box_y(),
        last.height,
    )


def without_margins(document: Document) -> Document:
    """Take the running heads and page numbers out: they are painted apart, once pages have numbers."""
    for box in page_boxes(document):
        box.children = [child for child in box.children if not isinstance(child, MarginBox)]
    return document


def without_background(document: Document) -> Document:
    """Take the pages' background out: it is painted apart, at the size of each paper."""
    for box in page_boxes(document):
        box.background = box.canvas_background = None
    return document


def _painted(page: Page, document: Document, images: dict[str, Any], marks: PageMarks | None) -> Stream:
    resources: dict[str, object] = {kind: {} for kind in ("ExtGState", "XObject", "Pattern", "Shading")}
    resources["ColorSpace"] = _COLOUR_SPACES
    stream = Stream(document.fonts, (0, 0, page.width, page.height), resources, images, marks, {}, None)
    stream.transform(d=-1, f=page.height * POINTS)
    page.paint(stream, POINTS)
    return stream


def _as_data(
    page: Page, stream: Stream, marks: PageMarks, pictures: Mapping[str, pydyf.Stream]
) -> PaintedPage:
    return PaintedPage(
        page.width * POINTS,
        page.height * POINTS,
        page._page_box.page_type.name == "picture",
        _operators(stream),
        _plain(stream._resources, pictures, {}),
        len(marks),
        marks.references,
        {name: _place(page, *corners[:2]) for name, corners in page.anchors.items()},
        [Bookmark(level, title, _place(page, *at), state) for level, title, at, state in page.bookmarks],
    )


def _operators(stream: Stream) -> bytes:
    return b"\n".join([item if type(item) is bytes else pydyf._to_bytes(item) for item in stream.stream])


def _plain(value: Any, pictures: Mapping[str, pydyf.Stream], streams: dict[int, pydyf.Stream]) -> Any:
    """A copy of a page's resources without WeasyPrint's own streams, which hold on to the layout."""
    if isinstance(value, Stream):
        if id(value) not in streams:
            streams[id(value)] = pydyf.Stream(
                [_operators(value)], _plain(value.extra, pictures, streams), True
            )
        return streams[id(value)]
    if isinstance(value, dict):
        return {key: pictures.get(key) or _plain(inner, pictures, streams) for key, inner in value.items()}
    return [_plain(inner, pictures, streams) for inner in value] if isinstance(value, list) else value


def _links(page_index: int, page: Page) -> dict[Box, list[LinkArea]]:
    return {
        box: [
            LinkArea(
                page_index, target, kind == "external", (_place(page, *area[:2]), _place(page, *area[2:]))
            )
        ]
        for kind, target, area, box in page.links
        if kind != "attachment" and (box.element_tag == "a" or isinstance(box, ReplacedBox))
    }


def _place(page: Page, x: float, y: float) -> tuple[float, float]:
    return x * POINTS, (page.height - y) * POINTS


def _lowest(page: Box) -> float:
    """The foot of the lowest thing on the page. The root's own height pages out what floats or is placed."""
    root = page.children[0]
    feet = (
        box.position_y + box.margin_height()
        for box in within(page)
        if box is root or (not box.is_in_normal_flow() and not isinstance(box, LineBox | TextBox))
    )
    return float(max(feet))
