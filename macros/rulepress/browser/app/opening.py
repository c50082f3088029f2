"""Files that a player opens, and why one may be turned away."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypedDict

from rulepress.game.text import fold
from rulepress.load.files import read_text
from rulepress.load.game import Game
from rulepress.load.nodes import Fields, Scalar
from rulepress.load.yaml import parse_yaml
from rulepress.problems import InputError, Place, Problems


class Upload(TypedDict):
    """A file that the player has chosen."""

    name: str
    content: list[int]  # its bytes


class CannotOpen(Exception):
    """A file or link is turned away. `phrase` says why, given `data`; `why` is HTML with more detail."""

    def __init__(self, phrase: str, why: str = "", **data: object) -> None:
        super().__init__(phrase)
        self.phrase, self.why, self.data = phrase, why, data


def text_of(upload: Upload) -> str:
    """The text of a file that a player opened, decoded as a book's files are."""
    with TemporaryDirectory() as folder, _or_else("open-not-text"):
        path = Path(folder, "upload")
        path.write_bytes(bytes(upload["content"]))
        return read_text(path, Problems())


def read_fields(text: str, game: Game, first_line: int = 1) -> Fields:
    """The keys of some YAML, less `game`, which must be this one. None if it has no keys at all."""
    with _or_else("open-bad-yaml"):
        node = parse_yaml(text, Place("", first_line))
    if not isinstance(node, Fields):
        return Fields(node.place, {})
    if isinstance(named := node.get("game"), Scalar) and fold(named.text) != fold(game.name):
        raise CannotOpen("open-foreign-file", game=named.text[:60])
    return node.without(["game"])


@contextmanager
def _or_else(phrase: str) -> Iterator[None]:
    try:
        yield
    except InputError as failure:
        [problem, *_] = failure.problems
        raise CannotOpen(
            "open-too-big" if problem.code == "limit" else phrase, line=problem.place.line
        ) from None
