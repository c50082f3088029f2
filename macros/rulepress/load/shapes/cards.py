"""Cards, however they are written: `10♥`, `10H`, `QS`, `queen of spades`, `joker`, or by name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rulepress.game import Card
from rulepress.game.cards import Suit
from rulepress.game.fields import Written
from rulepress.game.text import find, fold, spellings, suggest
from rulepress.problems import error, quoted

from ..nodes import Items, Node, as_text
from .base import Schema, ShapeContext

_SUITS: dict[Suit, str] = {"clubs": "♣♧", "diamonds": "♦♢", "hearts": "♥♡", "spades": "♠♤"}
# The English letter, the French one, and the word.
_COURT = {11: ("J", "V", "jack"), 12: ("Q", "D", "queen"), 13: ("K", "R", "king"), 14: ("A", "1", "ace")}


def _rank_names(rank: int) -> tuple[str, ...]:
    return _COURT.get(rank, (str(rank),) * 3)


JOKER = Card("joker")
STANDARD_DECK = [
    Card(_rank_names(rank)[0] + signs[0], rank, suit)
    for suit, signs in _SUITS.items()
    for rank in range(2, 15)
]


def names_card(text: str, card: Card) -> bool:
    """Whether `text` is a way to write this card."""
    typed = fold(text.replace("\ufe0f", ""))  # phones add it to make a suit an emoji
    if not (card.rank and card.suit):
        return typed in spellings(card.name)
    letter, french, word = _rank_names(card.rank)
    # A French C would be hearts, so French letters go with the suits' signs alone.
    short = (letter + card.suit[0], *(rank + sign for rank in (letter, french) for sign in _SUITS[card.suit]))
    return typed.replace("-", "") in map(str.lower, short) or typed == f"{word}-of-{card.suit}"


@dataclass
class CardsShape:
    """Reads cards of one deck."""

    deck: str

    def read(self, node: Node, name: str, context: ShapeContext) -> Written[Card]:
        if (deck := find(self.deck, context.decks)) is None:
            cause = f"`{name}` is dealt from the deck `{self.deck}`, which game.yml lacks"
            raise error(node.place, "unknown-name", f"{cause}; {suggest(self.deck, context.decks)}")
        cards = []
        for item in node.items if isinstance(node, Items) else [node]:
            for text, card in _split(as_text(item), context.decks[deck]):
                if card is None:
                    cause = f"{quoted(text)} is not a card of the deck `{deck}`"
                    raise error(item.place, "bad-face", f"{cause}; {_remedy(text, context.decks[deck])}")
                cards.append(context.note(replace(card), item))  # a copy, to know its line by
        return context.note(Written(tuple(cards), deck, name, from_deck=True), node)

    def schema(self, context: ShapeContext) -> Schema:
        card = {"type": ["string", "integer"]}
        return {"anyOf": [{"type": "array", "items": card}, card]}


def _split(text: str, deck: Sequence[Card]) -> Iterator[tuple[str, Card | None]]:
    """One card, or several with commas or spaces between them."""
    card = next((card for card in deck if names_card(text, card)), None)
    pieces = text.split("," if "," in text else None)
    if card or len(pieces) == 1 or ("," not in text and not deck[0].suit):
        yield text.strip(), card
    else:
        yield from (found for piece in pieces if piece.strip() for found in _split(piece, deck))


def _remedy(text: str, deck: Sequence[Card]) -> str:
    if deck[0].suit:
        return "write it like 10H, QS or 10♥" + (", or joker" if JOKER in deck else "")
    return suggest(text, map(str, deck))
