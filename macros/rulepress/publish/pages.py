"""The site's pages in one language: the written ones, and those made for every game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from threading import Lock
from urllib.parse import quote

from markupsafe import Markup

from rulepress.book.documents import PLAY_PAGES
from rulepress.book.page import Page
from rulepress.book.rule import Rule
from rulepress.book.scope import Scope
from rulepress.book_html.context import PageContext
from rulepress.book_html.lookups import Lookups
from rulepress.book_html.macros import games
from rulepress.book_html.markdown import page_html
from rulepress.book_html.outline import Section, rule_words, sections
from rulepress.check.checked import rule_anchor
from rulepress.game_html.templates import Templates
from rulepress.load.game import Game
from rulepress.play.narration import Narrator

from . import search
from .addresses import SiteMap, WebMedium
from .browser_play import BrowserPlay
from .generated import generated_html, generated_outline, reference_rules

HOME = "index"


@dataclass
class WebPage:
    """One page of the site, rendered when its `html` is first read."""

    name: str
    language: str  # of the part of the site that it is in
    url: str
    title: str
    full_title: str  # with its game's
    game: Game | None  # whose book it is in
    source: Page | None  # a generated page has none
    context: PageContext
    _render: Callable[[], Markup]
    _outline: Callable[[], Iterable[Section]]
    _html: Markup = field(default_factory=Markup)
    _rendering: Lock = field(default_factory=Lock)

    @property
    def path(self) -> str:
        """The path of its file, from the site's root."""
        return self.url if self.url.endswith(".html") else f"{self.url}index.html"

    @property
    def translated(self) -> bool:
        return self.context.language == self.language

    @property
    def is_for_play(self) -> bool:
        """Whether it is the builder or the table."""
        return not self.source and self.name.endswith(PLAY_PAGES)

    @property
    def plays(self) -> Game | None:
        """Its game, or the one that a page of `docs/` names."""
        return self.context.scope.game

    @property
    def html(self) -> Markup:
        with self._rendering:  # before Python 3.12, a `cached_property` would hold up every other page too
            self._html = self._html or self._render()
            return self._html

    @cached_property
    def outline(self) -> list[Section]:
        return list(self._outline())


class LanguageSite:
    """The site in one language. `page_counts` has the length of each printed PDF, by its path."""

    def __init__(
        self,
        lookups: Lookups,
        site: SiteMap,
        language: str,
        page_counts: Mapping[str, int],
        browser_play: BrowserPlay,
    ) -> None:
        self.lookups, self.site, self.language, self.page_counts = lookups, site, language, page_counts
        self.checked, self.browser_play = lookups.checked, browser_play
        self.pages: dict[str, WebPage] = {}
        for page in (*self._written(), *self._generated()):
            self.pages.setdefault(page.name, page)

    def medium(self, name: str) -> WebMedium:
        return WebMedium(self.site, self.language, self.site.url(name, self.language))

    @cached_property
    def search_files(self) -> dict[str, bytes]:
        """The search index, by path from the site's root. Untranslated pages are in their own language's."""
        entries = [entry for page in self.pages.values() if page.translated for entry in _entries(page)]
        files = search.index_files(entries, self.language, self.site.cache)
        return {self.site.prefix(self.language) + path: data for path, data in files.items()}

    def _page(
        self,
        name: str,
        title: str,
        game: Game | None,
        context: PageContext,
        body: Callable[[], Markup],
        outline: Callable[[], Iterable[Section]],
    ) -> WebPage:
        translated = context.language == self.language
        stale = context.page in context.lookups.checked.stale
        templates = Templates(game if translated else None, self.language)

        def render() -> Markup:
            scripts = self.browser_play.scripts_html(context.scope.game, context.language, self.medium(name))
            return (
                templates.fill(
                    "page.html", body=body(), language=context.language, translated=translated, stale=stale
                )
                + scripts
            )

        return WebPage(
            name,
            self.language,
            self.site.url(name, self.language),
            title,
            f"{title} · {templates.narrator.text(game.manifest.title)}" if game else title,
            game,
            context.page,
            context,
            render,
            outline,
        )

    def _written(self) -> Iterator[WebPage]:
        docs = set(self.checked.docs)
        for name, page in self.site.pages(self.language).items():
            scope, written_in = self.checked.scopes[page], page.language or self.site.languages[0]
            context = PageContext(self.lookups, scope, written_in, self.medium(name), page)
            body, outline = partial(_written_html, context, page), partial(sections, context, page.tokens)
            yield self._page(name, page.title, None if page in docs else scope.game, context, body, outline)

    def _generated(self) -> Iterator[WebPage]:
        for game in self.checked.games:
            book = self.checked.books[game]
            for name in self.site.generated[game]:
                in_site = self.site.generated_name(game, name)
                web = self.medium(in_site)
                context = PageContext(self.lookups, book, game.language_for(self.language), web)
                body = partial(generated_html, name, book, context, web, self.page_counts)
                if name in PLAY_PAGES:
                    body = partial(self.browser_play.page_html, game, name, context.language, web)
                outline = partial(generated_outline, name, book, context, web)
                yield self._page(in_site, context.narrator.phrase(name), game, context, body, outline)
        # Only a project with no docs/index.md gets this one.
        home = PageContext(self.lookups, Scope(None, []), self.language, self.medium(HOME))
        title = Narrator(self.checked.wording_game(self.language), self.language).phrase("games")
        yield self._page(
            HOME, title, None, home, lambda: Markup("<h1>{}</h1>").format(title) + games(home), list
        )


