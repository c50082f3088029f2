"""Bind painted chapters into a PDF on one paper: a page on each side, or two for a booklet."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from itertools import chain
from typing import Any, NamedTuple

import pydyf
from weasyprint import DEFAULT_OPTIONS
from weasyprint.matrix import Matrix
from weasyprint.pdf.anchors import add_outlines
from weasyprint.pdf.fonts import build_fonts_dictionary

from ...formats import MM, PaperFormat, folded_order
from ...job import Printed, Proof
from ..preview import preview
from .fonts import merged
from .pagination import PlacedDocument
from .painted import POINTS, PaintedDocument, PaintedPage
from .sides import Embedder, Placement, Rectangle, SheetSide
from .tag_writer import TagWriter

_TO_THE_SPINE = 0.7  # of the width that the paper has to spare


class _PageSlot(NamedTuple):
    """Where a page of the book goes: its area on a side of a sheet, and whether it is a right-hand page."""

    side: SheetSide
    area: Rectangle
    on: PaperFormat
    on_the_right: bool

    def cover_with(self, page: PaintedPage, *, artifact: bool = False) -> Placement:
        """Put a picture or a background in the very middle, where it reaches over every edge."""
        left, bottom, width, height = self.area
        middle = Matrix(e=left + (width - page.width) / 2, f=bottom + (height - page.height) / 2)
        return self.side.place(page, middle, self._with_bleed, artifact=artifact)

    def place(
        self, page: PaintedPage, lift: float = 0, *, centred: bool = False, artifact: bool = False
    ) -> Placement:
        """Put a painted page here: upright, clear of the gutter, and moved up by `lift` CSS pixels."""
        if page.is_picture:
            return self.cover_with(page)
        (left, bottom, width, height), gutter = self.area, self.on.gutter * MM
        left, width = left + (gutter if self.on_the_right else 0), width - gutter
        turned = self.on.layout.turns(page.width, page.height)
        across, up = (page.height, page.width) if turned else (page.width, page.height)
        # A game's own styles may ask for a page that is larger than the paper.
        scale = min(1, width / across, height / up)
        before = 0.5 if centred else _TO_THE_SPINE if self.on_the_right else 1 - _TO_THE_SPINE
        x, y = left + (width - across * scale) * before, bottom + (height - up * scale) / 2 + lift * POINTS
        upright = Matrix(0, 1, -1, 0, across, 0) if turned else Matrix()
        matrix = upright @ Matrix(scale, 0, 0, scale, x, y)
        return self.side.place(page, matrix, self._with_bleed, artifact=artifact)

    @property
    def _with_bleed(self) -> Rectangle:
        (left, bottom, width, height), bleed = self.area, self.on.bleed * MM
        return Rectangle(left - bleed, bottom - bleed, width + 2 * bleed, height + 2 * bleed)


def bind(
    book: Sequence[PlacedDocument],
    margins: PaintedDocument,
    backgrounds: PaintedDocument | None,
    font_files: Mapping[str, bytes],
    on: PaperFormat,
) -> Proof:
    """Write the book as a PDF. `margins` has a page for each of the book's, as `backgrounds` may."""
    pdf = pydyf.PDF()
    uses = (use for painted in (margins, *(placed.painted for placed in book)) for use in painted.fonts)
    pdf.add_object(
        fonts := build_fonts_dictionary(pdf, merged(uses, font_files), True, True, DEFAULT_OPTIONS)
    )
    page_of: dict[str, int] = {}
    for painted, first_page, _ in book:
        for number, page in enumerate(painted.pages, first_page + 1):
            page_of |= {anchor: number for anchor in page.anchors if anchor not in page_of}
    sides, slots = _sides(Embedder(pdf, fonts, page_of), margins, on)
    for index, page in enumerate(backgrounds.pages if backgrounds else ()):
        slots[index].cover_with(page, artifact=True)
    for index, page in enumerate(margins.pages):
        slots[index].place(page, artifact=True)
    placements = [
        [
            slots[index].place(page, lift if index == first_page else 0, centred=index == 0)
            for index, page in enumerate(painted.pages, first_page)
        ]
        for painted, first_page, lift in book
    ]
    TagWriter(pdf, sides, None if on.for_a_shop else page_of).write(
        (one.painted.tag, its) for one, its in zip(book, placements, strict=True)
    )
    placed_pages = list(
        zip((page for one in book for page in one.painted.pages), chain(*placements), strict=True)
    )
    _name_anchors(pdf, placed_pages)
    if on.shop is None or on.shop.takes_bookmarks:
        add_outlines(pdf, _bookmarks(placed_pages))
    describe(pdf, margins, on)
    pdf.write(file := BytesIO(), compress=True)
    parts = [*(placed.painted for placed in book), *filter(None, [backgrounds])]
    coarse = tuple(picture for part in parts for picture in part.coarse)
    return Proof(Printed(file.getvalue(), len(sides), preview(file.getvalue())), coarse)


