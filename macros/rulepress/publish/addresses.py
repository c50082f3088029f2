"""Where each page and file stands in the site, and the relative links between them."""

import posixpath
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from rulepress.book.documents import EBOOK_FILE, address_of, generated_pages
from rulepress.book.page import Page
from rulepress.check.checked import Checked, GeneratedPage, Target
from rulepress.game_html.theme import Output
from rulepress.load.game import Game


class SiteMap:
    """The address of each page and file. A page's name, like `GAME/odds`, is the same in every language."""

    def __init__(
        self, checked: Checked, root: Path, language: str, *, pdf: bool, directory_urls: bool
    ) -> None:
        self.checked, self.root, self.pdf, self.directory_urls = checked, root, pdf, directory_urls
        assert checked.project.cache, "a site is built from a project"
        self.cache = checked.project.cache
        known = checked.languages
        self.languages = sorted(known, key=lambda other: other != language)
        self.names = {page: page.name for page in checked.docs}
        for game in checked.games:
            self.names |= {page: f"{game.name}/{page.name}" for page in checked.books[game].pages}
        self.portraits = {
            file: f"{game.name}/characters/{file.name}"
            for game in checked.books
            for file in game.portraits.values()
        }
        # `BrowserPlay` adds the builder and the table, once it knows that it can make them.
        self.generated = {game: generated_pages(checked.books[game]) for game in checked.games}
        self._generated_names: dict[tuple[Game, str], str] = {}
        self._shown = {language: self._choose_pages(language) for language in self.languages}

    def pages(self, language: str) -> dict[str, Page]:
        """The written pages that a reader of `language` gets, by name."""
        return self._shown[language]

    def generated_name(self, game: Game, generated: str) -> str:
        """The name in the site of one of the pages that the toolkit makes for a game."""
        if (game, generated) not in self._generated_names:
            address = address_of(self.checked.books[game], generated)
            self._generated_names[game, generated] = f"{game.name}/{address}"
        return self._generated_names[game, generated]

    def prefix(self, language: str) -> str:
        return "" if language == self.languages[0] else f"{language}/"

    def url(self, name: str, language: str) -> str:
        """A page's address, from the root of the site."""
        if not self.directory_urls:
            return f"{self.prefix(language)}{name}.html"
        folder, _, last = name.rpartition("/")
        return self.prefix(language) + f"{folder if last == 'index' else name}/".lstrip("/")

    def pdf_path(self, game: Game, language: str, file_name: str) -> str:
        return f"{self.prefix(game.language_for(language))}{game.name}/{file_name}"

    def file_path(self, file: Path) -> str:
        inside = file.relative_to(self.root)
        return (
            Path(*inside.parts[1:]).as_posix()
            if inside.parts[0] in ("docs", "rules")
            else f"files/{inside.as_posix()}"
        )

    def locate(self, target: Target, language: str) -> str | None:
        to = target.to
        if isinstance(to, Path):
            return self.portraits.get(to) or self.file_path(to)
        if isinstance(to, GeneratedPage):
            if to.game not in self.generated:
                return None
            if to.name.startswith("pdf/"):
                return self.pdf_path(to.game, language, to.name) if self.pdf else None
            if to.name == EBOOK_FILE:
                return self.pdf_path(to.game, language, to.name)
            exists = to.name in self.generated[to.game]
            return self.url(self.generated_name(to.game, to.name), language) if exists else None
        if to is None or to not in self.names:
            return None
        # Stay in the reader's language, unless the link means another's page or one of its headings.
        stays = self.pages(language).get(self.names[to]) is to or not (to.language or target.anchor)
        return self.url(self.names[to], language if stays else to.language or self.languages[0])

    def _choose_pages(self, language: str) -> dict[str, Page]:
        pages = [page for game in self.checked.games for page in self.checked.books[game].pages_in(language)]
        docs = sorted(self.checked.docs, key=lambda page: (page.language == language, page.language is None))
        return {self.names[page]: page for page in (*pages, *docs)}


@dataclass
class WebMedium:
    """Spells links for the page of the site that stands at `url`."""

    site: SiteMap
    language: str
    url: str
    output: Output = "site"

    def href(self, target: Target, *, embeds: bool = False) -> str | None:
        path = self.site.locate(target, self.language)
        if path is None:
            return None
        fragment = f"#{quote(target.anchor)}" if target.anchor else ""
        return fragment if fragment and path == self.url else self.relative(path) + fragment

    def after_link(self, target: Target) -> Markup:
        return Markup()

    def element_id(self, page: Page | None, anchor: str) -> str:
        return anchor

    def relative(self, path: str) -> str:
        link = posixpath.relpath(f"/{path}", posixpath.dirname(f"/{self.url}"))
        return quote(link + ("/" if not path or path.endswith("/") else ""))


def preview_path(pdf_path: str) -> str:
    """The path of the picture of a PDF's first page."""
    return f"{pdf_path.rpartition('.')[0]}.webp"