def _written_html(context: PageContext, page: Page) -> Markup:
    titled = any(heading.level == 1 for heading in page.headings)
    return (Markup() if titled else Markup("<h1>{}</h1>").format(page.title)) + page_html(context, page)


def _entries(page: WebPage) -> Iterator[search.SearchEntry]:
    """The page, each of its sections, and the rules that search leads to on it."""
    context, url, game = page.context, quote(page.url), page.game.name if page.game else ""
    book_title = context.narrator.text(page.game.manifest.title) if page.game else ""
    rules = {rule_anchor(rule.id): rule for rule in _rules(page)}
    for anchor, rule in rules.items():
        words, where = rule_words(context, rule), book_title or page.title
        yield search.SearchEntry(
            f"{url}#{quote(anchor)}",
            rule.kind,
            context.title(rule),
            where,
            game,
            words,
            rule.also,
            rule.id,
            [rule.parent] if rule.parent else [],
        )

    opening = [
        section for section in page.outline[:2] if section.level == 1 and section.title in ("", page.title)
    ]
    words = [paragraph for section in opening for paragraph in section.paragraphs]
    yield search.SearchEntry(
        url, "page", page.title, book_title, game, words, page.source.aliases if page.source else ()
    )
    for section in page.outline:
        if (
            section not in opening
            and section.anchor not in rules
            and (section.paragraphs or not section.is_embed)
        ):
            address = f"{url}#{quote(section.anchor)}"
            yield search.SearchEntry(
                address,
                "section",
                section.title,
                page.full_title,
                game,
                section.paragraphs,
                about=_presented(page, section.anchor),
            )


def _presented(page: WebPage, anchor: str) -> list[str]:
    """The ids of the rules that are written under one of a page's headings."""
    headings, rules = (page.source.headings, page.source.rules) if page.source else ([], [])
    return [
        rule.id
        for rule in rules
        if not rule.parent
        and [each.anchor for each in headings if each.line < rule.place.line][-1:] == [anchor]
    ]


def _rules(page: WebPage) -> list[Rule]:
    """The rules that search leads to on a page. A book's are all on its quick reference."""
    context = page.context
    if page.game:
        on_reference = page.name == f"{page.game.name}/quick-reference"
        return reference_rules(context.checked.books[page.game], context.language) if on_reference else []
    return [rule for rule in (page.source.rules if page.source else []) if context.rule(rule.id) is rule]
