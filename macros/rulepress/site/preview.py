"""The live preview's view of a project: checked again at each save, and rendered a page at a time."""

import mimetypes
import threading
import uuid
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from mkdocs.config.defaults import MkDocsConfig

from rulepress.game_html.templates import Templates
from rulepress.load.audience import Audiences
from rulepress.load.files import real
from rulepress.load.project_settings import CONFIG
from rulepress.paper import MissingPango
from rulepress.problems import InputError, Problem, Problems, error, start_of
from rulepress.publish import Publication, WebPage, search
from rulepress.publish.addresses import preview_path
from rulepress.publish.browser_play import is_play_path, list_path
from rulepress.publish.offline import offline_lists
from rulepress.runtime.time_limit import cut_short_when

from . import material
from .build import publish_for
from .config import listening, plugins_started, read_config, running_mkdocs
from .frame import MaterialFrame
from .plugin import build_language

VERSION_PATH = ".rulepress/version"

_OVERLAY = Path(__file__).with_name("preview.html")
_MIME_TYPES = mimetypes.MimeTypes()  # Python's own: Windows's registry often calls a script plain text
_EMPTY_PAGE = '<!doctype html><html lang="en"><meta charset="utf-8"><title>{}</title><body></body></html>'


class Reply(NamedTuple):
    """What the preview answers to a request."""

    content_type: str
    body: bytes


