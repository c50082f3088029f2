"""What a step can show in its panel. A `label` is a `Text`, or a key under `labels` in `words.yml`."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from .cards import Card
from .fields import STANDARD_DIE, Face
from .text import Key, Text

Mark: TypeAlias = Literal[
    "kept", "beaten", "tied", "left-over", "rerolled", "raised", "changed", "aside", "hit", "miss"
]
Icon: TypeAlias = Literal["burst", "shield", "link", "star", "bolt", "heart", "eye", "cross", "again"]


class Die(NamedTuple):
    """One die. `was` is its earlier face, a `chained` die was earned by another, and `note` is a label."""

    face: Face
    mark: Mark | None = None
    was: Face | None = None
    kind: str = STANDARD_DIE
    chained: bool = False
    note: str | None = None


class Hand(NamedTuple):
    """A row of dice, in the colour of whoever rolled them."""

    who: Key | None
    dice: Sequence[Die]
    label: str | None = None

    @classmethod
    def of(
        cls, who: Key | None, faces: Iterable[Face], label: str | None = None, kind: str = STANDARD_DIE
    ) -> "Hand":
        """A hand of unmarked dice."""
        return cls(who, [Die(face, kind=kind) for face in faces], label)

    def only(self, *marks: Mark) -> "Hand":
        """The same hand, with just the dice that bear one of these marks."""
        return Hand(self.who, [die for die in self.dice if die.mark in marks], self.label)


class Faceoff(NamedTuple):
    """Two hands, each die facing the one that it is compared with."""

    top: Hand
    bottom: Hand


class Sum(NamedTuple):
    """Dice and modifiers, with their total."""

    who: Key | None
    terms: Sequence[Die | int]
    label: str | None = None


class Spread(NamedTuple):
    """A row of cards."""

    who: Key | None
    cards: Sequence[Card]
    label: str | None = None


class Gauge(NamedTuple):
    """Room for `size` ticks, `per_box` to a box, of which `before` were made and `after` now are."""

    who: Key | None
    size: int
    before: int
    after: int
    label: str | None = None
    per_box: int = 1


class Track(NamedTuple):
    """A marker that moves from `before` to `after` on a scale, which may run below zero."""

    who: Key | None
    low: int
    high: int
    before: int
    after: int
    label: str | None = None


class Clock(NamedTuple):
    """A dial of `size` segments, of which `before` were filled and `after` now are."""

    who: Key | None
    size: int
    before: int
    after: int
    label: str | None = None


class Tokens(NamedTuple):
    """A pile of points that went from `before` to `after`."""

    who: Key | None
    before: int
    after: int
    label: str | None = None


class Badge(NamedTuple):
    """An icon with a word: a choice made, or a state gained. The icon is an `Icon`, or the game's own."""

    who: Key | None
    icon: str
    label: str


class Balloon(NamedTuple):
    """Something that a character says or wants."""

    who: Key | None
    text: Text


class Shout(NamedTuple):
    """A sound effect or a verdict, in big letters."""

    label: str


Picture: TypeAlias = Hand | Faceoff | Sum | Spread | Gauge | Track | Clock | Tokens | Badge | Balloon | Shout