def _sides(
    embedder: Embedder, margins: PaintedDocument, on: PaperFormat
) -> tuple[list[SheetSide], dict[int, _PageSlot]]:
    """The sides of the sheets, and the slot of each of the book's pages, by its index."""
    count, (width, height), mirrored = len(margins.pages), on.page, margins.right_to_left
    sides, slots, bleed = [], {}, on.bleed * MM
    for indices in folded_order(count) if on.folded else [(index,) for index in range(count)]:
        left, right = (length * MM for length in on.bleeds(on_the_right=indices[0] % 2 == mirrored))
        trim = Rectangle(left, bleed, *on.sheet)
        sides.append(side := SheetSide(embedder, left + trim.width + right, trim.height + 2 * bleed, trim))
        for position, index in enumerate(reversed(indices) if mirrored else indices):
            area = Rectangle(left + position * width, bleed, width, height)
            slots[index] = _PageSlot(side, area, on, on_the_right=index % 2 == mirrored)
    return sides, slots


def _name_anchors(pdf: pydyf.PDF, pages: Sequence[tuple[PaintedPage, Placement]]) -> None:
    """Write the table of named destinations that links lead to."""
    first = {
        name: placement.destination(at)
        for page, placement in reversed(pages)
        for name, at in page.anchors.items()
    }
    # Viewers search the names as the PDF spells them, which is UTF-16 unless they are ASCII.
    ordered = sorted(
        first, key=lambda name: name.encode() if name.isascii() else f"\ufeff{name}".encode("utf-16-be")
    )
    names = pydyf.Array([item for name in ordered for item in (pydyf.String(name), first[name])])
    pdf.catalog["Names"] = pydyf.Dictionary({"Dests": pydyf.Dictionary({"Names": names})})


def _bookmarks(pages: Sequence[tuple[PaintedPage, Placement]]) -> list[Any]:
    """The bookmarks of all pages, as the tree that WeasyPrint writes."""
    open_ones: list[tuple[int, list[Any]]] = [(0, [])]
    for page, placement in pages:
        for level, title, place, state in page.bookmarks:
            while open_ones[-1][0] >= level:
                open_ones.pop()
            under: list[Any] = []
            open_ones[-1][1].append(
                (title, (placement.side.index, *placement.matrix.transform_point(*place)), under, state)
            )
            open_ones.append((level, under))
    return open_ones[0][1]


def describe(pdf: pydyf.PDF, margins: PaintedDocument, on: PaperFormat) -> None:
    """Write the PDF's title and language, and how viewers should show and print it."""
    for name, text in margins.metadata.items():
        (pdf.catalog if name == "Lang" else pdf.info)[name] = pydyf.String(text)
    preferences = pydyf.Dictionary({"DisplayDocTitle": "true"})
    if margins.right_to_left:
        preferences["Direction"] = "/R2L"
    if on.folded:
        preferences.update(Duplex="/DuplexFlipShortEdge", PrintScaling="/None")
    pdf.catalog["ViewerPreferences"] = preferences
