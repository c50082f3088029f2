"""What a rulebook and an e-book have in common: the chapters, the lines of the contents, the appendices."""

from collections.abc import Iterator, Sequence

from rulepress.book.book import Book
from rulepress.book.macros import ShowSources
from rulepress.book_html.context import PageContext

from .chapters import ChapterMaker, placed_pages
from .composer import Composer
from .contents import ContentsLine, contents_lines
from .index import index_terms
from .job import Chapter
from .links import RulebookLinks
from .page_texts import chapter_texts


class BookBody:
    """A game's printed pages, in one language, with their links spelt by `links`."""

    def __init__(self, composer: Composer, book: Book, context: PageContext, links: RulebookLinks) -> None:
        self._composer, self._book, self._checked, self._links = composer, book, context.checked, links
        self.pages = book.printed_in(context.language)
        self._texts = {
            page: chapter_texts(PageContext(context.lookups, book, context.language, links, page), page)
            for page in self.pages
        }
        lengths = {page: sum(len(text.html) for text in texts) for page, texts in self._texts.items()}
        self._placed = list(placed_pages(book.contents(context.language, printed=True), lengths))

    def chapters(self) -> Iterator[Chapter]:
        return ChapterMaker(self._composer, self._links, self._texts).chapters(self._placed)

    def lines(self, levels: int) -> list[ContentsLine]:
        """The contents, down to headings of this level."""
        return contents_lines(self._placed, self._links, levels)

    def lists_every_page(self, lines: Sequence[ContentsLine]) -> bool:
        return {self._links.element_id(page, "") for page in self.pages} <= {line.anchor for line in lines}

    def appendices(self, *, indexed: bool) -> list[Chapter]:
        """The sources and the index. An appendix's name is also its anchor."""
        return [*self._sources(), *(self._index() if indexed else ())]

    def _sources(self) -> Iterator[Chapter]:
        """The sources, unless a chapter shows them."""
        composer = self._composer
        figures = (self._checked.displays[macro] for page in self.pages for macro in page.macros)
        if self._book.game.manifest.sources and not any(
            isinstance(figure, ShowSources) for figure in figures
        ):
            title, name = composer.narrator.phrase("book-sources"), "appendix:sources"
            yield Chapter(name, composer.html(title, composer.fill("book-sources.html", id=name)), title)

    def _index(self) -> Iterator[Chapter]:
        composer = self._composer
        if terms := index_terms(self._book, composer.language, self._links):
            title, name = composer.narrator.phrase("book-index"), "appendix:index"
            html = composer.html(title, composer.fill("index.html", id=name, terms=terms))
            yield Chapter(
                name, html, title, looks_up=tuple(anchor for term in terms for anchor in term.anchors)
            )
