"""Printed documents, kept by their content."""

import hashlib
import marshal
import os
import time
from collections import Counter
from contextlib import suppress
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from rulepress.read.cache import recall, remember
from rulepress.render import ASSETS

from .document import Document, Printed, Run

VERSIONS_KEPT = 3  # of each document, so that undoing an edit renders nothing
DAYS_KEPT = 30

_HERE = Path(__file__).parent


def digest(file: Path) -> str | None:
    try:
        return hashlib.sha256(file.read_bytes()).hexdigest()
    except OSError:
        return None


class Store:
    """With no `cache` it keeps nothing."""

    def __init__(self, cache: Path | None) -> None:
        self._folder = cache / "pdf" if cache else None

    def recall(self, document: Document) -> dict[str, Printed] | None:
        """The document on each paper, unless it has changed, or an image or other file that it reads."""
        file = self._file(document)
        if not file or not (data := recall(file)):
            return None
        papers, files = marshal.loads(data)
        if any(digest(document.manuscript.job.base / path) != known for path, known in files.items()):
            return None
        with suppress(OSError):
            os.utime(file)
        return {paper: Printed(*printed) for paper, printed in papers.items()}

    def remember(self, document: Document, run: Run) -> None:
        if file := self._file(document):
            papers = {paper: tuple(printed) for paper, printed in run.papers.items()}
            remember(file, marshal.dumps((papers, run.files)))

    def tidy(self) -> None:
        if not self._folder:
            return
        versions: Counter[str] = Counter()
        with suppress(OSError):  # another build may be tidying too
            files = [(file.stat().st_mtime, file) for file in self._folder.iterdir()]
            for used, file in sorted(files, reverse=True):
                versions[file.stem] += 1
                if versions[file.stem] > VERSIONS_KEPT or used < time.time() - DAYS_KEPT * 86400:
                    file.unlink()

    def _file(self, document: Document) -> Path | None:
        if not self._folder:
            return None
        content = hashlib.sha256(self._press + document.manuscript.job.html.encode()).hexdigest()
        return self._folder / f"{document.game.name}-{document.language}-{document.name}.{content[:32]}"

    @cached_property
    def _press(self) -> bytes:
        """All else that shapes a PDF: the styles, the fonts, and the code that prints."""
        code = (_HERE / "document.py", Path(__file__), *_HERE.glob("press/*.py"))
        files = (*code, *_HERE.glob("styles/*.css"), *ASSETS.glob("*.css"), *ASSETS.glob("fonts/*"))
        return repr((version("weasyprint"), marshal.version, sorted(map(str, map(digest, files))))).encode()
