"""The rulebook: a cover, the contents, the game's pages as chapters, and an index."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rulepress.book.book import Book
from rulepress.book.contents import Part
from rulepress.book.macros import ShowSources
from rulepress.book.page import Page
from rulepress.book_html.context import PageContext
from rulepress.book_html.markdown import page_html
from rulepress.play.grammar import locale, typeset

from .composer import Composer
from .cover import cover, cover_picture
from .formats import MM
from .index import index_terms
from .job import Chapter, Manuscript, RulebookJob
from .links import RulebookLinks

# Chapters run on from one another, so one that grows may move the next. A fresh page after this many, and
# this much HTML, stops that from reaching the end of a long book, and lets cores share the work.
LONGEST_RUN = 15, 60_000


class ContentsLine(NamedTuple):
    """One line of the contents: a `part`, a `chapter` or a `heading`, indented by `depth`."""

    kind: str
    depth: int
    title: str
    anchor: str


class _PageInParts(NamedTuple):
    """A page, with the `parts` that hold it, outermost first. The innermost `opens` of them start with it."""

    page: Page
    parts: tuple[Part, ...]
    opens: int

    @property
    def is_part(self) -> bool:
        return bool(self.parts) and self.parts[-1].page is self.page

    @property
    def depth(self) -> int:
        return len(self.parts) - self.is_part

    @property
    def titles_above(self) -> list[tuple[int, Part]]:
        """The parts that start here and have no page of their own, each with its depth."""
        return list(enumerate(self.parts))[len(self.parts) - self.opens : self.depth]


def rulebook(composer: Composer, book: Book, context: PageContext) -> Manuscript:
    game, name = book.game, composer.narrator.phrase("rulebook-title")
    links = RulebookLinks(context.checked, book, context.language)
    pages = list(_placed(book.contents(context.language, printed=True)))
    chapters = [
        _chapter(composer, PageContext(context.lookups, book, context.language, links, one.page), one)
        for one in pages
    ]
    appendices = list(_appendices(composer, book, context, links))
    lines = [
        *(line for one in pages for line in _lines(one, links, game.manifest.print.contents)),
        *(ContentsLine("chapter", 0, one.title, one.name) for one in appendices),
    ]
    contents = [_contents(composer, lines)] if len(lines) > 1 and game.manifest.print.contents else []
    picture = cover_picture(composer, links)
    job = RulebookJob(
        f"{game.name}-{context.language}",
        picture and composer.html(name, picture),
        composer.html(name, cover(composer, book, context.checked)),
        tuple(_in_runs([*contents, *chapters, *appendices])),
        composer.html(name, composer.fill("margins.html")),
        game.manifest.print.bleed * MM,
        composer.resources,
    )
    return composer.manuscript_of(job, [one.page.path for one in pages])


def _placed(
    entries: Sequence[Page | Part], parts: tuple[Part, ...] = (), opens: int = 0
) -> Iterator[_PageInParts]:
    """Every page of the contents in order, each with the parts that hold it."""
    for entry in entries:
        if isinstance(entry, Part):
            yield from _placed([*filter(None, [entry.page]), *entry.entries], (*parts, entry), opens + 1)
        else:
            yield _PageInParts(entry, parts, opens)
        opens = 0


def _chapter(composer: Composer, context: PageContext, placed: _PageInParts) -> Chapter:
    page, spelt = placed.page, partial(typeset, composer.language)
    body = composer.fill(
        "chapter.html",
        placed=placed,
        id=context.element_id(""),
        html=page_html(context, page),
        typeset=spelt,
        direction=locale(page.language or composer.language).text_direction,
    )
    return Chapter(
        f"page-{page.name}",
        composer.html(page.title, body),
        spelt(page.title),
        spelt(placed.parts[0].title) if placed.parts else "",
        new_page=bool(placed.parts) and placed.opens == len(placed.parts),
        source=page.path,
    )


def _lines(placed: _PageInParts, links: RulebookLinks, levels: int) -> Iterator[ContentsLine]:
    """A page's lines in the contents. Chapters are the first of the `levels`, and `##` the second."""
    page = placed.page
    for depth, part in placed.titles_above:
        yield ContentsLine("part", depth, part.title, f"part:{part.name}")
    yield ContentsLine(
        "part" if placed.is_part else "chapter", placed.depth, page.title, links.element_id(page, "")
    )
    for level, text, anchor in page.headings:
        if 1 < level <= levels and text:
            yield ContentsLine("heading", placed.depth + level - 1, text, links.element_id(page, anchor))


def _contents(composer: Composer, lines: Sequence[ContentsLine]) -> Chapter:
    title = composer.narrator.phrase("table-of-contents")
    spelt = [line._replace(title=typeset(composer.language, line.title)) for line in lines]
    return Chapter("contents", composer.html(title, composer.fill("contents.html", lines=spelt)), title)


def _appendices(
    composer: Composer, book: Book, context: PageContext, links: RulebookLinks
) -> Iterator[Chapter]:
    """The sources, unless a chapter shows them, and the index. The name of each is also its anchor."""
    manifest, pages = book.game.manifest, book.printed_in(context.language)
    figures = (context.checked.displays[macro] for page in pages for macro in page.macros)
    if manifest.sources and not any(isinstance(figure, ShowSources) for figure in figures):
        title, name = composer.narrator.phrase("book-sources"), "appendix:sources"
        yield Chapter(name, composer.html(title, composer.fill("book-sources.html", id=name)), title)
    if manifest.print.index and (terms := index_terms(book, context.language, links)):
        title, name = composer.narrator.phrase("book-index"), "appendix:index"
        html = composer.html(title, composer.fill("index.html", id=name, terms=terms))
        yield Chapter(name, html, title, looks_up=tuple(anchor for term in terms for anchor in term.anchors))


def _in_runs(chapters: Iterable[Chapter]) -> Iterator[Chapter]:
    """Mark the chapters that must start a new page: after a part's last, and after the `LONGEST_RUN`."""
    count, size, part = 0, 0, ""
    for chapter in chapters:
        if chapter.new_page or chapter.part != part or (count >= LONGEST_RUN[0] and size >= LONGEST_RUN[1]):
            chapter, count, size = chapter._replace(new_page=True), 0, 0
        count, size, part = count + 1, size + len(chapter.html), chapter.part
        yield chapter
