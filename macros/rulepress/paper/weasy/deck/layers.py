"""Lay out and paint the layers of cards, each on pages of its own."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from weasyprint import Document, Page
from weasyprint.formatting_structure.boxes import LineBox, ReplacedBox
from weasyprint.pdf.fonts import Font

from ...imposition import CardGrid
from ..boxes import within
from ..elements import add_style
from ..inspection import overflowing
from ..rulebook.painted import POINTS, PaintedDocument
from ..rulebook.painting import paint, without_background, without_margins
from ..tables import shrink_tables
from ..typesetter import Typesetter

_SLACK = 1  # px


class TextRoom(NamedTuple):
    """Where a frame takes its text, in CSS pixels from the top left of its page."""

    left: float
    top: float
    width: float
    height: float


class SetFront(NamedTuple):
    """A front at one type size. Its `text` has a page for each card that it takes."""

    frame: PaintedDocument
    text: PaintedDocument
    corner: tuple[float, float]  # of the text's pages on the frame's, in points from the top left
    filled: float  # the share of its last card's room that the text takes
    overflows: list[int]

    @property
    def is_whole(self) -> bool:
        return len(self.text.pages) == 1 and not self.overflows


class LayerPainter:
    """Paints the pieces of one deck, which share their `fonts`."""

    def __init__(self, typesetter: Typesetter, grid: CardGrid) -> None:
        self.report, self._typesetter = typesetter.report, typesetter
        self._size = f"{grid.width + 2 * grid.bleed}mm {grid.height + 2 * grid.bleed}mm"
        self._style = SubElement(typesetter.html.etree_element.find("head"), "style")
        self.fonts: dict[str, Font] = {}

    def fronts(self, fronts: Sequence[Element], size: float) -> Iterator[SetFront]:
        """Each of these, with its text in type of this size."""
        frames = [layer(front, "frame", size) for front in fronts]
        framed = self._laid_out(frames, [self._size] * len(frames))
        rooms = [_room(document.pages[0], frame) for document, frame in zip(framed, frames, strict=True)]
        sizes = [f"{room.width:.2f}px {max(room.height, 5 * size):.2f}px" for room in rooms]
        texts = self._laid_out([layer(front, "text", size) for front in fronts], sizes)
        for front, frame, text, room in zip(fronts, framed, texts, rooms, strict=True):
            depths = list(map(_depth, text.pages))
            fits = not (overflowing(frame) or overflowing(text) or max(depths) > room.height + _SLACK)
            overflows = [] if fits else [int(part(front, "face").attrib["data-overflow"])]
            corner = room.left * POINTS, room.top * POINTS
            filled = depths[-1] / text.pages[-1].height
            yield SetFront(self._painted(frame), self._painted(text), corner, filled, overflows)

    def card_sized(self, elements: Sequence[Element], *, tagged: bool) -> list[PaintedDocument]:
        """Backs, or feet."""
        return [
            self._painted(one, tagged=tagged)
            for one in self._laid_out(elements, [self._size] * len(elements))
        ]

    def sheet_sized(self, sides: Sequence[Element], *, on_a_background: bool) -> PaintedDocument:
        self._typesetter.main[:] = sides
        document = self._typesetter.lay_out(self._typesetter.html)
        return self._painted(document if on_a_background else without_background(document), tagged=False)

    def _laid_out(self, elements: Sequence[Element], sizes: Sequence[str]) -> list[Document]:
        """Each element as a document, on pages of its own size. One layout does for all."""
        typesetter, names = self._typesetter, {size: f"card{at}" for at, size in enumerate(sizes)}
        self._style.text = "".join(
            f"@page {name} {{ size: {size}; margin: 0; border: 0; padding: 0 }}"
            for size, name in names.items()
        )
        typesetter.main[:] = []
        for element, size in zip(elements, sizes, strict=True):
            SubElement(typesetter.main, "div", style=f"page: {names[size]}; break-before: page").append(
                element
            )
        while shrink_tables(document := typesetter.lay_out(typesetter.html)):
            pass
        typesetter.note_lost_text(document)
        holders, pages = set(typesetter.main), without_margins(without_background(document)).pages

        def holder(page: Page) -> object:
            return next(box.element for box in within(page._page_box) if box.element in holders)

        return [document.copy(its) for _, its in groupby(pages, holder)]

    def _painted(self, document: Document, *, tagged: bool = True) -> PaintedDocument:
        document.fonts = self.fonts
        return paint(document, tagged=tagged)


def layer(front: Element, name: str, size: float | None = None) -> Element:
    """A copy of a front with only its `frame`, its `text` or its `foot`."""
    face, text = part(front, "face"), part(front, "text")
    copy = Element(front.tag, front.attrib | {"data-layer": name})
    if name == "foot":
        copy.extend(deepcopy(child) for child in front if child is not face)
    elif name == "text":
        SubElement(copy, face.tag, face.attrib).append(deepcopy(text))
    else:
        heading = (deepcopy(child) for child in face if child is not text)
        SubElement(copy, face.tag, face.attrib).extend([*heading, Element(text.tag, text.attrib)])
    if size:
        add_style(copy, f"font-size:{size}pt")
    return copy


def part(element: Element, name: str) -> Element:
    """The first element inside this one that has the class `name`."""
    return next(inner for inner in element.iter() if name in inner.get("class", "").split())


def _room(page: Page, frame: Element) -> TextRoom:
    face, text = (
        next(box for box in within(page._page_box) if box.element is part(frame, name))
        for name in ("face", "text")
    )
    top = text.content_box_y()
    return TextRoom(text.position_x, top, text.margin_width(), face.content_box_y() + face.height - top)


def _depth(page: Page) -> float:
    """How far down its lowest line or picture reaches. Its blocks are stretched to the foot of the page."""
    boxes = (box for box in within(page._page_box) if isinstance(box, LineBox | ReplacedBox))
    return float(max((box.position_y + box.height for box in boxes), default=0))
