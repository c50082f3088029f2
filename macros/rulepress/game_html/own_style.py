"""The files that a game's own stylesheet brings with it: fonts, images and further stylesheets."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from rulepress.load.files import is_file, read_text, real
from rulepress.load.game import Game
from rulepress.problems import Place, Problem, Problems, error, quoted, start_of

# Comments and other strings are matched too, so that an address inside one is passed over.
_ADDRESS = re.compile(
    r"""/\*.*?\*/
    | (?: \burl\(\s* | @import\s* ) (?P<quote>["']) (?P<quoted>[^\n]*?) (?P=quote)
    | \burl\(\s* (?P<bare>[^)\s]+)
    | "[^"\n]*" | '[^'\n]*'""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_PAGE_SIZE = re.compile(
    r"/\*.*?\*/|@page\s*(?::[\w:\s-]*)?\{(?:[^{}]|\{[^{}]*\})*?(?<![\w-])(size)\s*:",
    re.DOTALL | re.IGNORECASE,
)


def own_style_files(game: Game, problems: Problems) -> dict[str, Path]:
    """The stylesheet first, then all that it names, each by its path from the game's folder."""
    found: dict[str, Path] = {}

    def take(file: Path, place: Place, address: str) -> None:
        name = _name_in(game.folder, file, place, address)
        if name in found:
            return
        found[name] = file
        if file.suffix.lower() == ".css":
            problems.add(_page_sizes(file))
            for line, inner in _addresses(file, problems):
                with problems.gathering():
                    take(file.parent / _local_path(inner, line), line, inner)

    if game.style:
        with problems.gathering():
            take(game.style, game.place_of(game.manifest.style), game.style.name)
    return found


def _page_sizes(file: Path) -> Iterator[Problem]:
    text = read_text(file, Problems())
    for match in _PAGE_SIZE.finditer(text):
        if match[1]:
            place = start_of(file).down(text.count("\n", 0, match.start(1)))
            remedy = "list it in game.yml instead, like `print: {papers: [6x9in]}`"
            yield Problem(
                place, "printing", f"a stylesheet cannot choose the paper's `size`; {remedy}", "warning"
            )


def css_addresses(css: str) -> Iterator[tuple[int, str]]:
    """The addresses of the files that some CSS names, each after its offset."""
    for match in _ADDRESS.finditer(css):
        address = match["quoted"] or match["bare"]
        if address and not address.lower().startswith(("data:", "#")):
            yield match.start("quoted" if match["quoted"] else "bare"), address


def _addresses(file: Path, problems: Problems) -> Iterator[tuple[Place, str]]:
    text, start = read_text(file, problems), start_of(file)
    return ((start.down(text.count("\n", 0, offset)), address) for offset, address in css_addresses(text))


def _local_path(address: str, place: Place) -> str:
    if re.match(r"/|[a-z][a-z\d+.-]*:", address, re.IGNORECASE):
        remedy = "copy the file into the game's folder, and give its path from this stylesheet"
        raise error(place, "outside-project", f"{quoted(address)} would be fetched from outside; {remedy}")
    return unquote(urlsplit(address).path).replace("\0", "")


def _name_in(folder: Path, file: Path, place: Place, address: str) -> str:
    name = Path(os.path.relpath(file, folder))
    if any(part.startswith(".") for part in name.parts) or not real(file).is_relative_to(real(folder)):
        cause = f"{quoted(address)} is hidden, or outside the game's folder"
        raise error(place, "outside-project", f"{cause}; copy the file in")
    if not is_file(file):
        raise error(place, "missing-file", f"there is no file {quoted(address)}; check its path")
    return name.as_posix()
