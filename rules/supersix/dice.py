"""The arithmetic of the game. Play and the odds both go through these functions."""

from collections.abc import Iterable
from typing import Literal

from rulepress.game import Mark

Faces = tuple[int, ...]
Result = Literal["no-and", "yes", "yes-and"]


def highest_first(faces: Iterable[int]) -> Faces:
    return tuple(sorted(faces, reverse=True))


def power_works(die: int) -> bool:
    return die > 1


def raise_highest(hand: Faces, count: int, bonus: int) -> Faces:
    return (*(face + bonus for face in hand[:count]), *hand[count:])


def score(hand: Faces, difficulty: int) -> int:
    return max(hand) - difficulty


def result(score: int) -> Result:
    if score >= 6:
        return "yes-and"
    return "yes" if score >= 4 else "no-and"


def compare(hand: Faces, other: Faces) -> list[Mark]:
    """What becomes of each die of `hand` when highest meets highest."""
    paired: list[Mark] = [
        "kept" if mine > theirs else "tied" if mine == theirs else "beaten"
        for mine, theirs in zip(hand, other, strict=False)
    ]
    return paired + ["left-over" for _ in hand[len(other) :]]


def surplus_boxes(left_over: int, reading: str) -> int:
    return left_over if reading == "per-die" else min(left_over, 1)


def worth(hand: Faces, other: Faces, reading: str) -> int:
    """The boxes that `hand` ticks or spares against `other`."""
    fates = compare(hand, other)
    return fates.count("kept") + surplus_boxes(fates.count("left-over"), reading)


def ticks(attack: Faces, target: Faces, defending: bool, reading: str) -> int:
    """The boxes that an attack would tick in an endless gauge."""
    spared = worth(target, attack, reading) if defending else 0
    return max(worth(attack, target, reading) - spared, 0)
