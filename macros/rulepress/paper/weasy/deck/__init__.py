"""Print a deck of cards, with each card's text laid out once.

The document comes as a list of `.item`s, each a front and its back, after the `.margins` of a sheet. A front
is painted in layers: its frame, its text, and the small print at its foot. The text runs over as many little
pages as it needs, and `sheets` places each in a copy of the frame. What cards share is painted once.
"""

from collections.abc import Sequence

from ...formats import PaperFormat
from ...imposition import CardGrid
from ...job import JobResult, SingleJob
from ..typesetter import Typesetter
from .layers import LayerPainter
from .setting import dealt_cards
from .sheets import bind_deck, sheet_margins


def print_deck(job: SingleJob, grid: CardGrid, formats: Sequence[PaperFormat]) -> JobResult:
    """Lay a deck out once, and write it on each paper."""
    with Typesetter(job.html, job.resources) as typesetter:
        margins, *items = typesetter.main
        painter = LayerPainter(typesetter, grid)
        cards = dealt_cards(painter, items)
        around = sheet_margins(painter, margins, grid, len(cards))
    if typesetter.report.failed:
        return JobResult({}, typesetter.report)
    return JobResult(
        {on: bind_deck(cards, around, grid, painter.fonts, on) for on in formats}, typesetter.report
    )
