"""The deck: rule cards, a card for each character, and what the game is played with."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from rulepress.read.problems import Place
from rulepress.render.profile import profile
from rulepress.render.reference import Entry, entries, unlisted

from . import imposition, ornaments
from .document import Manuscript
from .edition import Edition

_SHORTEN = "shorten it, or group the rules otherwise under `cards` in game.yml"


class Card(NamedTuple):
    kind: str  # `rule`, `character`, `play` or `blank`
    title: str
    text: Markup
    misfit: int | None = None
    icon: str = ""


def cards(edition: Edition) -> Manuscript:
    deck = [*_rule_cards(edition), *_character_cards(edition), *_play_cards(edition)]
    sheets = imposition.impose(deck or [Card("blank", "", Markup())] * imposition.PER_SHEET)
    body = edition.fill("cards.html", sheets=sheets, burst=ornaments.burst)
    return edition.manuscript(edition.narrator.phrase("card-deck"), body)


def _rule_cards(edition: Edition) -> Iterator[Card]:
    chosen = edition.game.manifest.cards
    rest = unlisted(edition.scope, (name for card in chosen for name in card.rules))
    for title, names in (*((card.title, card.rules) for card in chosen), *((None, (name,)) for name in rest)):
        if held := entries(edition.scope, names, edition.language):
            heading = edition.narrator.text(title) or edition.book.title(held[0].rule)
            yield Card("rule", heading, _text(edition, held, heading), _rules_misfit(edition, held))


def _character_cards(edition: Edition) -> Iterator[Card]:
    game = edition.game
    for stem, character in game.characters.items():
        place = game.character_files[stem].place
        misfit = _misfit(edition, place, f"the character `{stem}`", "shorten its name, lists or notes")
        name, text = edition.narrator.text(character.name), profile(game, character, edition.narrator)
        yield Card("character", name, text, misfit)


def _play_cards(edition: Edition) -> Iterator[Card]:
    for card in edition.game.manifest.play_cards:
        held, title = entries(edition.scope, card.rules, edition.language), edition.narrator.text(card.title)
        misfit = (
            _rules_misfit(edition, held)
            if held
            else _misfit(edition, edition.game.place_of(card), f"`{title}`", "shorten its title")
        )
        text = _text(edition, held, edition.book.title(held[0].rule) if len(held) == 1 else title)
        yield from [Card("play", title, text, misfit, card.icon)] * card.copies


def _text(edition: Edition, held: list[Entry], heading: str) -> Markup:
    return Markup().join(edition.entry(e, titled=edition.book.title(e.rule) != heading) for e in held)


def _rules_misfit(edition: Edition, held: list[Entry]) -> int:
    """The longest block takes the blame."""
    rules = [rule for entry in held for rule in (entry.rule, *entry.rulings)]
    longest = max(rules, key=lambda rule: len(edition.book.body(rule)))
    others = ", ".join(f"`{rule.id}`" for rule in rules if rule is not longest)
    what = f"the {longest.kind} `{longest.id}`" + (f" (with {others})" if others else "")
    return _misfit(edition, longest.place, what, _SHORTEN)


def _misfit(edition: Edition, place: Place, what: str, remedy: str) -> int:
    cause = f"{what} overflows its card in `{edition.language}`, too long or too wide even at 7 pt"
    return edition.misfit(place, f"{cause}; {remedy}")
