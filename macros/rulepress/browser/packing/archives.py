"""Zip files that are the same, byte for byte, whenever their contents are. `worker.js` reads them."""

import hashlib
import io
from collections.abc import Mapping
from typing import TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files: TypeAlias = Mapping[str, bytes]  # by path, with forward slashes


def zipped(files: Files) -> bytes:
    """A zip archive of these files, which has the same bytes at each build."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    """The files of a zip archive, by path."""
    with ZipFile(io.BytesIO(data)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def fingerprint(files: Files) -> str:
    """A short name that changes with any path or content."""
    digest = hashlib.sha256()
    for path, content in sorted(files.items()):
        digest.update(f"{path}\0{len(content)}\0".encode(errors="surrogateescape"))
        digest.update(content)
    return digest.hexdigest()[:12]
