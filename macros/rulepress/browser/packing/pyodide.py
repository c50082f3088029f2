"""Pyodide, which is Python for browsers: fetched once from npm, or taken from a folder."""

import hashlib
import io
import os
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from rulepress.runtime.cache import write_whole

VERSION = "314.0.8"
FOLDER_VARIABLE = "RULEPRESS_PYODIDE"

# The files that we use, each with its SHA-256.
HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
_FETCH_SECONDS = 300


class NoPyodide(Exception):
    """Pyodide cannot be had. The message says why, and how to get it."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"{cause}. Install npm and build again online, or unpack the npm package pyodide@{VERSION} "
            f"and name its folder in {FOLDER_VARIABLE}"
        )


def cache_folder() -> Path:
    """Shared by all the projects of this user."""
    return user_cache_path("rulepress", appauthor=False)


def pyodide_folder() -> Path:
    """A folder that holds the files in `HASHES`, unaltered."""
    if named := os.environ.get(FOLDER_VARIABLE):
        folder = Path(named).expanduser().absolute()
        if wrong := _first_wrong(folder):
            raise NoPyodide(f"{FOLDER_VARIABLE} names {named}, which has no {wrong} of Pyodide {VERSION}")
        return folder
    folder = cache_folder() / f"pyodide-{VERSION}"
    if _first_wrong(folder):
        _fetch(folder)
    return folder


def _first_wrong(folder: Path) -> str | None:
    for name in HASHES:
        if not ((folder / name).is_file() and _is_genuine(name, (folder / name).read_bytes())):
            return name
    return None


def _is_genuine(name: str, content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == HASHES[name]


def _fetch(folder: Path) -> None:
    try:
        with tarfile.open(fileobj=io.BytesIO(_npm_pack())) as package:
            files = {name: _member(package, name) for name in HASHES}
    except (tarfile.TarError, KeyError, EOFError):
        raise NoPyodide("npm gave a damaged package") from None
    if not all(_is_genuine(*file) for file in files.items()):
        raise NoPyodide(f"what npm gave does not have the hashes of Pyodide {VERSION}")
    try:
        for name, content in files.items():
            write_whole(folder / name, content)
    except OSError as failure:
        raise NoPyodide(f"Pyodide cannot be kept in {folder} ({failure.strerror})") from None


def _member(package: tarfile.TarFile, name: str) -> bytes:
    file = package.extractfile(f"package/{name}")
    return file.read() if file else b""


def _npm_pack() -> bytes:
    if not (npm := shutil.which("npm")):
        raise NoPyodide("npm, which fetches Pyodide, is not installed")
    command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--fetch-retries=0"]
    with tempfile.TemporaryDirectory() as scratch:
        try:
            subprocess.run(command, cwd=scratch, capture_output=True, check=True, timeout=_FETCH_SECONDS)
            return Path(scratch, f"pyodide-{VERSION}.tgz").read_bytes()
        except (subprocess.SubprocessError, OSError):
            raise NoPyodide(f"`npm pack pyodide@{VERSION}` failed, perhaps for lack of a network") from None