class Preview:
    """The site as `serve` shows it. It is safe to share between threads.

    `scratch` takes Material's files, and `note` is told what is no problem.
    """

    _config: MkDocsConfig
    _overrides: str | None = None

    def __init__(
        self, root: Path, scratch: Path, note: Callable[[str], None], audiences: Audiences | None = None
    ) -> None:
        self.root, self.scratch, self._note, self._audiences = root, scratch, note, audiences
        self.version = ""  # never the same twice, even in another run
        self.problems: list[Problem] = []
        self._lock, self._printing = threading.RLock(), threading.Lock()
        self._publication: Publication | None = None
        self._frames: dict[str, MaterialFrame] = {}
        self._frame_warnings = Problems()
        self._plugins = ExitStack()
        self._layout: object = None

    def close(self) -> None:
        self._plugins.close()

    def depends_on(self, path: Path) -> bool:
        """Whether an edit of this file may change the site."""
        publication = self._publication
        return (
            path.relative_to(self.root).parts[0] in ("rules", "docs")
            or self._shapes_frames(path)
            or bool(publication and path in publication.files.values())
            or any(problem.place.file == start_of(path).file for problem in self.problems)
        )

    def refresh(self, changed: Collection[Path]) -> None:
        """Check the project again, now that these files have changed."""
        with self._lock, self._showing_errors():
            if not self._publication or any(map(self._shapes_frames, changed)):
                self._read_config()
            with self._listening():
                publication = publish_for(self._config, pdf=True, audiences=self._audiences)
            self._fit_frames(publication)
            warnings = [*publication.checked.problems, *self._frame_warnings]
            self._publication, self.problems, self.version = publication, warnings, uuid.uuid4().hex

    def render_all(self) -> bool:
        """Meet any error that only rendering finds. Gives `False` if a save has overtaken it."""
        publication = self._publication
        try:
            for page in publication.pages.values() if publication else ():
                if publication is not self._publication:
                    return False
                with cut_short_when(lambda: publication is not self._publication):
                    self._render(page)
        except InputError as failure:
            with self._lock:
                if publication is not self._publication:
                    return False
                self._fail(failure)
        return True

    def get(self, path: str) -> Reply | None:
        """What is at `path`, from the site's root. Raises `InputError` while the book has errors.

        If a save comes meanwhile, it starts again: the save may have mended what was taking so long.
        """
        while True:
            is_overtaken = self._watch()
            try:
                with cut_short_when(is_overtaken):
                    reply = self._get(path)
            except InputError:
                if not is_overtaken():
                    raise
            else:
                if not is_overtaken():
                    return reply

    def _watch(self) -> Callable[[], bool]:
        """A function that says whether the book has been checked again since now."""
        version = self.version
        return lambda: self.version != version

    def _get(self, path: str) -> Reply | None:
        with self._lock:
            publication, frames = self._publication, self._frames
            if publication is None:
                raise InputError(*self.problems)
        if page := publication.pages.get(path) or publication.pages.get(f"{path}index.html"):
            return Reply("text/html", self._with_overlay(self._render(page), self.problems))
        if path in map(list_path, publication.checked.games):
            return Reply(
                "application/json", offline_lists(publication.site, self._whole_site(publication))[path]
            )
        first = path.partition("/")[0]
        frame = frames[first if first in frames else publication.site.languages[0]]
        inside = path.removeprefix(frame.prefix)
        self._print(publication, path)
        content = (
            (frame.own_files().get(path) if inside.startswith(search.FOLDER) else None)
            or (publication.browser_play.files.get(path) if is_play_path(path) else None)
            or (publication.files | material.scripts()).get(path)
            or _within(self.scratch / frame.language, inside)
        )
        if content is None:
            return None
        kind = _MIME_TYPES.guess_type(path, strict=False)[0] or "application/octet-stream"
        return Reply(kind, content.read_bytes() if isinstance(content, Path) else content)

    def page_of(self, problems: Collection[Problem]) -> Reply:
        """What stands in for a page: its problems, or with none the news that there is no such page."""
        html = _EMPTY_PAGE.format("Problems" if problems else "Not found")
        return Reply("text/html", self._with_overlay(html, problems, missing=not problems))

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        try:
            yield
        except InputError as failure:
            self._fail(failure)

    def _fail(self, failure: InputError) -> None:
        self._publication, self.problems, self.version = None, list(failure.problems), uuid.uuid4().hex

    def _shapes_frames(self, path: Path) -> bool:
        """Whether MkDocs has read this file: its configuration, a template, or an asset of `docs/`."""
        if path.relative_to(self.root).parts[0] == "docs":
            return path.suffix != ".md"
        return path == self.root / CONFIG or bool(self._overrides and path.is_relative_to(self._overrides))

    def _read_config(self) -> None:
        self._plugins.close()
        self._layout, self._frame_warnings = None, Problems()
        with self._listening():
            self._config = read_config(self.root, self.scratch / "unused")
            self._overrides = self._config.theme.custom_dir
            with running_mkdocs(self.root):
                self._plugins.enter_context(plugins_started(self._config, "serve"))

    def _fit_frames(self, publication: Publication) -> None:
        """Give the frames the new pages. MkDocs runs again only if the menu has changed."""
        layout = (
            [(page.path, page.full_title) for page in publication.pages.values()],
            publication.checked.files.docs,
        )
        if layout != self._layout:
            self._frames = {
                code: MaterialFrame(publication, code, blank=True) for code in publication.languages
            }
            with self._listening(), running_mkdocs(self.root):
                for code, frame in self._frames.items():
                    build_language(self._config, frame, self.scratch / code)
            self._layout = layout
        for frame in self._frames.values():
            frame.publication = publication

    @contextmanager
    def _listening(self) -> Iterator[None]:
        with listening(self.root, lambda warning: self._frame_warnings.add([warning]), self._note):
            yield

    def _render(self, page: WebPage) -> str:
        """A whole page. Its own text is drawn outside the lock, as an author's odds may take minutes."""
        page.html  # noqa: B018
        with self._lock, running_mkdocs(self.root):
            frame = self._frames.get(page.language)
            if (
                frame is None or page.name not in frame.language_site.pages
            ):  # a save has taken it away meanwhile
                return _EMPTY_PAGE.format("Not found")
            return frame.render(page.name)

    def _whole_site(self, publication: Publication) -> dict[str, Path | bytes]:
        files = {**publication.files, **publication.browser_play.files, **material.scripts()}
        for code, frame in self._frames.items():
            made = (file for file in (self.scratch / code).rglob("*") if file.is_file())
            files |= {frame.prefix + file.relative_to(self.scratch / code).as_posix(): file for file in made}
            files |= frame.own_files()
        pages = publication.pages.items()
        return files | {path: self._with_overlay(self._render(page), self.problems) for path, page in pages}

    def _with_overlay(self, html: str, problems: Collection[Problem], *, missing: bool = False) -> bytes:
        overlay = Templates(None, "en").fill_file(
            _OVERLAY, url=f"/{VERSION_PATH}", version=self.version, problems=problems, missing=missing
        )
        before, _, after = html.rpartition("</body>")
        return f"{before}{overlay}</body>{after}".encode()

    def _print(self, publication: Publication, path: str) -> None:
        wanted = [pdf for pdf in publication.printables if path in (pdf, preview_path(pdf))]
        if not wanted:
            return
        with self._printing:
            try:
                publication.print(pdf for pdf in wanted if pdf not in publication.files)
            except MissingPango as missing:
                raise error(start_of(self.root / path), "printing", str(missing)) from None


def _within(folder: Path, path: str) -> Path | None:
    if "\0" in path or len(path) > 250 or any(part.startswith(".") for part in path.split("/")):
        return None
    file = real(folder / path)
    return file if file.is_relative_to(real(folder)) and file.is_file() else None
