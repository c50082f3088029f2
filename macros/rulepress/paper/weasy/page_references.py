"""Page references: room is left for each when its chapter is painted, and filled when the book is bound.

An element with `data-page-of="ANCHOR"` holds one piece of text, such as `(p. 00)`, whose zeros stand for the
number. So a chapter need not be laid out again when the pages that it refers to move.
"""

import re
from typing import Any, NamedTuple
from unicodedata import bidirectional

import pydyf
from weasyprint.draw import text as drawing
from weasyprint.matrix import Matrix
from weasyprint.text.line_break import split_first_line

from .boxes import Box

_FONT = ("font_family", "font_size", "font_style", "font_weight", "font_variant_numeric", "letter_spacing")


class Glyphs(NamedTuple):
    """The PDF operators that draw a piece of text, with its width and its length."""

    operators: bytes
    width: float
    letters: int


class PageReference(NamedTuple):
    """The room left for a page number, with the glyphs to fill it.

    It stands in a painted page's operators as `PageMarks.REFERENCE`, followed by its index.
    """

    anchor: str
    left: float
    baseline: float
    room: float
    right_to_left: bool
    before: Glyphs
    digits: tuple[Glyphs, ...]
    after: Glyphs

    def filled(self, number: int | None) -> bytes:
        """The operators that draw this number. A long one is squeezed.

        A short one keeps to the end of a column. In a sentence it is spaced out, so as to leave no gap.
        """
        if number is None:
            return b""
        pieces = [self.before, *(self.digits[int(digit)] for digit in str(number)), self.after]
        width = sum(piece.width for piece in pieces)
        spare = max(0, self.room - width)
        spacing = spare / sum(piece.letters for piece in pieces) if self.before.letters else 0
        left = self.left if self.right_to_left or spacing else self.left + spare
        place = f"{spacing:.3f} Tc {min(1, self.room / width):.3f} 0 0 -1 {left:.3f} {self.baseline:.3f} Tm"
        return b"\n".join([b"BT", place.encode(), *(piece.operators for piece in pieces), b"0 Tc ET"])


class PageMarks(dict[Box, Any]):
    """What WeasyPrint notes of each box that it paints on a page, and the page references left there."""

    REFERENCE = b"%reference "

    def __init__(self, glyphs: dict[object, Glyphs]) -> None:
        super().__init__()
        self.references: list[PageReference] = []
        self.glyphs = glyphs  # shared by all the pages that share their fonts


def draw_text(stream: Any, box: Box, *rest: Any) -> None:
    """Draw text as WeasyPrint does, but leave room in place of a page reference."""
    marks, anchor = stream._tags, None if box.element is None else box.element.get("data-page-of")
    if not (anchor and isinstance(marks, PageMarks) and (zeros := re.search("0+", box.text))):
        drawing.draw_text(stream, box, *rest)
        return
    before, after = box.text[: zeros.start()], box.text[zeros.end() :]
    direction = "rtl" if any(bidirectional(letter) in ("R", "AL") for letter in box.text) else "ltr"
    font = tuple(box.style[name] for name in _FONT)

    def glyphs(text: str) -> Glyphs:
        if (font, direction, text) not in marks.glyphs:
            marks.glyphs[font, direction, text] = _glyphs(stream, box, text, direction)
        return marks.glyphs[font, direction, text]

    left, right = (after, before) if direction == "rtl" else (before, after)
    place = box.position_x, box.position_y + box.baseline, box.width, box.style["direction"] == "rtl"
    stream.set_color(box.style["color"])
    stream.stream.append(PageMarks.REFERENCE + str(len(marks.references)).encode())
    marks.references.append(
        PageReference(anchor, *place, glyphs(left), tuple(map(glyphs, "0123456789")), glyphs(right))
    )


def _glyphs(stream: Any, box: Box, text: str, direction: str) -> Glyphs:
    if not text:
        return Glyphs(b"", 0, 0)
    piece, scratch = box.copy(), stream.clone()
    piece.text, piece.style = text, box.style.copy()
    piece.style["direction"] = direction
    piece.pango_layout, _, _, width, _, _ = split_first_line(text, piece.style, None, None, 0)
    piece.pango_layout.reactivate(piece.style)
    drawing.draw_first_line(scratch, piece, "clip", "none", Matrix())
    _place, *operators = scratch.stream or [b""]
    return Glyphs(b"\n".join(map(pydyf._to_bytes, operators)), width, len(text))
