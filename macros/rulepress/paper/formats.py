"""The papers that PDFs come on, and the pages that are laid out for them."""

from typing import NamedTuple

from rulepress.load.papers import NAMED, paper_size
from rulepress.load.shops import Shop

MM = 72 / 25.4  # points
DOTS_PER_INCH = 300
SAFETY = 13  # mm inside the trim, where a print shop wants no text


class PageLayout(NamedTuple):
    """The page that text is laid out on, in millimetres. Papers of nearly one size share a layout."""

    width: float  # without the gutter, which is added as the pages are bound
    height: float
    top: float
    side: float
    bottom: float
    picture: tuple[float, float]  # the size of a picture that covers any of its papers, bleed included
    for_a_shop: bool = False  # if so, all text stays clear of the trim

    @property
    def narrow(self) -> bool:
        """Whether it is well under the width of A4."""
        return self.width < 175

    @property
    def name(self) -> str:
        return f"{self.width:.0f}x{self.height:.0f}{'-shop' if self.for_a_shop else ''}"

    def turns(self, width: float, height: float) -> bool:
        """Whether a page of this size lies across the paper, as one for a wide table does."""
        return width > height and self.width <= self.height

    @property
    def default_css(self) -> str:
        """Its margins and measures, which a game's style may change."""
        scale = min(self.width / SHEET.width, self.height / SHEET.height)
        return (
            f"{self._margins('')}"
            f":root {{ --rp-cover-type: {10 * scale:.2f}pt;"
            f" --rp-small-type: {min(10, max(9, self.width / 15.5)):.1f}pt;"
            f" --rp-page-height: {self.height:g}mm; --rp-picture-height: {self.picture[1] - 0.01:g}mm;"
            f" --rp-text-height: {self.height - self.top - self.bottom:g}mm }}"
        )

    @property
    def final_css(self) -> str:
        """What comes after a game's style: the sizes of its pages, and the margins that a shop needs."""
        return (
            f"@page {{ size: {self.width:.3f}mm {self.height:.3f}mm }}"
            f"@page sideways {{ size: {self.height:g}mm {self.width:g}mm }}"
            f"{self._margins('!important') if self.for_a_shop else ''}"
            f"@page picture {{ size: {self.picture[0]:g}mm {self.picture[1]:g}mm; margin: 0 !important }}"
        )

    def _margins(self, priority: str) -> str:
        top, side, bottom = self.top, self.side, self.bottom
        return (
            f"@page {{ margin: {top:g}mm {side:g}mm {bottom:g}mm {priority} }}"
            f"@page sideways {{ margin: {side:g}mm {top:g}mm {side:g}mm {bottom:g}mm {priority} }}"
        )


# For what is not bound. It is as wide as A4 and as tall as Letter.
SHEET = PageLayout(210, 279.4, 10, 12, 15, picture=(210, 279.4))

_WHOLE = PageLayout(210, 279.4, 18, 17, 17, picture=(215.9, 297))  # for A4 and Letter
_HALF = PageLayout(139.7, 210, 15, 11, 15, picture=(148.5, 215.9))  # for their halves


class PaperFormat(NamedTuple):
    """A paper, with one page on each side or, if it is `folded`, two. Its own lengths are millimetres."""

    paper: str
    folded: bool = False
    bleed: float = 0
    gutter: float = 0
    for_a_shop: bool = False
    shop: Shop | None = None  # if the game names one
    spine: float | None = None  # if it is a cover: the back, the spine and the front share a sheet

    @property
    def sheet(self) -> tuple[float, float]:
        """The width and height of the paper in points, as it goes through the printer."""
        width, height = (round(side * MM, 3) for side in paper_size(self.paper))
        if self.spine is not None:
            return round(2 * width + self.spine * MM, 3), height
        return (height, width) if self.folded else (width, height)

    @property
    def page(self) -> tuple[float, float]:
        """The width and height of one page of the book, in points."""
        width, height = self.sheet
        return width / 2 if self.folded else width, height

    def bleeds(self, *, on_the_right: bool) -> tuple[float, float]:
        """The bleed to the left and to the right of a page."""
        inner = self.bleed if self.shop is None or self.shop.bleeds_at_the_spine else 0
        return (inner, self.bleed) if on_the_right else (self.bleed, inner)

    @property
    def layout(self) -> PageLayout:
        """The layout of a rulebook's pages on this paper, or that of a cover's one page."""
        if self.spine is not None:
            width, height = (side / MM + 2 * self.bleed for side in self.sheet)
            return PageLayout(width, height, 0, 0, 0, (width, height), for_a_shop=True)
        if self.paper in NAMED and not self.for_a_shop:
            bare = _HALF if self.folded or self.paper in ("a5", "half-letter") else _WHOLE
        else:
            width, height = size = paper_size(self.paper)
            side = min(18, max(SAFETY + 1, round(width / 10)))
            # The head and the foot hold a running head and a page number, clear of the trim.
            bare = PageLayout(width, height, SAFETY + 9, side, SAFETY + 10, size, self.for_a_shop)
        across, down = (side + 2 * self.bleed for side in bare.picture)
        return bare._replace(width=bare.width - self.gutter, picture=(across, down))


def folded_order(pages: int) -> list[tuple[int, int]]:
    """The indices of the two pages on each side of a booklet, outer sheet first. Some may be past its end."""
    last = -(-pages // 4) * 4 - 1
    return [(side, last - side) if side % 2 else (last - side, side) for side in range((last + 1) // 2)]
