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

from .job import Document, Job, Resources

VERSIONS_KEPT = 3  # of each entry, so that undoing an edit renders nothing
DAYS_KEPT = 30


def digest(file: Path) -> str | None:
    try:
        return hashlib.sha256(file.read_bytes()).hexdigest()
    except OSError:
        return None


class Key(NamedTuple):
    """Where an entry is filed. Those that share a `name` are versions of one thing."""

    name: str
    version: str
    base: Path  # where the paths of the files that it was made from start


def key_of(name: str, resources: Resources, *content: object) -> Key:
    styles = [sheet.text for sheet in resources.theme.game_stylesheets()]
    shaping = repr((_toolkit(), resources.theme.name, styles, content))
    return Key(name, hashlib.sha256(shaping.encode()).hexdigest()[:32], resources.base)


def document_key(document: Document) -> Key:
    job = document.job
    name = f"{document.game.name}-{document.language}-{document.name}-{document.paper}"
    if isinstance(job, Job):
        return key_of(name, job.resources, job.html)
    chapters = [chapter._replace(source=None) for chapter in job.chapters]
    return key_of(name, job.resources, job.picture, job.cover, chapters, job.margins, job.bleed)


class PdfCache:
    """Its entries are plain data, pydyf's objects and this package's named tuples."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "pdf"

    def recall(self, key: Key) -> tuple[Any, dict[str, str]] | None:
        """What was remembered and its `files`, unless one of those has changed."""
        if not (data := recall(self._file(key))):
            return None
        value, files = _Unpickler(BytesIO(data)).load()
        if any(digest(key.base / path) != known for path, known in files.items()):
            return None
        with suppress(OSError):
            os.utime(self._file(key))
        return value, files

    def remember(self, key: Key, value: object, files: Mapping[str, str]) -> None:
        """`files` has the digest of each image or other file that went into the value."""
        remember(self._file(key), pickle.dumps((value, dict(files))))

    def tidy(self) -> None:
        versions: Counter[str] = Counter()
        with suppress(OSError):  # another build may be tidying too
            files = [(file.stat().st_mtime, file) for file in self._folder.iterdir()]
            for used, file in sorted(files, reverse=True):
                versions[file.stem] += 1
                if versions[file.stem] > VERSIONS_KEPT or used < time.time() - DAYS_KEPT * 86400:
                    file.unlink()

    def _file(self, key: Key) -> Path:
        return self._folder / f"{key.name}.{key.version}"


class _Unpickler(pickle.Unpickler):
    """A cache may have come with somebody else's project, so reading it runs no code."""

    def find_class(self, module: str, name: str) -> Any:
        if module == "pydyf" and name in ("Array", "Dictionary", "Stream"):
            return super().find_class(module, name)
        if module.startswith(f"{__package__}.") and hasattr(super().find_class(module, name), "_fields"):
            return super().find_class(module, name)
        raise pickle.UnpicklingError(f"{module}.{name} has no place in the cache")


@cache
def _toolkit() -> str:
    """All else that shapes a PDF: the styles, the fonts, and the code that prints."""
    looks = (*THEMES.glob("**/*.css"), *THEMES.glob("*/fonts/*"), *THEMES.glob("*/*.yml"))
    files = sorted(str(digest(file)) for file in (*Path(__file__).parent.glob("**/*.py"), *looks))
    return hashlib.sha256(repr((version("weasyprint"), files)).encode()).hexdigest()
