"""A change between two revisions: the one model that text, JSON and errata are made from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, TypeAlias

from rulepress.book.showing import SeenLine
from rulepress.load.game import Game

ChangeKind: TypeAlias = Literal[
    "game", "rule", "page", "book", "setting", "dice", "deck", "table", "character", "example", "odds", "play"
]


class Change(NamedTuple):
    """One difference between revisions. `old` and `new` are plain data, or `None` for what is not there."""

    game: str
    kind: ChangeKind
    id: str
    old: Any
    new: Any
    lang: str | None = None  # for a change of words
    lines: Mapping[str, tuple[list[SeenLine], list[SeenLine]]] = MappingProxyType(
        {}
    )  # old and new, by language

    @property
    def change(self) -> Literal["added", "removed", "changed"]:
        return "added" if self.old is None else "removed" if self.new is None else "changed"

    def as_json(self) -> dict[str, object]:
        language = {"lang": self.lang} if self.lang else {}
        head = {"game": self.game, "kind": self.kind, "id": self.id, **language}
        return head | {"change": self.change, "old": self.old, "new": self.new}


@dataclass
class GameChanges:
    """What changed in one game. It is `None` in a revision that lacks it."""

    old: Game | None
    new: Game | None
    changes: list[Change] = field(default_factory=list)
    scenes_tried: dict[str, int] = field(default_factory=dict)  # by play, if the engines were compared

    @property
    def game(self) -> Game:
        """The game as it last stood."""
        game = self.new or self.old
        assert game is not None
        return game


def differences(
    game: str, kind: ChangeKind, old: Mapping[str, Any], new: Mapping[str, Any]
) -> Iterator[Change]:
    """A change for each name whose value is new, gone or different."""
    for name in {**new, **old}:
        if old.get(name) != new.get(name):
            yield Change(game, kind, name, old.get(name), new.get(name))


def as_data(words: tuple[Any, Any], lines: tuple[list[SeenLine], list[SeenLine]]) -> tuple[Any, Any]:
    """The old and new text of a change in JSON: their plain words, or if those are the same their forms."""
    if " ".join(words[0] or ()) != " ".join(words[1] or ()):
        return words
    old, new = ([line.form for line in side] for side in lines)
    return old, new
