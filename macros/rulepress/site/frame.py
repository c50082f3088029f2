"""One language's edition inside Material: navigation, tables of contents and assets."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import escape
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from rulepress.play.grammar import locale
from rulepress.play.narration import Narrator
from rulepress.publish import Publication, WebPage
from rulepress.publish.pages import HOME
from rulepress.render.outline import Section

from . import material, search


class Frame:
    """Fits one edition into a MkDocs build. A `blank` frame leaves its pages for the preview to fill."""

    config: MkDocsConfig
    nav: Navigation
    templates: Environment

    def __init__(self, publication: Publication, language: str, *, blank: bool = False) -> None:
        self.publication, self.language, self.blank = publication, language, blank
        self._files: dict[str, File] = {}
        self._outlines: dict[str, list[Section]] = {}

    @property
    def pages(self) -> Mapping[str, WebPage]:
        return self.publication.editions[self.language].pages

    def configure(self, config: MkDocsConfig, translations: Mapping[str, Mapping[str, str]]) -> None:
        self.config = config
        if config.site_url:
            config.site_url += self.publication.site.prefix(self.language)
        others = [f"{page.name}.md" for page in self.pages.values() if not page.game and page.name != HOME]
        config.nav = config.nav or others
        material.configure(config, self.language, translations.get(self.language, {}))
        config.nav = [*self._games_nav(), *config.nav]
        config.validation.nav.omitted_files = 0

    def files(self, found: Files, config: MkDocsConfig) -> Files:
        """MkDocs gets empty pages: the one parser has read the real ones already."""
        self._files = {name: File.generated(config, f"{name}.md", content="") for name in self.pages}
        for name, file in self._files.items():
            url = self.pages[name].url.removeprefix(self.publication.site.prefix(self.language))
            file.dest_uri = url if url.endswith(".html") else f"{url}index.html"
        assets = material.assets((file for file in found if not file.is_documentation_page()), config)
        return Files([*assets, *self._files.values()])

    def fill(self, page: Page) -> str | None:
        source = self.pages.get(page.file.src_uri.removesuffix(".md"))
        return None if source is None or self.blank else self._fill(page, source)

    def render(self, name: str) -> str:
        """One whole page, without a build. The frame must have been through one."""
        pages = {name: file.page for name, file in self._files.items() if file.page}
        for other, page in pages.items():
            page.title = str(escape(self.pages[other].title))
        page = pages[name]
        page.content = self._fill(page, self.pages[name])
        page.active = True
        try:
            context = get_context(self.nav, list(self._files.values()), self.config, page)
            return self.templates.get_template("main.html").render(context)
        finally:
            page.active = False

    def search_index(self) -> bytes:
        """Pages that are not in this language have their own edition's search."""
        pages = [page for page in self.pages.values() if page.translated]
        for page in pages:
            if page.name not in self._outlines:
                self._outlines[page.name] = list(page.outline())
        entries = [
            entry
            for page in pages
            for entry in search.entries(page, self._files[page.name].url, self._outlines[page.name])
        ]
        return json.dumps({"config": search.CONFIG, "docs": entries}, ensure_ascii=False).encode()

    def write_search_index(self, site: Path) -> None:
        if not self.blank:
            (site / search.INDEX).parent.mkdir(exist_ok=True)
            (site / search.INDEX).write_bytes(self.search_index())

    def _games_nav(self) -> list[Any]:
        narrator = Narrator(None, self.language)
        return [
            {
                str(escape(narrator.text(game.manifest.title))): [
                    {str(escape(page.title)): f"{page.name}.md"}
                    for page in self.pages.values()
                    if page.game is game
                ]
            }
            for game in self.publication.checked.games
        ]

    def _fill(self, page: Page, source: WebPage) -> str:
        outline = self._outlines[source.name] = list(source.outline())
        narrator = Narrator(None, self.language)
        game = source.game.manifest if source.game else None
        page.title = str(escape(source.title))
        page.toc = _table_of_contents(outline)
        page.meta = {
            "title": str(escape(source.full_title)),
            "description": escape(narrator.text(game.tagline)) if game else "",
            "hide": ["navigation", "toc", "footer"] if source.name == HOME else [],
            "search": {"exclude": True},
            "accent": game.accent if game else None,
            "languages": [
                {"code": code, "name": (locale(code).display_name or code).capitalize(), "href": href}
                for code, href in source.translations.items()
                if code != self.language
            ],
        }
        return str(source.html)


def _table_of_contents(outline: list[Section]) -> TableOfContents:
    top: list[AnchorLink] = []
    parents: list[AnchorLink] = []
    for section in (section for section in outline if section.level <= 3):
        link = AnchorLink(str(escape(section.title)), section.anchor, section.level)
        parents = [parent for parent in parents if parent.level < section.level]
        (parents[-1].children if parents else top).append(link)
        parents.append(link)
    return TableOfContents(top)
