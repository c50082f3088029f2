"""The live preview's view of a project: checked again at each save, and rendered a page at a time."""

import mimetypes
import threading
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from rulepress.load.files import real, start_of
from rulepress.load.problems import InputError, Problem, error
from rulepress.paper import MissingPango
from rulepress.publish import Publication
from rulepress.publish.addresses import preview_path

from . import search
from .config import read_config
from .frame import Frame
from .plugin import build_edition, publish_for


class Reply(NamedTuple):
    content_type: str
    body: bytes


class Preview:
    """Safe to share between threads. `scratch` takes the theme's files."""

    def __init__(self, root: Path, scratch: Path) -> None:
        self.root, self.scratch = root, scratch
        self.version = 0
        self.problems: list[Problem] = []
        self._lock, self._printing = threading.RLock(), threading.Lock()
        self._publication: Publication | None = None
        self._frames: dict[str, Frame] = {}
        self._layout: object = None

    def refresh(self, changed: Collection[Path]) -> None:
        """Check the project again, now that these files have changed."""
        with self._lock:
            same_config = self._publication and self.root / "mkdocs.yml" not in changed
            self._publication = None
            try:
                if not same_config:
                    self._config, self._layout = read_config(self.root, self.scratch / "unused"), None
                self._adopt(publish_for(self._config, pdf=True))
            except InputError as failure:
                self.problems = list(failure.problems)
            self.version += 1

    def warm_up(self) -> None:
        with self._lock:
            if publication := self._publication:
                for language in publication.editions:
                    self._frame(publication, language)

    def get(self, path: str) -> Reply | None:
        """What is at `path`, from the site's root. Raises `InputError` while the book has errors."""
        with self._lock:
            publication = self._publication
            if publication is None:
                raise InputError(*self.problems)
            first = path.partition("/")[0]
            language = first if first in publication.site.languages[1:] else publication.site.languages[0]
            inside = path.removeprefix(publication.site.prefix(language))
            frame = self._frame(publication, language)
            for page in frame.pages.values():
                if path in (page.url, f"{page.url}index.html"):
                    return Reply("text/html", frame.render(page.name).encode())
        if inside == search.INDEX:
            return Reply("application/json", frame.search_index())
        self._print(publication, path)
        content = (
            publication.files.get(path)
            or _within(self.root / "docs", inside)
            or _within(self.scratch / language, inside)
        )
        if content is None:
            return None
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        return Reply(kind, content.read_bytes() if isinstance(content, Path) else content)

    def _adopt(self, publication: Publication) -> None:
        games = [
            (game.name, game.manifest.title, game.manifest.title.translations)
            for game in publication.checked.games
        ]
        layout = (games, {code: list(edition.pages) for code, edition in publication.editions.items()})
        if layout != self._layout:
            self._layout, self._frames = layout, {}
        for frame in self._frames.values():
            frame.publication = publication
        self._publication, self.problems = publication, list(publication.checked.problems)

    def _frame(self, publication: Publication, language: str) -> Frame:
        if language not in self._frames:
            frame = Frame(publication, language, blank=True)
            build_edition(self._config, frame, self.scratch / language)
            self._frames[language] = frame
        return self._frames[language]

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
