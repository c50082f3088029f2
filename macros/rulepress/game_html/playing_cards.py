"""Playing cards. Black suits are solid and red ones hollow, so they differ in greyscale too."""
# ruff: noqa: E501 (a path cannot be broken)

from markupsafe import Markup

from rulepress.game import Card, Text
from rulepress.game.cards import Suit

from .markup import span, svg
from .templates import Templates

_RED = "#b3141c"
_SUITS: dict[Suit, str] = {
    "clubs": "M12 2a4.6 4.6 0 00-3.6 7.6A4.7 4.7 0 1011 16.5L9 22h6l-2-5.5a4.7 4.7 0 102.6-6.9A4.6 4.6 0 0012 2z",
    "diamonds": "M12 2l8 10-8 10-8-10z",
    "hearts": "M12 21.5C6 16.5 2.5 13 2.5 8.8 2.5 3 9.5 1.5 12 7.5 14.5 1.5 21.5 3 21.5 8.8 21.5 13 18 16.5 12 21.5z",
    "spades": "M12 1.5C7 7 2.5 9.5 2.5 13.8c0 4.7 6 5.7 8.5 2.5L9 22h6l-2-5.7c2.5 3.2 8.5 2.2 8.5-2.5C21.5 9.5 17 7 12 1.5z",
}
_JESTERS_CAP = "M5 21h14c0-5 .5-8 3.5-9-2-3.5-6-2.5-8 1.5C15 9 14.5 5.5 12 2.5 9.5 5.5 9 9 9.5 13.5c-2-4-6-5-8-1.5 3 1 3.5 4 3.5 9z"


def playing_card(templates: Templates, card: Card) -> Markup:
    """A small drawing of a card: its rank and suit, or its name."""
    narrator, ink, origin = templates.narrator, templates.theme.ink, getattr(card, "origin", None)
    if card.suit and card.rank:
        rank = narrator.phrase(f"rank-{card.rank}") if card.rank > 10 else str(card.rank)
        told = narrator.phrase("card", rank=rank, suit=narrator.phrase(f"suit-{card.suit}"))
        index = span("rp-rank", rank[:1].upper() if card.rank > 10 else rank)
        if card.suit in ("diamonds", "hearts"):
            suit = svg("rp-suit", f'<path d="{_SUITS[card.suit]}" fill="#f9d5d5"/>', _RED, 2)
            return span("rp-card rp-red", index, suit, label=told, origin=origin)
        suit = svg("rp-suit", f'<path d="{_SUITS[card.suit]}" fill="{ink}"/>', ink, 0.5)
        return span("rp-card", index, suit, label=told, origin=origin)
    if isinstance(card.name, Text) or card.name != "joker":
        name = narrator.text(card.name)
        return span("rp-card rp-titled", span("rp-card-name", name), label=name, origin=origin)
    cap, name = svg("rp-suit", f'<path d="{_JESTERS_CAP}"/>', ink, 1.8), narrator.phrase("joker")
    return span("rp-card rp-joker", span("rp-rank", name), cap, label=name, origin=origin)
