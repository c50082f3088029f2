"""The site in one language, inside Material: its files, its pages and what our templates are given."""

import os
import posixpath
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment
from markupsafe import escape
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from rulepress.book.documents import ALL_PAGES, PLAY_PAGES
from rulepress.book_html.outline import Section
from rulepress.check.checked import Target
from rulepress.check.files import as_published
from rulepress.play.narration import Narrator
from rulepress.publish import Publication, WebPage
from rulepress.publish.looks import FOLDER, look_of
from rulepress.publish.offline import home_screen_files
from rulepress.publish.pages import HOME, LanguageSite
from rulepress.publish.twins import twins

from . import material
from .menu import menu
from .short_menu import shortened

# It extends `main.html`, the project's own if there is one, so that no override can drop our tags.
_PAGE = "rulepress/page.html"
_BLANK = "rulepress/blank.html"


class MaterialFrame:
    """Fits one language's pages into a MkDocs build. A `blank` frame leaves them to the preview."""

    config: MkDocsConfig
    jinja: Environment
    searchable: bool
    _site_url: str | None  # of the whole site; MkDocs gets the language's
    _scope: str | None
    _files: Files
    _nav: Navigation

    def __init__(self, publication: Publication, language: str, *, blank: bool = False) -> None:
        self.publication, self.language, self.blank = publication, language, blank
        self.prefix = publication.site.prefix(language)

    @property
    def language_site(self) -> LanguageSite:
        return self.publication.languages[self.language]

    @property
    def _narrator(self) -> Narrator:
        return Narrator(self.publication.checked.wording_game(self.language), self.language)

    def configure(self, config: MkDocsConfig, translations: Mapping[str, Mapping[str, str]]) -> None:
        self.config, self.searchable = config, material.uses(config, material.SEARCH)
        self._site_url, self._scope = config.site_url, config.extra.get("scope")
        if config.site_url:
            config.site_url += self.prefix
        config.use_directory_urls = self.publication.site.directory_urls
        material.configure(config, self._narrator, translations.get(self.language, {}))
        config.nav = menu(self.language_site, config)
        config.validation.nav.omitted_files = 0

    def files(self, found: Files) -> Files:
        """The files for MkDocs to build. Its pages are empty, since our parser has read the real ones."""
        assets = list(self._published(material.used(found)))
        home_screen = home_screen_files(self.publication.site, self.config.site_name, self.language)
        assets += [
            File.generated(self.config, path, content=content)
            for path, content in home_screen.items()
            if path not in found.src_uris
        ]
        if self.config.theme.get("favicon") == "assets/images/favicon.png":
            self.config.theme["favicon"] = "assets/favicon.svg"
            logo = self.publication.files[look_of(self.publication.checked, None).logo]
            assets.append(File.generated(self.config, "assets/favicon.svg", abs_src_path=str(logo)))
        self._files = Files([*assets, *map(self._file, self.language_site.pages.values())])
        return self._files

    def _published(self, files: Iterable[File]) -> Iterator[File]:
        """Of the files of `docs/`, those that the edition has, as it has them. The theme's are all there."""
        for file in files:
            path = Path(file.abs_src_path or "")
            if not path.is_relative_to(self.config.docs_dir):
                yield from () if file.is_documentation_page() else [file]
            elif path in self.publication.checked.files.docs:
                if isinstance(content := as_published(path), bytes):
                    file.content_bytes = content
                yield file

    def take_nav(self, nav: Navigation) -> None:
        """Keep the menu, and give their titles to the pages that `nav` gives no label."""
        self._nav = nav
        for page in nav.pages:
            if not page.title and (source := self._source(page)):
                page.title = str(escape(source.title))

    def fill(self, page: Page) -> str | None:
        """The page's HTML, or `None` if it is another plugin's."""
        source = self._source(page)
        if source is None or self.blank:
            page.meta["template"] = _BLANK if source else page.meta.get("template", _PAGE)
            return None
        game = source.game.manifest if source.game else None
        page.toc = _table_of_contents(source.outline)
        page.meta = {
            "template": _PAGE,
            "title": str(escape(source.full_title)),
            "description": escape(Narrator(None, self.language).text(game.tagline)) if game else "",
            "hide": _hidden(source),
        }
        return str(source.html)

    def context(self, page: Page | None, base_url: str) -> dict[str, Any]:
        """What our templates know as `rulepress`. `base_url` leads to the language's root."""
        source = self._source(page) if page else None
        root = posixpath.normpath(posixpath.join(base_url, "../" if self.prefix else "")).rstrip("/") + "/"
        # Material keeps the reader's choice of light or dark under this address: one for all languages.
        self.config.extra["scope"] = self._scope or root
        return {
            "from_root": lambda path: root + quote(path),
            "scripts": f"{FOLDER}/scripts/",
            "look": look_of(self.publication.checked, source.plays if source else None),
            "phrase": self._narrator.phrase,
            "language": self.language,
            "game": self._game_bar(source) if source and source.game else None,
            "twins": twins(self.publication.languages, self.language, source.name) if source else [],
            "searchable": self.searchable,
            "site_url": self._site_url,
            "languages": self.publication.languages,
        }

    def short_nav(self) -> Navigation:
        """The menu of the page that is being rendered. In a long book, it has only what is near that page."""
        lists = {
            str(escape(self._narrator.text(game.manifest.title))): quote(page.url.removeprefix(self.prefix))
            for game in self.publication.checked.games
            if (page := self.language_site.pages.get(self.publication.site.generated_name(game, ALL_PAGES)))
        }
        return shortened(self._nav, lists, self._narrator)

    def _game_bar(self, page: WebPage) -> dict[str, object]:
        """What the header says of a page's game: its name, and the pages that players keep going back to."""
        context, game = page.context, page.context.game
        first = self.publication.checked.books[game].pages_in(self.language)[:1]
        wanted = ("quick-reference", *PLAY_PAGES)
        return {
            "name": game.name,
            "title": self._narrator.text(game.manifest.title),
            "href": context.medium.href(Target(first[0])) if first else "",
            "is_playing": page.is_for_play,
            "shortcuts": [
                (
                    context.narrator.phrase(f"shortcut-{name}"),
                    href,
                    page.name == self.publication.site.generated_name(game, name),
                )
                for name in wanted
                if (href := context.generated(name))
            ],
        }

    def own_files(self) -> Mapping[str, bytes]:
        """What this language has besides MkDocs's files, by path from the site's root."""
        return self.language_site.search_files if self.searchable else {}

    def render(self, name: str) -> str:
        """One whole page, without a build. The frame must have been through one."""
        config, file = self.config, self._files.src_uris[f"{name}.md"]
        page, plugins = file.page, config.plugins
        assert page
        page.active, self.blank = True, False
        try:
            page.content = plugins.on_page_content("", page=page, config=config, files=self._files)
            context = get_context(self._nav, self._files, config, page)
            context = plugins.on_page_context(context, page=page, config=config, nav=self._nav)
            html = self.jinja.get_template(page.meta["template"]).render(context)
            return plugins.on_post_page(html, page=page, config=config)
        finally:
            page.active = False

    def _file(self, page: WebPage) -> File:
        file = File.generated(self.config, f"{page.name}.md", content="", inclusion=InclusionLevel.INCLUDED)
        file.dest_uri = page.path.removeprefix(self.prefix)
        if page.source:
            file.edit_uri = Path(os.path.relpath(page.source.path, self.config.docs_dir)).as_posix()
        return file

    def _source(self, page: Page) -> WebPage | None:
        return self.language_site.pages.get(page.file.src_uri.removesuffix(".md"))


def _hidden(page: WebPage) -> list[str]:
    """The parts of Material that a page is better without."""
    if page.name == HOME:
        return ["navigation", "toc", "footer"]
    return ["toc"] if page.is_for_play else []


def _table_of_contents(outline: Iterable[Section]) -> TableOfContents:
    top: list[AnchorLink] = []
    parents: list[AnchorLink] = []
    for section in (section for section in outline if section.level <= 3 and section.anchor):
        link = AnchorLink(str(escape(section.title)), section.anchor, section.level)
        parents = [parent for parent in parents if parent.level < section.level]
        (parents[-1].children if parents else top).append(link)
        parents.append(link)
    if sum(link.level == 1 for link in top) > 1:  # Material would list the first chapter's sections alone
        chapters, top = top, [AnchorLink("", "", 1)]
        top[0].children = chapters
    return TableOfContents(top)
