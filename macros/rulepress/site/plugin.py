"""The MkDocs plugin. It makes `mkdocs build` check first, and build every language."""

import logging
from pathlib import Path

from jinja2 import Environment
from mkdocs.commands.build import build
from mkdocs.config import base, config_options, load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from rulepress.load.problems import InputError
from rulepress.paper import MissingPango
from rulepress.publish import Publication, publish

from .frame import Frame
from .staging import NotASite, Staging

NAME = "rulepress"

log = logging.getLogger(f"mkdocs.plugins.{NAME}")


class Options(base.Config):  # type: ignore[no-untyped-call]
    # For each language, the translations of the texts in mkdocs.yml.
    translations = config_options.DictOfItems(
        config_options.DictOfItems(config_options.Type(str)), default={}
    )


class RulepressPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    """Left alone it builds the whole site. Given a `frame`, it builds just that language, in place."""

    frame: Frame | None = None
    publication: Publication | None = None
    _staging: Staging | None = None

    @property
    def _frame(self) -> Frame:
        assert self.frame
        return self.frame

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        if self.frame is None:
            try:
                staging = Staging(Path(config.site_dir))
                self.publication = self.publication or self._publish(config)
            except InputError as failure:
                report = "\n".join(f"{problem}\n{problem.details}".rstrip() for problem in failure.problems)
                raise PluginError(f"The book has errors, so the site was left as it was.\n{report}") from None
            except (MissingPango, NotASite) as failure:
                raise PluginError(str(failure)) from None
            self.frame = Frame(self.publication, self.publication.site.languages[0])
            self._staging, config.site_dir = staging, str(staging.open())
        self.frame.configure(config, self.config.translations)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        return self._frame.files(files, config)

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._frame.nav = nav

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self._frame.templates = env

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        return self._frame.fill(page) or html

    # Last, or the other languages' builds would change the search plugin under this one's feet.
    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._frame.write_search_index(Path(config.site_dir))
        if not (self._staging and self.publication):
            return
        for language in self.publication.site.languages[1:]:
            build_edition(config, Frame(self.publication, language), Path(config.site_dir, language))
        self._staging.add(self.publication.files)
        config.site_dir = str(self._staging.commit())

    def on_build_error(self, *, error: Exception) -> None:
        if self._staging:
            self._staging.discard()

    def on_serve(self, server: LiveReloadServer, /, **_: object) -> None:
        server.watch(str(self._frame.publication.site.root / "rules"))

    def _publish(self, config: MkDocsConfig) -> Publication:
        publication = publish_for(config, pdf=True)
        for warning in publication.checked.problems:
            log.warning(warning)
        publication.finish()
        return publication


def publish_for(config: MkDocsConfig, *, pdf: bool) -> Publication:
    root, language = Path(config.config_file_path).absolute().parent, config.theme.get("language", "en")
    return publish(root, language, pdf=pdf, directory_urls=config.use_directory_urls)


def plugin_of(config: MkDocsConfig) -> RulepressPlugin:
    plugin = config.plugins[NAME]
    assert isinstance(plugin, RulepressPlugin)
    return plugin


def build_edition(like: MkDocsConfig, frame: Frame, folder: Path) -> None:
    config = load_config(
        like.config_file_path, site_dir=str(folder), use_directory_urls=like.use_directory_urls
    )
    config.site_url = like.site_url
    plugin_of(config).frame = frame
    build(config)
