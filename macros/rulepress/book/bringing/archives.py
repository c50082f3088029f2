"""Zip archives: an export of many pages, or a word processor's document."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from shutil import copyfileobj
from zipfile import BadZipFile, ZipFile, ZipInfo

from rulepress.problems import error, quoted, start_of

MAX_UNPACKED_MB = 1024
MAX_FILES = 20_000


@contextmanager
def opened_archive(file: Path, named: Path) -> Iterator[ZipFile]:
    """An archive of a size that we take. Any damage that shows while it is read is a problem of `named`."""
    try:
        with ZipFile(file) as archive:
            entries = archive.infolist()
            if len(entries) > MAX_FILES or sum(entry.file_size for entry in entries) > MAX_UNPACKED_MB << 20:
                cause = f"unpacked, this is over the limit of {MAX_UNPACKED_MB:,} MB or {MAX_FILES:,} files"
                raise error(start_of(named), "limit", f"{cause}; take its largest pictures out, or split it")
            yield archive
    # A password raises a `RuntimeError`, a missing part a `LookupError`, and bad XML a `SyntaxError`.
    except (BadZipFile, zlib.error, EOFError, RuntimeError, LookupError, ValueError, SyntaxError):
        cause = f"this is no {named.suffix} file, or it is damaged, or it has a password"
        raise error(start_of(named), "unreadable-file", f"{cause}; save or export it again") from None


def unpack(file: Path, folder: Path) -> Path:
    """Unpack an archive into `folder`, and give the top of what it holds."""
    _unpack(file, folder, file)
    inside = sorted(folder.iterdir())
    if inside and all(
        part.suffix == ".zip" and part.is_file() for part in inside
    ):  # as Notion packs its parts
        for part in inside:
            _unpack(part, folder, file)
            part.unlink()
            if sum(path.stat().st_size for path in folder.rglob("*")) > MAX_UNPACKED_MB << 20:
                cause = f"unpacked, this is over the limit of {MAX_UNPACKED_MB:,} MB"
                raise error(start_of(file), "limit", f"{cause}; export less of it at a time")
    while len(inside := list(folder.iterdir())) == 1 and inside[0].is_dir():
        folder = inside[0]
    return folder


def _unpack(file: Path, folder: Path, named: Path) -> None:
    folder.mkdir(exist_ok=True)
    with opened_archive(file, named) as archive:
        for entry in archive.infolist():
            path = PurePosixPath(_name(entry).replace("\\", "/"))
            if ".." in path.parts or not folder.joinpath(path).is_relative_to(folder):
                cause = f"{quoted(entry.filename)} in this archive leads out of its folder"
                raise error(start_of(named), "outside-project", f"{cause}; export it again")
            if not entry.is_dir() and "__MACOSX" not in path.parts:
                folder.joinpath(path).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(entry) as packed, folder.joinpath(path).open("wb") as unpacked:
                    copyfileobj(packed, unpacked)


def _name(entry: ZipInfo) -> str:
    """macOS writes names in UTF-8 and does not say so."""
    with suppress(UnicodeError):
        return entry.filename.encode("cp437").decode()
    return entry.filename
