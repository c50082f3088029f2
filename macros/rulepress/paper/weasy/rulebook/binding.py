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

from ...formats import Format, folded_order
from ...job import Printed
from ..preview import preview
from .fonts import merged
from .leaves import POINTS, Leaf, Painted
from .pagination import Placed
from .sides import Area, Embedder, Laid, Side
from .structure import Structure

_TO_THE_SPINE = 0.7  # of the width that the paper has to spare


class _Page(NamedTuple):
    """A page of the book: where it is on its side, and whether it is a right-hand one."""

    side: Side
    area: Area
    bleed: float
    on_the_right: bool

    def lay(self, leaf: Leaf, lift: float = 0, *, centred: bool = False, artifact: bool = False) -> Laid:
        left, bottom, width, height = self.area
        turned = leaf.width > leaf.height
        across, up = (leaf.height, leaf.width) if turned else (leaf.width, leaf.height)
        # A game's own styles may ask for a page that is larger than the paper.
        scale = min(1, (width + 2 * self.bleed) / across, (height + 2 * self.bleed) / up)
        before = 0.5 if centred else _TO_THE_SPINE if self.on_the_right else 1 - _TO_THE_SPINE
        x, y = left + (width - across * scale) * before, bottom + (height - up * scale) / 2 + lift * POINTS
        upright = Matrix(0, 1, -1, 0, across, 0) if turned else Matrix()
        clip = Area(left - self.bleed, bottom - self.bleed, width + 2 * self.bleed, height + 2 * self.bleed)
        return self.side.lay(leaf, upright @ Matrix(scale, 0, 0, scale, x, y), clip, artifact=artifact)


def bind(
    book: Sequence[Placed], margins: Painted, font_files: Mapping[str, bytes], on: Format, bleed: float
) -> Printed:
    """`margins` has a leaf for each page. A booklet is printed at home, and gets no `bleed`."""
    pdf = pydyf.PDF()
    uses = (use for painted in (margins, *(placed.painted for placed in book)) for use in painted.fonts)
    pdf.add_object(
        fonts := build_fonts_dictionary(pdf, merged(uses, font_files), True, True, DEFAULT_OPTIONS)
    )
    page_of: dict[str, int] = {}
    for painted, first_page, _ in book:
        for number, leaf in enumerate(painted.leaves, first_page + 1):
            page_of |= {anchor: number for anchor in leaf.anchors if anchor not in page_of}
    sides, pages = _sides(Embedder(pdf, fonts, page_of), margins, on, 0 if on.folded else bleed)
    for index, leaf in enumerate(margins.leaves):
        pages[index].lay(leaf, artifact=True)
    laid = [
        [
            pages[index].lay(leaf, lift * (index == first_page), centred=index == 0)
            for index, leaf in enumerate(painted.leaves, first_page)
        ]
        for painted, first_page, lift in book
    ]
    Structure(pdf, sides, page_of).write(
        (one.painted.tag, leaves) for one, leaves in zip(book, laid, strict=True)
    )
    leaves = list(zip((leaf for one in book for leaf in one.painted.leaves), chain(*laid), strict=True))
    _name_anchors(pdf, leaves)
    add_outlines(pdf, _bookmarks(leaves))
    _describe(pdf, margins, on)
    pdf.write(file := BytesIO(), compress=True)
    return Printed(file.getvalue(), len(sides), preview(file.getvalue()))


def _sides(
    embedder: Embedder, margins: Painted, on: Format, bleed: float
) -> tuple[list[Side], dict[int, _Page]]:
    """The sides of the sheets, and the book's pages by their index."""
    count, (width, height), mirrored = len(margins.leaves), on.page, margins.right_to_left
    sides, pages = [], {}
    for indices in folded_order(count) if on.folded else [(index,) for index in range(count)]:
        sides.append(side := Side(embedder, *on.sheet, bleed))
        for position, index in enumerate(reversed(indices) if mirrored else indices):
            area = Area(bleed + position * width, bleed, width, height)
            pages[index] = _Page(side, area, bleed, on_the_right=index % 2 == mirrored)
    return sides, pages


def _name_anchors(pdf: pydyf.PDF, leaves: Sequence[tuple[Leaf, Laid]]) -> None:
    first = {
        name: laid.destination(at) for leaf, laid in reversed(leaves) for name, at in leaf.anchors.items()
    }
    # Viewers search the names as the PDF spells them, which is UTF-16 unless they are ASCII.
    ordered = sorted(
        first, key=lambda name: name.encode() if name.isascii() else f"\ufeff{name}".encode("utf-16-be")
    )
    names = pydyf.Array([item for name in ordered for item in (pydyf.String(name), first[name])])
    pdf.catalog["Names"] = pydyf.Dictionary({"Dests": pydyf.Dictionary({"Names": names})})


def _bookmarks(leaves: Sequence[tuple[Leaf, Laid]]) -> list[Any]:
    """As the tree that WeasyPrint writes."""
    open_ones: list[tuple[int, list[Any]]] = [(0, [])]
    for leaf, laid in leaves:
        for level, title, place, state in leaf.bookmarks:
            while open_ones[-1][0] >= level:
                open_ones.pop()
            under: list[Any] = []
            open_ones[-1][1].append(
                (title, (laid.side.index, *laid.matrix.transform_point(*place)), under, state)
            )
            open_ones.append((level, under))
    return open_ones[0][1]


def _describe(pdf: pydyf.PDF, margins: Painted, on: Format) -> None:
    for name, text in margins.metadata.items():
        (pdf.catalog if name == "Lang" else pdf.info)[name] = pydyf.String(text)
    preferences = pydyf.Dictionary({"DisplayDocTitle": "true"})
    if margins.right_to_left:
        preferences["Direction"] = "/R2L"
    if on.folded:
        preferences.update(Duplex="/DuplexFlipShortEdge", PrintScaling="/None")
    pdf.catalog["ViewerPreferences"] = preferences
