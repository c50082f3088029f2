"""Decide on which page of the book each chapter starts.

A chapter starts a new page, unless the last one would then stay mostly empty: it is then laid out to start
part of the way down, and its first page lies over that one.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ...formats import PageLayout
from ...job import Chapter
from .painted import PaintedDocument
from .painter import Painter, RunningHead

FULL_ENOUGH = 0.6  # of a page
NEARLY_FULL = 0.9

_STEPS = 12  # to a page. A chapter is laid out to start on one, so that a small edit seldom moves the next.
_BLANK = RunningHead("cover")


class PlacedDocument(NamedTuple):
    """A painted chapter or cover, and where it starts in the book."""

    painted: PaintedDocument
    first_page: int  # the index in the book of its first page
    lift: float = 0  # how far that page is moved up, in CSS pixels, to follow the chapter before


class Pagination:
    """The book so far: chapters are added in order, and painted to start where the last one ended."""

    def __init__(self, painter: Painter, layout: PageLayout, pages_before: int) -> None:
        self._painter, self._layout = painter, layout
        self._placed: list[PlacedDocument] = []
        self._heads = [_BLANK] * pages_before
        self._page_of: dict[str, int] = {}

    def add(self, chapter: Chapter) -> None:
        taken, top = (
            (0, 0) if chapter.new_page else self._start(NEARLY_FULL if chapter.runs_on else FULL_ENOUGH)
        )
        if chapter.on_the_right and len(self._heads) % 2:
            self._heads.append(_BLANK)
        painted = self._painter.chapter(chapter, top, self._page_of)
        first_page = len(self._heads) - bool(top)
        self._placed.append(PlacedDocument(painted, first_page, top - taken))
        started, title = chapter.runs_on, chapter.title
        for index, page in enumerate(painted.pages, first_page):
            titles = [text for anchor, text in chapter.headings if anchor in page.anchors] or [title]
            if index == len(self._heads):
                kind = "cover" if page.is_picture else "text" if started else "opening"
                self._heads.append(RunningHead(kind, chapter.part, titles[0]))
            started, title = started or bool(page.marks), titles[-1]
            for anchor in page.anchors:
                self._page_of.setdefault(anchor, index + 1)

    def running_heads(self) -> list[RunningHead]:
        """Those of each page. A print shop wants an even number of pages, so a blank one may follow."""
        return [*self._heads, _BLANK] if self._layout.for_a_shop and len(self._heads) % 2 else self._heads

    def with_covers(self, covers: Sequence[PaintedDocument]) -> list[PlacedDocument]:
        """The whole book, in order. Only the last of the covers may have several pages."""
        return [*(PlacedDocument(cover, index) for index, cover in enumerate(covers)), *self._placed]

    def _start(self, full: float) -> tuple[float, float]:
        """How much of the last page is taken, and the next step below that; zeros for a new page."""
        if not self._placed:
            return 0, 0
        last, _, lift = self._placed[-1]
        taken, step = last.used - (0 if last.pages[1:] else lift), last.room / _STEPS
        page = last.pages[-1]
        if taken >= full * last.room or page.is_picture or self._layout.turns(page.width, page.height):
            return 0, 0
        return taken, max(1, ceil(taken / step)) * step
