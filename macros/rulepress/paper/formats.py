"""The papers that PDFs come on. Lengths are points."""

from typing import NamedTuple

MM = 72 / 25.4

_SIZES = {"a4": (595.276, 841.89), "letter": (612, 792), "a5": (419.528, 595.276), "half-letter": (396, 612)}


class PaperFormat(NamedTuple):
    """A paper, with one page on each side or, if it is `folded`, two."""

    paper: str
    folded: bool = False

    @property
    def sheet(self) -> tuple[float, float]:
        """The width and height of the paper, as it goes through the printer."""
        width, height = _SIZES[self.paper]
        return (height, width) if self.folded else (width, height)

    @property
    def page(self) -> tuple[float, float]:
        """The width and height of one page of the book."""
        width, height = self.sheet
        return width / 2 if self.folded else width, height

    @property
    def narrow(self) -> bool:
        """Whether its pages are half the size of A4 or Letter."""
        return self.folded or self.paper in ("a5", "half-letter")


def folded_order(pages: int) -> list[tuple[int, int]]:
    """The indices of the two pages on each side of a booklet, outer sheet first. Some may be past its end."""
    last = -(-pages // 4) * 4 - 1
    return [(side, last - side) if side % 2 else (last - side, side) for side in range((last + 1) // 2)]
