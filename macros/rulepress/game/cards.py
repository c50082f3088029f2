"""Playing cards, and the marker that says which deck a field is dealt from."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Suit: TypeAlias = Literal["clubs", "diamonds", "hearts", "spades"]


@dataclass(frozen=True)
class Card:
    """A playing card. `rank` runs from 2 to 14, the ace. A joker or a named card has no rank and no suit."""

    name: str
    rank: int | None = None
    suit: Suit | None = None

    def __str__(self) -> str:
        return str(self.name)


@dataclass(frozen=True)
class Deck:
    """Marks cards as coming from one of the `decks` of `game.yml`."""

    name: str
