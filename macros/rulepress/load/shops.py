"""What print-on-demand shops ask of a paperback. They give their figures in inches."""

from typing import NamedTuple

INCH = 25.4  # mm
BLEED = 0.125 * INCH


class Shop(NamedTuple):
    """One shop's rules. Its fields are in inches, and its methods answer in millimetres."""

    name: str
    fewest_pages: int
    inner_margins: tuple[tuple[int, float], ...]  # each for a book of up to so many pages
    page_thickness: float
    cover_thickness: float
    lettered_from: int  # the pages that a spine needs, to have text
    barcode_top: float  # above the foot of the back cover
    bleeds_at_the_spine: bool = True
    takes_bookmarks: bool = True
    trims: tuple[tuple[float, float], tuple[float, float]] | None = None  # the smallest and the largest

    @property
    def most_pages(self) -> int:
        return self.inner_margins[-1][0]

    def inner_margin(self, pages: int) -> float:
        pages = min(pages, self.most_pages)
        return INCH * next(margin for most, margin in self.inner_margins if pages <= most)

    def spine(self, pages: int) -> float:
        return INCH * (pages * self.page_thickness + self.cover_thickness)


SHOPS = {
    "lulu": Shop(
        "Lulu",
        fewest_pages=32,
        inner_margins=((60, 0.5), (150, 0.625), (400, 1), (600, 1.125), (800, 1.25)),
        page_thickness=1 / 444,
        cover_thickness=0.06,
        lettered_from=81,
        barcode_top=0.375 + 1.25,
    ),
    "kdp": Shop(
        "KDP",
        fewest_pages=24,
        inner_margins=((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)),
        page_thickness=0.002252,
        cover_thickness=0,
        lettered_from=79,
        barcode_top=0.25 + 1.2,
        bleeds_at_the_spine=False,
        takes_bookmarks=False,
        trims=((4, 6), (8.5, 11.7)),
    ),
}
