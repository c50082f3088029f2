"""Keep PDFs and laid-out chapters between builds, by a digest of all that shapes them."""

import hashlib
import os
import pickle
import time
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from rulepress.game_html.theme import THEMES
from rulepress.runtime.cache import recall, remember

from .job import Document, PrintResources, SingleJob

VERSIONS_KEPT = 3  # of each entry, so that undoing an edit renders nothing
DAYS_KEPT = 30


def digest(file: Path) -> str | None:
    """The SHA-256 of a file, or `None` if it cannot be read."""
    try:
        return hashlib.sha256(file.read_bytes()).hexdigest()
    except OSError:
        return None


class CacheKey(NamedTuple):
    """Where an entry is filed. Those that share a `name` are versions of one thing."""

    name: str
    version: str
    base: Path  # where the paths of the files that it was made from start


def key_of(name: str, resources: PrintResources, *content: object) -> CacheKey:
    """The key of whatever is made from this `content`, in this look, by this version of the toolkit."""
    styles = [sheet.text for sheet in resources.theme.game_stylesheets()]
    shaping = repr((_toolkit(), resources.theme.name, styles, content))
    return CacheKey(name, hashlib.sha256(shaping.encode()).hexdigest()[:32], resources.base)


def document_key(document: Document) -> CacheKey:
    """The key under which a document's PDF is cached: it changes with all that the PDF shows."""
    job = document.job
    name = f"{document.game.name}-{document.language}-{document.name}-{document.paper}"
    if document.name == "interior":  # which may be tried with several gutters
        name += f"-{document.format.gutter:.0f}"
    if isinstance(job, SingleJob):
        return key_of(name, job.resources, job.html, job.layout, job.css, job.cards)
    chapters = [chapter._replace(source=None) for chapter in job.chapters]
    return key_of(name, job.resources, job.picture, job.cover, chapters, job.margins, document.format)


class PdfCache:
    """The folder of kept PDFs and chapters. An entry is plain data, pydyf's objects or our named tuples."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "pdf"

    def recall(self, key: CacheKey) -> tuple[Any, dict[str, str]] | None:
        """An entry and the digests of its files, unless it is missing or one of those files has changed."""
        if not (data := recall(self._file(key))):
            return None
        try:
            value, files = _Unpickler(BytesIO(data)).load()
        except pickle.UnpicklingError:
            return None
        if any(digest(key.base / path) != known for path, known in files.items()):
            return None
        with suppress(OSError):
            os.utime(self._file(key))
        return value, files

    def remember(self, key: CacheKey, value: object, files: Mapping[str, str]) -> None:
        """Keep an entry. `files` has the digest of each image or other file that went into it."""
        remember(self._file(key), pickle.dumps((value, dict(files))))

    def tidy(self) -> None:
        """Delete old versions of each entry, and entries that have long gone unused."""
        versions: Counter[str] = Counter()
        with suppress(OSError):  # another build may be tidying too
            files = [(file.stat().st_mtime, file) for file in self._folder.iterdir()]
            for used, file in sorted(files, reverse=True):
                versions[file.stem] += 1
                if versions[file.stem] > VERSIONS_KEPT or used < time.time() - DAYS_KEPT * 86400:
                    file.unlink()

    def _file(self, key: CacheKey) -> Path:
        return self._folder / f"{key.name}.{key.version}"


class _Unpickler(pickle.Unpickler):
    """Reads an entry without running any code, since a cache may come with somebody else's project."""

    def find_class(self, module: str, name: str) -> Any:
        if module == "pydyf" and name in ("Array", "Dictionary", "Stream"):
            return super().find_class(module, name)
        if module.startswith(f"{__package__}.") and hasattr(super().find_class(module, name), "_fields"):
            return super().find_class(module, name)
        raise pickle.UnpicklingError(f"{module}.{name} has no place in the cache")


@cache
def _toolkit() -> str:
    """A digest of the toolkit's share in a PDF: its styles, its fonts and the code that prints."""
    looks = (*THEMES.glob("**/*.css"), *THEMES.glob("*/fonts/*"), *THEMES.glob("*/*.yml"))
    files = sorted(str(digest(file)) for file in (*Path(__file__).parent.glob("**/*.py"), *looks))
    return hashlib.sha256(repr((version("weasyprint"), files)).encode()).hexdigest()
