"""The types and markers by which the toolkit reads YAML into an engine's dataclasses."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Annotated, Generic, Literal, TypeAlias, TypeVar

from .cards import Card
from .text import Key, Text

MAX_CAST = 100
MAX_ROUNDS = 1000
STANDARD_DIE = "d6"
FATE_DIE = "dF"
BY_DIGITS = ("d44", "d66", "d88", "d666")
ANY_KIND = ""  # of dice whose kind the engine gives at the roll

Face: TypeAlias = int | str
F = TypeVar("F", int, str, Card)


def plain_faces(kind: str) -> Sequence[int]:
    """The faces that the name of a die gives it: `d7`, a Fate die, or `d66` with a die for each digit."""
    if kind == FATE_DIE:
        return -1, 0, 1
    if kind in BY_DIGITS:
        return [
            int("".join(digits)) for digits in product(*("123456789"[: int(sides)] for sides in kind[1:]))
        ]
    return range(1, int(kind[1:]) + 1) if re.fullmatch("d(?:[1-9][0-9]{0,2}|1000)", kind) else ()


@dataclass(frozen=True)
class Range:
    """Marks the bounds of a whole number, or of the length of a list. Both ends are included."""

    low: int
    high: int | None = None


@dataclass(frozen=True)
class Kind:
    """Marks dice as one of the kinds that the game has. Unmarked dice are d6."""

    name: str


@dataclass(frozen=True)
class OneOf:
    """Marks fields of which a move has just one. The table offers them as a single choice, called `name`."""

    name: str


@dataclass(frozen=True)
class AfterRoll:
    """Marks a field that a player fills in having seen the dice."""


@dataclass(frozen=True)
class ThisScene:
    """Marks a field of a cast entry that belongs to one scene. The table's next scene starts without it."""


@dataclass(frozen=True)
class TeamSize:
    """Marks the number of heroes from which a member of a book's scene is in it. The table fits the cast."""


@dataclass(frozen=True)
class FromTable:
    """Marks a field whose type is the row of a table. A file names the row, and the engine gets all of it."""


@dataclass(frozen=True, eq=False)
class Written(Generic[F]):
    """The faces or cards that an example gives for a field, perhaps none. `Play` hands them out."""

    faces: tuple[F, ...] = ()
    kind: str = STANDARD_DIE  # or the name of a deck
    field: str = "dice"
    from_deck: bool = False


Dice: TypeAlias = Written[int]
LabelledDice: TypeAlias = Written[str]
AnyDice: TypeAlias = Annotated[Written[int], Kind(ANY_KIND)]
Cards: TypeAlias = Written[Card]


@dataclass(frozen=True, kw_only=True)
class Character:
    """The base of every game's character: the name and gender that narration needs."""

    name: Text
    short: Text | None = None
    gender: Literal["f", "m"] | None = None


Member = TypeVar("Member", bound=Character)
Move = TypeVar("Move")

Cast: TypeAlias = Annotated[Mapping[Key, Member], Range(1, MAX_CAST)]
Rounds: TypeAlias = Annotated[tuple[Mapping[Key, Move], ...], Range(0, MAX_ROUNDS)]
