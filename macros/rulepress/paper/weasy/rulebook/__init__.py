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
from .painter import Painter


def print_rulebook(
    job: RulebookJob, formats: Sequence[PaperFormat], cache: PdfCache, advance: Callable[[float], None]
) -> JobResult:
    """Print a rulebook in each format, or with none only cache it. `advance` is told the share done."""
    painter, done, size = Painter(job, cache), 0, job.size
    cover = painter.cover()
    pagination = Pagination(painter, pages_before=bool(job.picture) + len(cover.pages))
    for chapter in job.chapters:
        pagination.add(chapter)
        done += len(chapter.html)
        advance(0.9 * done / size)
    if not formats:
        return JobResult({}, painter.report)
    margins = painter.margins(pagination.running_heads())
    pictures = {one: [painter.picture(one)] if job.picture else [] for one in formats}
    if painter.report.failed:
        return JobResult({}, painter.report)
    printed = {
        one: bind(
            pagination.with_covers([*pictures[one], cover]), margins, painter.font_files, one, job.bleed
        )
        for one in formats
    }
    return JobResult(printed, painter.report)
