"""Print a rulebook chapter by chapter, so that memory stays small and an edit lays out little.

Each chapter is laid out and painted on its own, into plain data (`painted`) that the cache keeps.
`pagination` gives its pages their numbers, and `binding` writes them into a PDF for each paper, with the page
references filled in.
"""

from collections.abc import Callable, Sequence

from ...formats import PaperFormat
from ...job import JobResult, RulebookJob
from ...pdf_cache import PdfCache
from .binding import bind
from .pagination import Pagination
from .painted import PaintedDocument
from .painter import PAGE_KINDS, Painter, RunningHead


def print_rulebook(
    job: RulebookJob, formats: Sequence[PaperFormat], cache: PdfCache, advance: Callable[[float], None]
) -> JobResult:
    """Print a rulebook in each format, or with none only cache it. `advance` is told the share done."""
    painter, done, size = Painter(job, cache), 0, job.size
    cover = painter.cover()
    pagination = Pagination(painter, job.layout, pages_before=bool(job.picture) + len(cover.pages))
    for chapter in job.chapters:
        pagination.add(chapter)
        done += len(chapter.html)
        advance(0.9 * done / size)
    if not formats:
        return JobResult({}, painter.report)
    heads = pagination.running_heads()
    margins = painter.margins(heads)
    backgrounds = {one: _backgrounds(painter, heads, one) for one in formats if job.resources.theme.own_style}
    pictures = {one: [painter.picture(one)] if job.picture else [] for one in formats}
    if painter.report.failed:
        return JobResult({}, painter.report)
    printed = {
        one: bind(
            pagination.with_covers([*pictures[one], cover]),
            margins,
            backgrounds.get(one),
            painter.font_files,
            one,
        )
        for one in formats
    }
    return JobResult(printed, painter.report)


def _backgrounds(painter: Painter, heads: Sequence[RunningHead], on: PaperFormat) -> PaintedDocument:
    """What lies under each page of the book."""
    painted = painter.backgrounds(on)
    indices = (2 * PAGE_KINDS.index(head.kind) + index % 2 for index, head in enumerate(heads))
    return painted._replace(pages=[painted.pages[index] for index in indices])
