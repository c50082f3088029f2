"""The record of one playing of an example: its steps, its dice, and what the engine offers next."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from .cards import Card
from .fields import Written
from .pictures import Picture
from .text import Key


class Step(NamedTuple):
    """One beat of play: the rule applied, the key of its narration, its pictures and its data."""

    rule: str
    say: str
    pictures: tuple[Picture, ...]
    data: Mapping[str, object]
    round: int | None


@dataclass(frozen=True, kw_only=True)
class Turn:
    """What a character can do in the next round.

    `choices` has the values that a field of the move may take, the likeliest first. `again` has what replaces
    a field when the last move is repeated, or `None` to drop it. An `optional` turn may be sat out.
    """

    choices: Mapping[str, Sequence[object]] = field(default_factory=dict)
    again: Mapping[str, object] = field(default_factory=dict)
    optional: bool = False


class Chance(NamedTuple):
    """A face or a card that nobody wrote, and that chance supplied."""

    written: Written[Any]
    options: Sequence[int | str]  # what it could have been, as YAML spells it
    kind: str | None  # of dice; `None` for a card
    wanted: int | None  # how many the field takes, if the engine said
    step: int  # how many steps came before


class Question(NamedTuple):
    """A field of the move `at` that players should now fill in. `step` has the words that ask for it."""

    at: object
    field: str
    step: Step


@dataclass
class Log:
    """What the toolkit hands to one playing of an example, and the record of what the engine then did."""

    random: Random | None = None  # rolls what is not written; a checked example has none
    mend_dice: bool = False  # whether written dice that no longer fit are dropped or rolled afresh
    written: list[Written[Any]] = field(default_factory=list)  # every field of dice or cards
    carried: Mapping[str, object] = field(default_factory=dict)  # by folded cast key, as is `kept`

    round: int | None = None
    steps: list[Step] = field(default_factory=list)
    drawn: dict[Written[Any], list[Any]] = field(default_factory=dict)
    chances: list[Chance] = field(default_factory=list)
    out: dict[str, Counter[Card]] = field(default_factory=dict)  # by folded deck
    kept: dict[str, object] = field(default_factory=dict)
    turns: Mapping[Key, Turn] | None = None
    standing: tuple[Picture, ...] = ()
    advice: list[Step] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
