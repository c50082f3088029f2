"""A book's pages as chapters. A page may hold several, and many short pages are set together as entries."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from statistics import quantiles
from typing import NamedTuple

from markupsafe import Markup

from rulepress.book.contents import Part
from rulepress.book.page import Page
from rulepress.game_html.style_elements import styles_in
from rulepress.play.grammar import locale, typeset

from .composer import Composer
from .job import Chapter
from .links import RulebookLinks
from .page_texts import ChapterText

SHORT_PAGE = 3000  # characters of HTML: about half a page
MANY_IN_A_FOLDER, MANY_AT_THE_TOP = 8, 50  # pages
ENTRIES_AT_ONCE = 40  # in one layout, which bounds its memory


class PlacedPage(NamedTuple):
    """A page, with the `parts` that hold it, outermost first. The innermost `opens` of them start with it."""

    page: Page
    parts: tuple[Part, ...]
    opens: int
    is_entry: bool = False  # one of many short pages, such as a spell

    @property
    def is_part(self) -> bool:
        return bool(self.parts) and self.parts[-1].page is self.page

    @property
    def folder(self) -> tuple[str, ...]:
        return tuple(part.name for part in self.parts)

    @property
    def depth(self) -> int:
        return len(self.parts) - self.is_part

    @property
    def titles_above(self) -> list[tuple[int, Part]]:
        """The parts that start here and have no page of their own, each with its depth."""
        return list(enumerate(self.parts))[len(self.parts) - self.opens : self.depth]


def placed_pages(
    contents: Sequence[Page | Part], lengths: Mapping[Page, int], parts: tuple[Part, ...] = (), opens: int = 0
) -> Iterator[PlacedPage]:
    """Every page in order. Those of a folder are entries if they are many, and their HTML is short."""
    if parts and parts[-1].page:
        yield PlacedPage(parts[-1].page, parts, opens)
        opens = 0
    sizes = [lengths[one] for one in contents if isinstance(one, Page)]
    as_entries = len(sizes) >= (MANY_IN_A_FOLDER if parts else MANY_AT_THE_TOP) and _are_short(sizes)
    for one in contents:
        if isinstance(one, Part):
            yield from placed_pages(one.entries, lengths, (*parts, one), opens + 1)
        else:
            yield PlacedPage(one, parts, opens, as_entries and (bool(parts) or one is not contents[0]))
        opens = 0


def _are_short(sizes: Sequence[int]) -> bool:
    """Half are short pages, and nine in ten are not much longer."""
    deciles = quantiles(sizes, n=10, method="inclusive")
    return deciles[4] < SHORT_PAGE and deciles[8] < 2 * SHORT_PAGE


class ChapterMaker:
    """Makes the chapters of one rulebook, from the `texts` of each of its pages."""

    def __init__(
        self, composer: Composer, links: RulebookLinks, texts: Mapping[Page, Sequence[ChapterText]]
    ) -> None:
        self._composer, self._links, self._texts = composer, links, texts
        self._spelt = partial(typeset, composer.language)

    def chapters(self, pages: Sequence[PlacedPage]) -> Iterator[Chapter]:
        for _, group in groupby(pages, self._set_with):
            first, *_ = together = list(group)
            if first.is_entry:
                for start in range(0, len(together), ENTRIES_AT_ONCE):
                    yield self._entries(together[start : start + ENTRIES_AT_ONCE])
            else:
                yield from self._chapters_of(first)

    def _set_with(self, placed: PlacedPage) -> object:
        """What pages that share a layout have in common. One with a style of its own shares none."""
        shares = placed.is_entry and not styles_in(self._html(placed.page))
        return placed.folder if shares else placed.page

    def _chapters_of(self, placed: PlacedPage) -> Iterator[Chapter]:
        """A page's own styles hold in each of its chapters."""
        page, texts = placed.page, self._texts[placed.page]
        styles = Markup(styles_in(self._html(page)) if texts[1:] else "")
        for number, (html, headings) in enumerate(texts):
            here = placed._replace(opens=0) if number else placed
            body = self._fill("chapter.html", here, html=html + styles, is_first=not number)
            titles = tuple(
                (self._links.element_id(page, one.anchor), self._spelt(one.text)) for one in headings
            )
            title = titles[0][1] if number else self._spelt(page.title)
            yield self._chapter(here, f"page-{page.name}-{number}", title, body, titles)

    def _html(self, page: Page) -> Markup:
        return Markup().join(text.html for text in self._texts[page])

    def _entries(self, entries: Sequence[PlacedPage]) -> Chapter:
        first = entries[0]
        titles = tuple((self._links.element_id(one.page, ""), self._spelt(one.page.title)) for one in entries)
        body = self._fill("entries.html", first, entries={one.page: self._html(one.page) for one in entries})
        chapter = self._chapter(first, f"entries-{first.page.name}", titles[0][1], body, titles)
        return chapter._replace(runs_on=not first.opens)

    def _fill(self, template: str, placed: PlacedPage, **data: object) -> Markup:
        return self._composer.fill(
            template,
            placed=placed,
            id_of=lambda page: self._links.element_id(page, ""),
            direction_of=lambda page: locale(page.language or self._composer.language).text_direction,
            typeset=self._spelt,
            **data,
        )

    def _chapter(
        self, placed: PlacedPage, name: str, title: str, body: Markup, headings: tuple[tuple[str, str], ...]
    ) -> Chapter:
        return Chapter(
            name,
            self._composer.html(title, body),
            title,
            self._spelt(placed.parts[0].title) if placed.parts else "",
            new_page=bool(placed.parts) and placed.opens == len(placed.parts),
            headings=headings,
            source=placed.page.path,
        )
