"""The rulebook: a cover, the contents, the game's pages as chapters, and an index."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.book_html.context import PageContext
from rulepress.play.grammar import typeset

from .body import BookBody
from .chapters import SHORT_PAGE
from .composer import Composer
from .contents import ContentsLine, shortened
from .cover import cover, cover_picture, front_matter
from .job import Chapter, Manuscript, RulebookJob
from .links import RulebookLinks

# Chapters run on from one another, so one that grows may move the next. A fresh page after this many, and
# this much HTML, stops that from reaching the end of a long book, and lets cores share the work.
LONGEST_RUN = 15, 60_000


def rulebook(composer: Composer, book: Book, context: PageContext) -> Manuscript:
    """The book to read on a screen, or to print at home."""
    return _bound(composer, book, context, cover(composer, book, context.checked), cover_picture(composer))


def interior(composer: Composer, book: Book, context: PageContext) -> Manuscript:
    """The book for a print shop, which takes its cover apart."""
    return _bound(composer, book, context, front_matter(composer), opened=_in_an_interior)


def _in_an_interior(composer: Composer, chapter: Chapter) -> Chapter:
    """For a named shop, each chapter opens on a right-hand page. Otherwise each long one starts a page."""
    if chapter.runs_on:
        return chapter
    if composer.game.manifest.print.shop:
        return chapter._replace(new_page=True, on_the_right=True)
    return chapter._replace(new_page=chapter.new_page or len(chapter.html) > 2 * SHORT_PAGE)


def _bound(
    composer: Composer,
    book: Book,
    context: PageContext,
    front: Markup,
    picture: Markup | None = None,
    opened: Callable[[Composer, Chapter], Chapter] = lambda _, chapter: chapter,
) -> Manuscript:
    """`opened` says where a chapter starts. The first always starts a page."""
    wanted = book.game.manifest.print
    body = BookBody(composer, book, context, RulebookLinks(context.checked, book, context.language))
    lines = shortened(body.lines(wanted.contents))
    appendices = body.appendices(
        indexed=not body.lists_every_page(lines) if wanted.index is None else wanted.index
    )
    lines += (ContentsLine("chapter", 0, one.title, one.name) for one in appendices)
    contents = [_contents(composer, lines)] if len(lines) > 1 and wanted.contents else []
    chapters = [*body.chapters(), *appendices]
    chapters[:1] = [first._replace(new_page=True, runs_on=False) for first in chapters[:1]]
    name = composer.narrator.phrase("rulebook-title")
    job = RulebookJob(
        f"{book.game.name}-{context.language}",
        picture and composer.html(name, picture),
        composer.html(name, front),
        tuple(_in_runs([*contents, *(opened(composer, chapter) for chapter in chapters)])),
        composer.html(name, composer.fill("margins.html")),
        composer.resources,
    )
    return composer.manuscript_of(job, [page.path for page in body.pages])


def _contents(composer: Composer, lines: Sequence[ContentsLine]) -> Chapter:
    title = composer.narrator.phrase("table-of-contents")
    spelt = [line._replace(title=typeset(composer.language, line.title)) for line in lines]
    return Chapter("contents", composer.html(title, composer.fill("contents.html", lines=spelt)), title)


def _in_runs(chapters: Iterable[Chapter]) -> Iterator[Chapter]:
    """Mark the chapters that must start a new page: after a part's last, and after the `LONGEST_RUN`."""
    count, size, part = 0, 0, ""
    for chapter in chapters:
        is_long = count >= LONGEST_RUN[0] and size >= LONGEST_RUN[1] and not chapter.runs_on
        if chapter.new_page or chapter.part != part or is_long:
            chapter, count, size = chapter._replace(new_page=True), 0, 0
        count, size, part = count + 1, size + len(chapter.html), chapter.part
        yield chapter
