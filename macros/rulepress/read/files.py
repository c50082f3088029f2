"""Files as people save them, turned into clean text."""

import codecs
import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from .problems import Place, Problems, error

MAX_BYTES = 16 * 1024 * 1024
YAML_SUFFIXES = (".yml", ".yaml")
PAGE_SUFFIXES = (".md", ".markdown")

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_PILED_ACCENTS = re.compile("[\u0300-\u036f][\u0300-\u036f]{30}")
_UTF8_LETTER = re.compile(rb"[\xc3\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")


def shown(path: Path) -> str:
    """A path as messages give it: relative, if it is under the working directory."""
    path, here = path.absolute(), Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def real(path: Path) -> Path:
    """With its links followed. `Path.resolve` would raise on a loop of them."""
    return Path(os.path.realpath(path))


def start_of(path: Path) -> Place:
    return Place(shown(path))


def files_in(folder: Path, suffixes: Iterable[str], root: Path, problems: Problems) -> list[Path]:
    """The files under `folder`, less editors' hidden files and links that lead out of `root`."""
    found, root = [], real(root)
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if hidden or path.suffix.lower() not in suffixes or path.is_dir():
            continue
        if real(path).is_relative_to(root):
            found.append(path)
        else:
            problems.error(start_of(path), "this is a link to a file outside the project; copy the file in")
    return found


def read_text(path: Path, problems: Problems) -> str:
    place = start_of(path)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as failure:
        raise error(place, f"cannot read this file ({failure.strerror}); check its name and rights") from None
    if len(data) > MAX_BYTES:
        raise error(place, "this file is over the limit of 16 MB; split it")
    text = _decode(data, place, problems).replace("\r\n", "\n").replace("\r", "\n")
    if control := CONTROL.search(text):
        line = place.down(text.count("\n", 0, control.start()))
        cause = f"this is a binary file, or holds the control character U+{ord(control[0]):04X}"
        raise error(line, f"{cause}; save it as plain text in UTF-8")
    if text.isascii():
        return text
    if pile := _PILED_ACCENTS.search(text):  # normalising them takes quadratic time
        line = place.down(text.count("\n", 0, pile.start()))
        raise error(line, "one letter has over 30 accents; retype this line")
    return unicodedata.normalize("NFC", text)


def _decode(data: bytes, place: Place, problems: Problems) -> str:
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    try:
        return data.decode(marked or "utf-8")
    except UnicodeDecodeError as failure:
        place = place.down(failure.object[: failure.start].decode(failure.encoding).count("\n"))
    if not marked and b"\0" in data:
        raise error(Place(place.file), "this is a binary file, not text; save it as plain text in UTF-8")
    # Read as Windows-1252, a file that is partly UTF-8 would have its good accents garbled.
    if not marked and not _UTF8_LETTER.search(data):
        try:
            text = data.decode("cp1252")
        except UnicodeDecodeError:
            pass
        else:
            problems.warning(
                place, "this file is not UTF-8, so it was read as Windows-1252; save it as UTF-8"
            )
            return text
    raise error(place, "no text encoding fits this file; retype this line and save it as UTF-8")
