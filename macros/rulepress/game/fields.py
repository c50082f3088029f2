"""The types and markers by which the toolkit reads YAML into an engine's dataclasses."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Generic, Literal, TypeAlias, TypeVar

from .text import Key, Text

MAX_CAST = 100
MAX_ROUNDS = 1000
STANDARD_DIE = "d6"

Face: TypeAlias = int | str
F = TypeVar("F", int, str)


@dataclass(frozen=True)
class Range:
    """Marks the bounds of a whole number, or of the length of a list. Both ends are included."""

    low: int
    high: int | None = None


@dataclass(frozen=True)
class Kind:
    """Marks dice as one of the kinds that `game.yml` declares. Unmarked dice are d6."""

    name: str


@dataclass(frozen=True, eq=False)
class Written(Generic[F]):
    """The faces that an example gives for one field, perhaps none. `Play` hands them to the engine."""

    faces: tuple[F, ...] = ()
    kind: str = STANDARD_DIE
    field: str = "dice"
    possible: bool = True  # whether the die has all these faces


Dice: TypeAlias = Written[int]
LabelledDice: TypeAlias = Written[str]


@dataclass(frozen=True, kw_only=True)
class Character:
    """What narration needs of anyone. A game's own character adds its fields to these."""

    name: Text
    short: Text | None = None
    gender: Literal["f", "m"] | None = None


Member = TypeVar("Member", bound=Character)
Move = TypeVar("Move")

Cast: TypeAlias = Annotated[Mapping[Key, Member], Range(1, MAX_CAST)]
Rounds: TypeAlias = Annotated[tuple[Mapping[Key, Move], ...], Range(0, MAX_ROUNDS)]
