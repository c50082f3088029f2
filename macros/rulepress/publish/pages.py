"""The pages of one language's edition: the written ones, and those made for every game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product

from markupsafe import Markup

from rulepress.book.book import GENERATED_PAGES
from rulepress.book.page import Page
from rulepress.book.scope import Scope
from rulepress.draw.canvas import Canvas
from rulepress.load.files import start_of
from rulepress.load.game import Game
from rulepress.load.problems import error
from rulepress.render.figures import games
from rulepress.render.lookups import Lookups
from rulepress.render.markdown import page_html
from rulepress.render.outline import Section, sections
from rulepress.render.view import View

from .addresses import SiteMap, Web
from .generated import generated_html, generated_outline

HOME = "index"


@dataclass
class WebPage:
    name: str
    url: str
    title: str
    full_title: str  # with its game's
    game: Game | None
    translated: bool
    translations: dict[str, str]  # a relative link to this page in each language
    render: Callable[[], Markup]
    outline: Callable[[], Iterable[Section]]

    @cached_property
    def html(self) -> Markup:
        return self.render()


class Edition:
    """The site in one language. `page_counts` has the length of each printed PDF, by its path."""

    def __init__(
        self, lookups: Lookups, site: SiteMap, language: str, page_counts: Mapping[str, int]
    ) -> None:
        self.lookups, self.site, self.language, self.page_counts = lookups, site, language, page_counts
        self.checked = lookups.checked
        self.pages: dict[str, WebPage] = {}
        for page in (*self._written(), *self._generated()):
            self.pages.setdefault(page.name, page)

    def _page(
        self,
        name: str,
        title: str,
        game: Game | None,
        written_in: str,
        body: Callable[[], Markup],
        outline: Callable[[], Iterable[Section]],
    ) -> WebPage:
        medium, translated = self._medium(name), written_in == self.language
        canvas = Canvas(game if translated else None, self.language)
        return WebPage(
            name,
            medium.url,
            title,
            f"{title} · {canvas.narrator.text(game.manifest.title)}" if game else title,
            game,
            translated,
            {other: medium.relative(self.site.url(name, other)) for other in self.site.languages},
            lambda: canvas.fill("page.html", body=body(), language=written_in, translated=translated),
            outline,
        )

    def _medium(self, name: str) -> Web:
        return Web(self.site, self.language, self.site.url(name, self.language))

    def _written(self) -> Iterator[WebPage]:
        taken = {game.name for game in self.checked.games}
        for name, page in self.site.pages(self.language).items():
            scope, written_in = self.checked.scopes[page], page.language or self.site.languages[0]
            in_docs = page in self.checked.docs
            if in_docs and name.partition("/")[0] in taken:
                raise error(
                    start_of(page.path),
                    "reserved-name",
                    "a game has this page's place in the site; rename or move it",
                )
            view = View(self.lookups, scope, written_in, self._medium(name), page)
            body, outline = partial(_written_html, view, page), partial(sections, view, page.tokens)
            yield self._page(name, page.title, None if in_docs else scope.game, written_in, body, outline)

    def _generated(self) -> Iterator[WebPage]:
        for game, name in product(self.checked.games, GENERATED_PAGES):
            book, web = self.checked.books[game], self._medium(f"{game.name}/{name}")
            view = View(self.lookups, book, game.language_for(self.language), web)
            body = partial(generated_html, name, book, view, web, self.page_counts)
            outline = partial(generated_outline, name, book, view, web)
            yield self._page(
                f"{game.name}/{name}", view.narrator.phrase(name), game, view.language, body, outline
            )
        # Only a project with no docs/index.md gets this one.
        home = View(self.lookups, Scope(None, []), self.language, self._medium(HOME))
        title = home.narrator.phrase("games")
        yield self._page(
            HOME, title, None, self.language, lambda: Markup("<h1>{}</h1>").format(title) + games(home), list
        )


def _written_html(view: View, page: Page) -> Markup:
    titled = any(heading.level == 1 for heading in page.headings)
    return (Markup() if titled else Markup("<h1>{}</h1>").format(page.title)) + page_html(view, page)
