"""Find users' files, and read them as text however they were saved."""

import os
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from rulepress.game.text import find, fold, suggest
from rulepress.problems import Place, Problems, error, quoted, shown, start_of

MAX_BYTES = 16 * 1024 * 1024
YAML_SUFFIXES = (".yml", ".yaml")
PAGE_SUFFIXES = (".md", ".markdown")
DRAFTS = "_drafts"  # a folder

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_DRAFTS = re.compile("-(?:draft|brouillon)s?")  # `_drafts`, once it is folded
_LEFTOVER = re.compile(
    r".*\.(?:md|markdown|mdown|mkdn?|mdx|qmd)(?:\.(?:txt|rtf|\d+)|[^\w.].*)?|.*(?:~|\.(?:bak|orig|rej|swp|tmp|old|save|stamp))|#.*#|~\$.*",
    re.IGNORECASE,
)
CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_PILED_ACCENTS = re.compile("[\u0300-\u036f][\u0300-\u036f]{30}")


def real(path: Path) -> Path:
    """A path with its links followed. `Path.resolve` would raise on a loop of them."""
    return Path(os.path.realpath(path))


def is_file(path: Path) -> bool:
    """Whether a path that a user wrote is that of a file. `Path.is_file` would raise on a long name."""
    return os.path.isfile(path)  # noqa: PTH113


def bare_address(path: Path) -> str:
    """What a page's file and its address on a site have in common: no suffix, no case and no accent."""
    is_page = path.suffix.lower() in (*PAGE_SUFFIXES, ".html", ".htm")
    return fold((path.with_suffix("") if is_page else path).as_posix())


def is_in_drafts(path: Path) -> bool:
    """Whether a relative path goes through a folder of drafts, however that is spelt."""
    return any(_DRAFTS.fullmatch(fold(folder)) for folder in path.parts[:-1])


def is_leftover(file: Path) -> bool:
    """Whether a file is a page's source, a copy or a stamp of one, or what an editor has left behind."""
    return bool(_LEFTOVER.fullmatch(file.name))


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
            problems.error(
                start_of(path),
                "outside-project",
                "this is a link to a file outside the project; copy the file in",
            )
    return found


def file_under(folder: Path, written: str, place: Place, suffixes: Sequence[str]) -> Path:
    """The file that a user names by its path from `folder`, which it may not leave."""
    path = folder / written
    if not real(path).is_relative_to(real(folder)) or any(
        part.startswith(".") for part in Path(written).parts
    ):
        cause = f"{quoted(written)} is hidden, or outside {shown(folder)}/"
        raise error(place, "outside-project", f"{cause}; put the file in that folder")
    if path.suffix.lower() not in suffixes:
        raise error(
            place,
            "wrong-file",
            f"{quoted(written)} is of the wrong kind; name a {' or '.join(suffixes)} file",
        )
    near = {file.relative_to(folder).as_posix(): file for file in path.parent.glob("*") if file.is_file()}
    if (name := find(Path(written).as_posix(), near)) is None:
        below = (file.relative_to(folder).as_posix() for file in path.parent.glob("*/*"))
        remedy = suggest(
            written, (name for name in (*near, *below) if name.lower().endswith(tuple(suffixes)))
        )
        raise error(place, "missing-file", f"there is no file {quoted(written)}; {remedy}")
    return near.get(Path(written).as_posix()) or near[name]


def read_text(path: Path, problems: Problems) -> str:
    """A file's text, with plain line ends and composed accents. Raises a problem if it cannot be read."""
    place = start_of(path)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as failure:
        raise error(
            place, "unreadable-file", f"cannot read this file ({failure.strerror}); check its name and rights"
        ) from None
    if len(data) > MAX_BYTES:
        raise error(place, "limit", "this file is over the limit of 16 MB; split it")
    notes = Problems()  # of no use if the file turns out not to be text
    text = _decode(data, place, notes).replace("\r\n", "\n").replace("\r", "\n")
    if control := CONTROL.search(text):
        line = place.down(text.count("\n", 0, control.start()))
        cause = f"this is a binary file, or holds the control character U+{ord(control[0]):04X}"
        raise error(line, "encoding", f"{cause}; save it as plain text in UTF-8")
    problems.add(notes)
    if pile := _PILED_ACCENTS.search(text):  # normalising them takes quadratic time
        line = place.down(text.count("\n", 0, pile.start()))
        raise error(line, "limit", "one letter has over 30 accents; retype this line")
    return unicodedata.normalize("NFC", text)


def _decode(data: bytes, start: Place, problems: Problems) -> str:
    from charset_normalizer import from_bytes  # slow to load, and a browser seldom reads a file

    # The threshold lets through every encoding that fits, however odd the text: Unicode then wins.
    fitting = from_bytes(data, steps=1, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    best = min(fitting, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if best is None:
        raise error(start, "encoding", "this is a binary file, or no encoding fits it; save it as UTF-8 text")
    if best.encoding == "cp1252":
        cause = "this file is not UTF-8, so it was read as Windows-1252"
        problems.warning(start, "encoding", f"{cause}; save it as UTF-8")
    return str(best)
