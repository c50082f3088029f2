"""Let WeasyPrint read the project's files and no others, and never the network."""

import mimetypes
import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

from weasyprint.urls import URLFetcher, URLFetcherResponse

from rulepress.load.files import real

from ..job import PrintFault
from ..pdf_cache import digest


class RefusedFile(Exception):
    """A document asked for a file that it may not have."""


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Reads files for WeasyPrint. It notes each for the cache, and each refusal as a fault."""

    def __init__(self, base: Path, roots: Sequence[Path]) -> None:
        super().__init__(allowed_protocols=["data"])
        self._base, self._roots = base, [root.resolve() for root in roots]
        self.files: dict[str, str] = {}
        self.faults: list[PrintFault] = []

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        address = urlsplit(url)
        if address.scheme == "data":
            return super().fetch(url)
        name = unquote(address.path).rpartition("/")[2] or url
        if address.scheme != "file" or address.netloc:
            raise self._refuse(f"`{url}` would be fetched from outside; copy it into the project", url)
        file = Path(url2pathname(address.path))
        target = real(file)
        inside = [target.relative_to(root) for root in self._roots if target.is_relative_to(root)]
        if not inside:
            raise self._refuse(f"`{name}` is outside the project; copy the file in", name)
        if any(part.startswith(".") for part in inside[0].parts):
            raise self._refuse(f"`{name}` is a hidden file; rename or move it", name)
        if not target.is_file() or not (known := digest(target)):
            raise self._refuse(f"the file `{name}` is missing or unreadable; check its path", name)
        self.files[os.path.relpath(file, self._base)] = known
        kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
        return URLFetcherResponse(url, target.read_bytes(), {"Content-Type": kind})

    def _refuse(self, message: str, clue: str) -> RefusedFile:
        self.faults.append(PrintFault(message, clue))
        return RefusedFile(message)
