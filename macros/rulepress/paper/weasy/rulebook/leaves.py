"""Pages once they are painted: plain data, which needs no layout and can be cached.

Places are in points, from the lower left corner of their leaf.
"""

from typing import Any, NamedTuple

import pydyf

from ..gaps import Gap

POINTS = 0.75  # to a CSS pixel


class Bookmark(NamedTuple):
    level: int
    title: str
    place: tuple[float, float]
    state: str


class Leaf(NamedTuple):
    """One page of a chapter. One that is wider than it is tall is turned when it is bound."""

    width: float
    height: float
    operators: bytes
    resources: pydyf.Dictionary
    marks: int  # how many pieces of its content the tags refer to
    gaps: list[Gap]
    anchors: dict[str, tuple[float, float]]
    bookmarks: list[Bookmark]


class Mark(NamedTuple):
    """A piece of text, or a picture."""

    leaf: int
    number: int


class Link(NamedTuple):
    leaf: int
    target: str
    external: bool
    corners: tuple[tuple[float, float], tuple[float, float]]


class Tag(NamedTuple):
    """A heading, a paragraph or another part of the structure that a screen reader follows."""

    kind: str
    texts: dict[str, str]  # `Alt` and `Lang`
    cell: dict[str, str | int]  # a table cell's scope and spans
    kids: "list[Tag | Mark | Link]"


class FontUse(NamedTuple):
    """WeasyPrint's `Font`, with the glyphs that were used and without its file."""

    name: str
    attributes: dict[str, Any]


class Painted(NamedTuple):
    """An HTML document, laid out and painted."""

    leaves: list[Leaf]
    tag: Tag
    fonts: list[FontUse]
    metadata: dict[str, str]  # `Title`, `Subject`, `Creator` and `Lang`
    right_to_left: bool
    used: float  # how far down the text of its last leaf reaches, in CSS pixels
    room: float  # how far it could
