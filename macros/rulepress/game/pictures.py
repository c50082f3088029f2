"""What a step can show in its panel. A `label` is a `Text`, or a key under `labels` in `words.yml`."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

from .fields import STANDARD_DIE, Face
from .text import Key, Text, suggest

Mark: TypeAlias = Literal[
    "kept", "beaten", "tied", "left-over", "rerolled", "raised", "changed", "aside", "hit", "miss"
]
Icon: TypeAlias = Literal["burst", "shield", "link", "star", "bolt", "heart", "eye", "cross", "again"]

_MARKS, _ICONS = get_args(Mark), get_args(Icon)


class Die(NamedTuple):
    """One die. `was` is its earlier face, and a `chained` die was earned by another."""

    face: Face
    mark: Mark | None = None
    was: Face | None = None
    kind: str = STANDARD_DIE
    chained: bool = False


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


class Gauge(NamedTuple):
    """A row of `size` boxes, of which `before` were ticked and `after` now are."""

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
    """An icon with a word: a choice made, or a state gained."""

    who: Key | None
    icon: Icon
    label: str


class Balloon(NamedTuple):
    """Something that a character says or wants."""

    who: Key | None
    text: Text


class Shout(NamedTuple):
    """A sound effect or a verdict, in big letters."""

    label: str


Picture: TypeAlias = Hand | Faceoff | Gauge | Tokens | Badge | Balloon | Shout


def require_drawable(picture: object) -> None:
    """Called as a step is played, while the engine's line can still be named."""
    if isinstance(picture, Hand):
        for die in picture.dice if isinstance(picture.dice, (list, tuple)) else [None]:
            if not isinstance(die, Die):
                raise TypeError("a Hand holds a list of Die; for plain faces, write Hand.of(who, faces)")
            if die.mark and die.mark not in _MARKS:
                raise ValueError(f"unknown mark {die.mark!r}; {suggest(str(die.mark), _MARKS)}")
    elif isinstance(picture, Badge):
        if picture.icon not in _ICONS:
            raise ValueError(f"unknown icon {picture.icon!r}; {suggest(str(picture.icon), _ICONS)}")
    elif isinstance(picture, (Gauge, Tokens)):
        most = picture.size if isinstance(picture, Gauge) else max(picture.before, picture.after)
        for count in (picture.before, picture.after, most):
            if not (isinstance(count, int) and 0 <= count <= most):
                raise ValueError(f"{picture!r} cannot be drawn; give it whole numbers from 0 up to its size")
    elif isinstance(picture, Faceoff):
        for hand in picture:
            if not isinstance(hand, Hand):
                raise TypeError("a Faceoff holds two Hands; write Hand.of(who, faces) for each")
            require_drawable(hand)
    elif not isinstance(picture, (Balloon, Shout)):
        raise TypeError(f"a step cannot show {picture!r}; pass data by name, and dice in a Hand")
    if (who := getattr(picture, "who", None)) is not None and not isinstance(who, str):
        raise TypeError(f"a {type(picture).__name__} starts with a cast key, or None")
