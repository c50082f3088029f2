"""Check a picture as its step is played, while the engine's line can still be named."""

from collections.abc import Collection
from types import UnionType
from typing import get_args

from .cards import Card
from .pictures import (
    Badge,
    Balloon,
    Clock,
    Die,
    Faceoff,
    Gauge,
    Hand,
    Mark,
    Shout,
    Spread,
    Sum,
    Tokens,
    Track,
)
from .text import suggest

_MARKS = get_args(Mark)


def require_drawable(picture: object, icons: Collection[str]) -> None:
    """Raise an error that tells the engine's author what is wrong with a picture, if anything is."""
    match picture:
        case Hand(dice=dice):
            _require_list(dice, Die, "a Hand holds a list of Die; for plain faces, write Hand.of(who, faces)")
        case Faceoff():
            _require_list(picture, Hand, "a Faceoff holds two Hands; write Hand.of(who, faces) for each")
            for hand in picture:
                require_drawable(hand, icons)
        case Sum(terms=terms):
            _require_list(terms, Die | int, "a Sum holds a list of Die and whole numbers")
            if any(isinstance(term, Die) and not isinstance(term.face, int) for term in terms):
                raise TypeError("a Sum adds up dice whose faces are numbers; show others in a Hand")
        case Spread(cards=cards):
            _require_list(cards, Card, "a Spread holds a list of cards, as `play.deal` gives them")
        case Gauge(size=size) | Clock(size=size):
            _require_counts(picture, 0, size, "whole numbers from 0 up to its size")
            if (size if isinstance(picture, Clock) else picture.per_box) < 1:
                raise ValueError(f"{picture!r} cannot be drawn; a clock or a box holds at least one tick")
        case Track(low=low, high=high):
            _require_counts(picture, low, high, "whole numbers from its low end to its high end")
        case Tokens(before=before, after=after):
            _require_counts(picture, 0, max(before, after), "whole numbers from 0 up, or use a Track")
        case Badge(icon=icon) if icon not in icons:
            raise ValueError(f"unknown icon {icon!r}, and no icons/{icon}.svg; {suggest(str(icon), icons)}")
        case Badge() | Balloon() | Shout():
            pass
        case _:
            raise TypeError(f"a step cannot show {picture!r}; pass data by name, and dice in a Hand")
    if (who := getattr(picture, "who", None)) is not None and not isinstance(who, str):
        raise TypeError(f"a {type(picture).__name__} starts with a cast key, or None")


def _require_list(items: object, kind: type | UnionType, advice: str) -> None:
    if not isinstance(items, (list, tuple)):
        raise TypeError(advice)
    for item in items:
        if not isinstance(item, kind):
            raise TypeError(advice)
        if isinstance(item, Die) and item.mark and item.mark not in _MARKS:
            raise ValueError(f"unknown mark {item.mark!r}; {suggest(str(item.mark), _MARKS)}")


def _require_counts(picture: Gauge | Clock | Track | Tokens, low: int, high: int, wanted: str) -> None:
    for number in (low, picture.before, picture.after, high):
        if not (isinstance(number, int) and low <= number <= high):
            raise ValueError(f"{picture!r} cannot be drawn; give it {wanted}")
