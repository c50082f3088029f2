"""Keep PDFs between builds, by a digest of all that shapes them."""

import hashlib
import marshal
import os
import time
from collections import Counter
from contextlib import suppress
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from rulepress.draw.theme import THEMES
from rulepress.load.cache import recall, remember

from .job import Document, Printed, Result

VERSIONS_KEPT = 3  # of each document, so that undoing an edit renders nothing
DAYS_KEPT = 30

_HERE = Path(__file__).parent


def digest(file: Path) -> str | None:
    try:
        return hashlib.sha256(file.read_bytes()).hexdigest()
    except OSError:
        return None


class PdfCache:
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

    def remember(self, document: Document, result: Result) -> None:
        if file := self._file(document):
            papers = {paper: tuple(printed) for paper, printed in result.papers.items()}
            remember(file, marshal.dumps((papers, result.files)))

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
        job = document.manuscript.job
        content = hashlib.sha256(self._toolkit + f"{job.theme.name}{job.html}".encode()).hexdigest()
        return self._folder / f"{document.game.name}-{document.language}-{document.name}.{content[:32]}"

    @cached_property
    def _toolkit(self) -> bytes:
        """All else that shapes a PDF: the styles, the fonts, and the code that prints."""
        code = (_HERE / "job.py", Path(__file__), *_HERE.glob("weasy/*.py"))
        files = (*code, *THEMES.glob("**/*.css"), *THEMES.glob("*/fonts/*"), *THEMES.glob("*/*.yml"))
        return repr((version("weasyprint"), marshal.version, sorted(map(str, map(digest, files))))).encode()
