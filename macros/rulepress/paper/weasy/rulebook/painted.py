"""Pages once they are painted: plain data, which needs no layout and can be cached.

Places are in points, from the lower left corner of their page.
"""

from typing import Any, NamedTuple

import pydyf

from ...job import CoarsePicture
from ..page_references import PageReference

POINTS = 0.75  # to a CSS pixel


class Bookmark(NamedTuple):
    """A heading, as a PDF viewer lists it. `state` is `open` or `closed`."""

    level: int
    title: str
    place: tuple[float, float]
    state: str


class PaintedPage(NamedTuple):
    """One page of a chapter, as PDF operators."""

    width: float
    height: float
    is_picture: bool  # whether a picture fills it, to the edge of the paper
    operators: bytes
    resources: pydyf.Dictionary
    marks: int  # how many pieces of its content the tags refer to
    references: list[PageReference]
    anchors: dict[str, tuple[float, float]]
    bookmarks: list[Bookmark]


class MarkedContent(NamedTuple):
    """A piece of text or a picture that a tag holds, by its number on its page."""

    page_index: int
    number: int


class LinkArea(NamedTuple):
    """The rectangle that can be clicked to follow a link."""

    page_index: int
    target: str
    external: bool
    corners: tuple[tuple[float, float], tuple[float, float]]


class StructureTag(NamedTuple):
    """A heading, a paragraph or another part of the structure that a screen reader follows."""

    kind: str
    texts: dict[str, str]  # `Alt` and `Lang`
    cell: dict[str, str | int]  # a table cell's scope and spans
    kids: "list[StructureTag | MarkedContent | LinkArea]"


class FontUse(NamedTuple):
    """WeasyPrint's `Font`, with the glyphs that were used and without its file."""

    name: str
    attributes: dict[str, Any]


class PaintedDocument(NamedTuple):
    """An HTML document, laid out and painted."""

    pages: list[PaintedPage]
    tag: StructureTag
    fonts: list[FontUse]
    metadata: dict[str, str]  # `Title`, `Author`, `Lang` and the like
    right_to_left: bool
    used: float  # how far down the text of its last page reaches, in CSS pixels
    room: float  # how far it could
    coarse: tuple[CoarsePicture, ...] = ()
