"""A game's decks of cards."""

from dataclasses import dataclass
from typing import Annotated

from rulepress.game import Card, Mistake, Range, Text

from .nodes import Fields, Node
from .shapes import ShapeContext, read_as
from .shapes.cards import JOKER, STANDARD_DECK
from .shapes.collections import ListOf
from .shapes.scalars import FreeText


@dataclass(frozen=True, kw_only=True)
class _Standard:
    standard: bool
    jokers: Annotated[int, Range(0, 10)] = 0

    def __post_init__(self) -> None:
        if not self.standard:
            raise Mistake("a deck is `{standard: true}`, or a list of its cards' names", self, "standard")


def read_deck(name: str, node: Node, context: ShapeContext) -> list[Card]:
    """The usual 52 with any jokers, or a list of names. A name that is repeated is as many cards."""
    if isinstance(node, Fields):
        return [*STANDARD_DECK, *[JOKER] * read_as(_Standard, node, name, context).jokers]
    names: tuple[Text, ...] = ListOf(FreeText(), Range(2, 1000)).read(node, name, context)
    return list(map(Card, names))
