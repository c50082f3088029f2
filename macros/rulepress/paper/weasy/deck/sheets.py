"""Deal painted cards out on sheets of paper, with their backs behind them."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from io import BytesIO
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pydyf
from weasyprint import DEFAULT_OPTIONS
from weasyprint.matrix import Matrix
from weasyprint.pdf.fonts import Font, build_fonts_dictionary

from ...formats import MM, PaperFormat
from ...imposition import AREA_HEIGHT, AREA_WIDTH, CardGrid
from ...job import Printed, Proof
from ..preview import preview
from ..rulebook.binding import describe
from ..rulebook.fonts import merged, use_of
from ..rulebook.painted import PaintedDocument, PaintedPage, StructureTag
from ..rulebook.sides import Embedder, Placement, Rectangle, SheetSide
from ..rulebook.tag_writer import TagWriter
from .layers import LayerPainter, part
from .setting import DealtCard

_SVG = "{http://www.w3.org/2000/svg}"


class SheetMargins(NamedTuple):
    """What is printed around the cards."""

    ground: PaintedDocument  # the background of a sheet's front, and of its back
    marks: PaintedDocument  # the crop marks and the instructions: of a full sheet, and of the last
    numbers: PaintedDocument  # a page for each sheet


def sheet_margins(painter: LayerPainter, margins: Element, grid: CardGrid, cards: int) -> SheetMargins:
    """Paint the margins of the sheets that so many cards take."""
    full_sheets, left = divmod(cards - 1, grid.capacity)
    margins.remove(label := part(margins, "sheet-number"))

    def marked(count: int) -> Element:
        copy = deepcopy(margins)
        next(copy.iter(f"{_SVG}path")).set("d", grid.crop_marks(count))
        return _side(copy)

    def numbered(number: int) -> Element:
        copy = deepcopy(label)
        copy.text = (label.text or "").replace("#number", str(number)).replace("#count", str(full_sheets + 1))
        return _side(copy)

    return SheetMargins(
        painter.sheet_sized([_side(), _side()], on_a_background=True),
        painter.sheet_sized([marked(grid.capacity), marked(left + 1)], on_a_background=False),
        painter.sheet_sized([numbered(sheet + 1) for sheet in range(full_sheets + 1)], on_a_background=False),
    )


def _side(*children: Element) -> Element:
    side = Element("section", {"class": "side"})
    side.extend(children)
    return side


def bind_deck(
    cards: Sequence[DealtCard],
    margins: SheetMargins,
    grid: CardGrid,
    fonts: Mapping[str, Font],
    on: PaperFormat,
) -> Proof:
    """Write the deck as a PDF."""
    pdf, files = pydyf.PDF(), {name: font.file_content for name, font in fonts.items()}
    used = build_fonts_dictionary(
        pdf, merged(map(use_of, fonts.values()), files), True, True, DEFAULT_OPTIONS
    )
    pdf.add_object(used)
    embedder = Embedder(pdf, used, {})
    sides: list[SheetSide] = []
    tagged: list[tuple[StructureTag, list[Placement]]] = []
    for sheet, number in enumerate(margins.numbers.pages):
        front, back = (_CardSide(embedder, grid, on) for _ in range(2))
        sides += front.side, back.side
        front.centre(margins.ground.pages[0])
        back.centre(margins.ground.pages[1])
        for index, card in enumerate(cards[sheet * grid.capacity : (sheet + 1) * grid.capacity]):
            (frame, text, corner, *_), at = card.front, grid.front(index)
            tagged.append((frame.tag, [front.place(frame.pages[0], at)]))
            if not card.piece:  # a text has one tag, however many cards it runs over
                pieces: list[Placement] = []
                tagged.append((text.tag, pieces))
            pieces.append(front.place(text.pages[card.piece], at, corner))
            tagged.append((card.foot.tag, [front.place(card.foot.pages[0], at)]))
            back.place(card.back.pages[0], grid.back(index), artifact=True)
        front.centre(margins.marks.pages[-1 if number is margins.numbers.pages[-1] else 0])
        front.centre(number)
    TagWriter(pdf, sides, ()).write(tagged)
    describe(pdf, margins.marks, on)
    pdf.write(file := BytesIO(), compress=True)
    return Proof(Printed(file.getvalue(), len(sides), preview(file.getvalue())))


class _CardSide:
    """One side of a sheet, with the cards' area in its very middle."""

    def __init__(self, embedder: Embedder, grid: CardGrid, on: PaperFormat) -> None:
        self._grid, self._paper = grid, Rectangle(0, 0, *on.sheet)
        self.side = SheetSide(embedder, *on.sheet, self._paper)

    def centre(self, page: PaintedPage) -> None:
        middle = Matrix(e=(self._paper.width - page.width) / 2, f=(self._paper.height - page.height) / 2)
        self.side.place(page, middle, self._paper, artifact=True)

    def place(
        self,
        page: PaintedPage,
        at: tuple[float, float],
        corner: tuple[float, float] = (0, 0),
        *,
        artifact: bool = False,
    ) -> Placement:
        """Put a layer on the card that stands `at` these millimetres, from a `corner` in points."""
        width, height, bleed = (length * MM for length in self._grid)
        left = (self._paper.width - AREA_WIDTH * MM) / 2 + at[0] * MM - bleed
        top = (self._paper.height + AREA_HEIGHT * MM) / 2 - at[1] * MM + bleed
        card = Rectangle(left, top - height - 2 * bleed, width + 2 * bleed, height + 2 * bleed)
        return self.side.place(
            page, Matrix(e=left + corner[0], f=top - corner[1] - page.height), card, artifact=artifact
        )
