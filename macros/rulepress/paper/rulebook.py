"""The rulebook: a cover, the contents, the game's pages as chapters, and an index."""

from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.book.macros import ShowSources
from rulepress.book_html.context import PageContext
from rulepress.play.grammar import typeset

from .chapters import SHORT_PAGE, ChapterMaker, placed_pages
from .composer import Composer
from .contents import ContentsLine, contents_lines
from .cover import cover, cover_picture, front_matter
from .index import index_terms
from .job import Chapter, Manuscript, RulebookJob
from .links import RulebookLinks
from .page_texts import chapter_texts

# Chapters run on from one another, so one that grows may move the next. A fresh page after this many, and
# this much HTML, stops that from reaching the end of a long book, and lets cores share the work.
LONGEST_RUN = 15, 60_000


def rulebook(composer: Composer, book: Book, context: PageContext) -> Manuscript:
    """The book to read on a screen, or to print at home."""
    return _bound(composer, book, context, cover(composer, book, context.checked), cover_picture(composer))


def interior(composer: Composer, book: Book, context: PageContext) -> Manuscript:
    """The book for a print shop, which takes its cover apart."""
    return _bound(composer, book, context, front_matter(composer), roomy=True)


def _bound(
    composer: Composer,
    book: Book,
    context: PageContext,
    front: Markup,
    picture: Markup | None = None,
    *,
    roomy: bool = False,
) -> Manuscript:
    """In a `roomy` book, each long chapter starts a page, as the first does in any."""
    language, wanted = context.language, book.game.manifest.print
    links = RulebookLinks(context.checked, book, language)
    texts = {
        page: chapter_texts(PageContext(context.lookups, book, language, links, page), page)
        for page in book.printed_in(language)
    }
    lengths = {page: sum(len(text.html) for text in texts[page]) for page in texts}
    pages = list(placed_pages(book.contents(language, printed=True), lengths))
    lines = contents_lines(pages, links, wanted.contents)
    unlisted = {links.element_id(page, "") for page in texts} - {line.anchor for line in lines}
    indexed = bool(unlisted) if wanted.index is None else wanted.index
    appendices = [*_sources(composer, book, context), *(_index(composer, book, links) if indexed else ())]
    lines += (ContentsLine("chapter", 0, one.title, one.name) for one in appendices)
    contents = [_contents(composer, lines)] if len(lines) > 1 and wanted.contents else []
    name = composer.narrator.phrase("rulebook-title")
    chapters = [*ChapterMaker(composer, links, texts).chapters(pages), *appendices]
    for index, chapter in enumerate(chapters):
        if not index or (roomy and len(chapter.html) > 2 * SHORT_PAGE and not chapter.runs_on):
            chapters[index] = chapter._replace(new_page=True)
    job = RulebookJob(
        f"{book.game.name}-{language}",
        picture and composer.html(name, picture),
        composer.html(name, front),
        tuple(_in_runs([*contents, *chapters])),
        composer.html(name, composer.fill("margins.html")),
        composer.resources,
    )
    return composer.manuscript_of(job, [page.path for page in texts])


def _contents(composer: Composer, lines: Sequence[ContentsLine]) -> Chapter:
    title = composer.narrator.phrase("table-of-contents")
    spelt = [line._replace(title=typeset(composer.language, line.title)) for line in lines]
    return Chapter("contents", composer.html(title, composer.fill("contents.html", lines=spelt)), title)


def _sources(composer: Composer, book: Book, context: PageContext) -> Iterator[Chapter]:
    """The sources, unless a chapter shows them. An appendix's name is also its anchor."""
    pages = book.printed_in(context.language)
    figures = (context.checked.displays[macro] for page in pages for macro in page.macros)
    if book.game.manifest.sources and not any(isinstance(figure, ShowSources) for figure in figures):
        title, name = composer.narrator.phrase("book-sources"), "appendix:sources"
        yield Chapter(name, composer.html(title, composer.fill("book-sources.html", id=name)), title)


def _index(composer: Composer, book: Book, links: RulebookLinks) -> Iterator[Chapter]:
    if terms := index_terms(book, composer.language, links):
        title, name = composer.narrator.phrase("book-index"), "appendix:index"
        html = composer.html(title, composer.fill("index.html", id=name, terms=terms))
        yield Chapter(name, html, title, looks_up=tuple(anchor for term in terms for anchor in term.anchors))


def _in_runs(chapters: Iterable[Chapter]) -> Iterator[Chapter]:
    """Mark the chapters that must start a new page: after a part's last, and after the `LONGEST_RUN`."""
    count, size, part = 0, 0, ""
    for chapter in chapters:
        is_long = count >= LONGEST_RUN[0] and size >= LONGEST_RUN[1] and not chapter.runs_on
        if chapter.new_page or chapter.part != part or is_long:
            chapter, count, size = chapter._replace(new_page=True), 0, 0
        count, size, part = count + 1, size + len(chapter.html), chapter.part
        yield chapter
