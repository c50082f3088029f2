"""Deal the chapters' leaves to the pages of the book.

A chapter starts a new page, unless the last one would then stay mostly empty: it is then laid out to start
part of the way down, and its first leaf lies over that page.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ...job import Chapter
from .leaves import Painted
from .painter import Painter, RunningHead

FULL_ENOUGH = 0.6  # of a page

_STEPS = 12  # to a page. A chapter is laid out to start on one, so that a small edit seldom moves the next.


class Placed(NamedTuple):
    painted: Painted
    first_page: int  # the index of the page that its first leaf is on
    lift: float = 0  # how far that leaf is moved up, in CSS pixels, to follow the chapter before


class Pagination:
    def __init__(self, painter: Painter, pages_before: int) -> None:
        self._painter = painter
        self._placed: list[Placed] = []
        self._heads = [RunningHead("cover")] * pages_before
        self._page_of: dict[str, int] = {}

    def add(self, chapter: Chapter) -> None:
        taken, top = (0, 0) if chapter.new_page else self._start()
        painted = self._painter.chapter(chapter, top, self._page_of)
        first_page = len(self._heads) - bool(top)
        self._placed.append(Placed(painted, first_page, top - taken))
        started = False
        for page, leaf in enumerate(painted.leaves, first_page):
            if page == len(self._heads):
                self._heads.append(RunningHead("text" if started else "opening", chapter.part, chapter.title))
            started |= bool(leaf.marks)
            for anchor in leaf.anchors:
                self._page_of.setdefault(anchor, page + 1)

    def running_heads(self) -> list[RunningHead]:
        return self._heads

    def with_covers(self, covers: Sequence[Painted]) -> list[Placed]:
        """The whole book, in order. Only the last of the covers may have several leaves."""
        return [*(Placed(cover, page) for page, cover in enumerate(covers)), *self._placed]

    def _start(self) -> tuple[float, float]:
        """How much of the last page is taken, and the next step below that; zeros for a new page."""
        if not self._placed:
            return 0, 0
        last, _, lift = self._placed[-1]
        taken, step = last.used - lift * (len(last.leaves) == 1), last.room / _STEPS
        if taken >= FULL_ENOUGH * last.room or last.leaves[-1].width > last.leaves[-1].height:
            return 0, 0
        return taken, max(1, ceil(taken / step)) * step
