"""The MkDocs plugin. It makes `mkdocs build` check first, and build every language."""

import atexit
import re
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache, TemplateError
from mkdocs.commands.build import build
from mkdocs.config import base, config_options, load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from rulepress.paper import MissingPango
from rulepress.problems import InputError

from .build import Build, building, log
from .config import NAME, explained, root_of
from .frame import MaterialFrame
from .review import unheeded
from .staging import NotASite


class PluginConfig(base.Config):  # type: ignore[no-untyped-call]
    """The plugin's options in `mkdocs.yml`."""

    # For each language, the translations of the texts in mkdocs.yml.
    translations = config_options.DictOfItems(
        config_options.DictOfItems(config_options.Type(str)), default={}
    )


class RulepressPlugin(BasePlugin[PluginConfig]):  # type: ignore[no-untyped-call]
    """Has MkDocs frame our pages: the whole site, or if it is given just a `frame`, that one language."""

    build: Build | None = None
    frame: MaterialFrame | None = None
    _own_build: ExitStack | None = None  # under the `mkdocs` command, nobody else is there to end it

    @property
    def _frame(self) -> MaterialFrame:
        assert self.frame
        return self.frame

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        if self.frame is None:
            self.build = self.build or self._start_build(config)
            self.frame = MaterialFrame(self.build.publication, self.build.publication.site.languages[0])
            config.site_dir = str(self.build.staged.folder)
        if not self.frame.prefix:
            for warning in unheeded(config):
                log.warning(warning)
        self.frame.configure(config, self.config.translations)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        return self._frame.files(files)

    @event_priority(100)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._frame.take_nav(nav)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        env.bytecode_cache = FileSystemBytecodeCache()
        env.filters["on_one_line"] = partial(re.compile(r"\n[ \n]*").sub, " ")
        self._frame.jinja = env

    @event_priority(100)
    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        return self._frame.fill(page) or html

    def on_page_context(self, context: TemplateContext, /, *, page: Page, **_: object) -> None:
        context[NAME] = self._frame.context(page, context["base_url"])  # type: ignore[literal-required]
        context["nav"] = self._frame.short_nav()
        if self.build:
            self.build.count_page()

    def on_template_context(self, context: TemplateContext, /, **_: object) -> None:
        context[NAME] = self._frame.context(None, context["base_url"])  # type: ignore[literal-required]

    # Last: other plugins write in the staged site too, and share their state with each language's build.
    @event_priority(-1000)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.build is None:
            return
        self.build.staged.add(self._frame.own_files())
        if self._frame.prefix:
            return
        for language in self.build.publication.site.languages[1:]:
            frame = MaterialFrame(self.build.publication, language)
            build_language(config, frame, self.build.staged.folder / language, self.build)
        self.build.commit()
        config.site_dir = str(self.build.staged.site)
        self._end_build()

    def on_build_error(self, *, error: Exception) -> None:
        if self._own_build is None:
            return
        self._end_build()
        if isinstance(error, TemplateError):
            error = explained(error, self._frame.publication.site.root)
        if isinstance(error, InputError):
            report = "\n".join(f"{problem}\n{problem.details}".rstrip() for problem in error.problems)
            raise PluginError(f"The book has errors, so the site was left as it was.\n{report}") from None
        if isinstance(error, MissingPango | NotASite):
            raise PluginError(str(error)) from None

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: object) -> None:
        server.watch(str(root_of(config) / "rules"))

    def _start_build(self, config: MkDocsConfig) -> Build:
        self._own_build = ExitStack()
        atexit.register(self._end_build)  # MkDocs tells no plugin of a Ctrl-C
        return self._own_build.enter_context(building(config, pdf=True))

    def _end_build(self) -> None:
        if self._own_build is not None:
            self._own_build.close()
            atexit.unregister(self._end_build)


def plugin_of(config: MkDocsConfig) -> RulepressPlugin:
    """The Rulepress plugin of a loaded configuration."""
    plugin = config.plugins[NAME]
    assert isinstance(plugin, RulepressPlugin)
    return plugin


def build_language(
    like: MkDocsConfig, frame: MaterialFrame, folder: Path, whole: Build | None = None
) -> None:
    """Have MkDocs build one language into `folder`, with a fresh copy of the configuration."""
    config = load_config(like.config_file_path, site_dir=str(folder), strict=False)
    config.site_url = like.site_url
    plugin_of(config).frame, plugin_of(config).build = frame, whole
    build(config)
