"""The pages of one language's edition: the written ones, and those made for every game."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from markupsafe import Markup

from rulepress.check.links import PAPERS, pdf_file, pdf_names, sheet_name
from rulepress.check.narration import Narrator
from rulepress.check.scope import Scope
from rulepress.read.files import start_of
from rulepress.read.game import GENERATED_PAGES, Game
from rulepress.read.page import Page
from rulepress.read.problems import error
from rulepress.render.library import Library
from rulepress.render.reference import reference_parts
from rulepress.render.renderer import Renderer
from rulepress.render.templating import fill

from .addresses import SiteMap, Web

TEMPLATES = Path(__file__).parent / "templates"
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

    @cached_property
    def html(self) -> Markup:
        return self.render()


class Edition:
    """`page_counts` has each PDF's number of pages, by its path, once they are printed."""

    def __init__(
        self, library: Library, site: SiteMap, language: str, page_counts: Mapping[str, int]
    ) -> None:
        self.library, self.site, self.language, self.page_counts = library, site, language, page_counts
        self.checked = library.checked
        self.pages: dict[str, WebPage] = {}
        for page in (*self._written(), *self._generated()):
            self.pages.setdefault(page.name, page)

    def _page(
        self, name: str, title: str, game: Game | None, written_in: str, body: Callable[[], Markup]
    ) -> WebPage:
        medium, translated = self._medium(name), written_in == self.language
        narrator = Narrator(game if translated else None, self.language)
        return WebPage(
            name,
            medium.url,
            title,
            f"{title} · {narrator.text(game.manifest.title)}" if game else title,
            game,
            translated,
            {other: medium.relative(self.site.url(name, other)) for other in self.site.languages},
            lambda: fill(
                TEMPLATES / "page.html", narrator, body=body(), language=written_in, translated=translated
            ),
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
                    start_of(page.path), "a game has this page's place in the site; rename or move it"
                )
            body = partial(
                self._markdown, page, Renderer(self.library, scope, written_in, self._medium(name), page)
            )
            yield self._page(name, page.title, None if in_docs else scope.game, written_in, body)

    def _markdown(self, page: Page, book: Renderer) -> Markup:
        titled = any(heading.level == 1 for heading in page.headings)
        return (Markup() if titled else Markup("<h1>{}</h1>").format(page.title)) + book.html(page)

    def _generated(self) -> Iterator[WebPage]:
        for game in self.checked.games:
            language = game.language_for(self.language)
            for name in GENERATED_PAGES:
                book = Renderer(
                    self.library, self.checked.books[game], language, self._medium(f"{game.name}/{name}")
                )
                body = partial(self._game_page, name, book)
                yield self._page(f"{game.name}/{name}", book.narrator.phrase(name), game, language, body)
        # Only a project with no docs/index.md gets this one.
        book = Renderer(self.library, Scope(None, []), self.language, self._medium(HOME))
        title = book.narrator.phrase("games")
        yield self._page(
            HOME, title, None, self.language, lambda: Markup("<h1>{}</h1>").format(title) + book.games()
        )

    def _game_page(self, name: str, book: Renderer) -> Markup:
        game, medium = book.game, self._medium(f"{book.game.name}/{name}")

        def download(pdf: str) -> dict[str, object]:
            paths = {paper: self.site.pdf_path(game, self.language, pdf_file(pdf, paper)) for paper in PAPERS}
            return {
                "papers": {paper: medium.relative(path) for paper, path in paths.items()},
                "preview": medium.relative(preview_path(paths[PAPERS[0]])),
                "pages": self.page_counts.get(paths[PAPERS[0]]),
            }

        return fill(
            TEMPLATES / f"{name}.html",
            book.narrator,
            book=book,
            parts=reference_parts(game, book.scope, book.language),
            downloads={pdf: download(pdf) for pdf in pdf_names(game)} if self.site.pdf else {},
            sheet_name=sheet_name,
        )


def preview_path(pdf_path: str) -> str:
    return f"{pdf_path.removesuffix('.pdf')}.webp"
