"""The deck: rule cards, a card for each character, and what the game is played with."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.draw.profile import profile
from rulepress.load.problems import Place
from rulepress.render.markdown import rule_text
from rulepress.render.reference import Entry, entries, unlisted
from rulepress.render.view import View

from . import imposition, ornaments
from .composer import Composer
from .entries import entry_html
from .job import Manuscript

_SHORTEN = "shorten it, or group the rules otherwise under `cards` in game.yml"


class Card(NamedTuple):
    kind: str  # `rule`, `character`, `play` or `blank`
    title: str
    text: Markup
    overflow: int | None = None
    icon: str = ""


def cards(composer: Composer, book: Book, view: View) -> Manuscript:
    deck = [
        *_rule_cards(composer, book, view),
        *_character_cards(composer),
        *_play_cards(composer, book, view),
    ]
    sheets = imposition.impose(deck or [Card("blank", "", Markup())] * imposition.PER_SHEET)
    body = composer.fill("cards.html", sheets=sheets, burst=ornaments.burst)
    return composer.manuscript(composer.narrator.phrase("card-deck"), body, book.files(view.language))


def _rule_cards(composer: Composer, book: Book, view: View) -> Iterator[Card]:
    chosen = composer.game.manifest.cards
    rest = unlisted(book, (name for card in chosen for name in card.rules))
    for title, names in (*((card.title, card.rules) for card in chosen), *((None, (name,)) for name in rest)):
        if held := entries(book, names, composer.language):
            heading = composer.narrator.text(title) or view.title(held[0].rule)
            yield Card("rule", heading, _text(view, held, heading), _rules_overflow(composer, view, held))


def _character_cards(composer: Composer) -> Iterator[Card]:
    game = composer.game
    for stem, character in game.characters.items():
        place = game.character_files[stem].place
        overflow = _overflow(composer, place, f"the character `{stem}`", "shorten its name, lists or notes")
        name, text = composer.narrator.text(character.name), profile(composer.canvas, game, character)
        yield Card("character", name, text, overflow)


def _play_cards(composer: Composer, book: Book, view: View) -> Iterator[Card]:
    for card in composer.game.manifest.play_cards:
        held, title = entries(book, card.rules, composer.language), composer.narrator.text(card.title)
        overflow = (
            _rules_overflow(composer, view, held)
            if held
            else _overflow(composer, composer.game.place_of(card), f"`{title}`", "shorten its title")
        )
        text = _text(view, held, view.title(held[0].rule) if len(held) == 1 else title)
        yield from [Card("play", title, text, overflow, card.icon)] * card.copies


def _text(view: View, held: list[Entry], heading: str) -> Markup:
    return Markup().join(entry_html(view, e, titled=view.title(e.rule) != heading) for e in held)


def _rules_overflow(composer: Composer, view: View, held: list[Entry]) -> int:
    """An overflow is reported at the longest of the card's rules."""
    rules = [rule for entry in held for rule in (entry.rule, *entry.rulings)]
    longest = max(rules, key=lambda rule: len(rule_text(view, rule)))
    others = ", ".join(f"`{rule.id}`" for rule in rules if rule is not longest)
    what = f"the {longest.kind} `{longest.id}`" + (f" (with {others})" if others else "")
    return _overflow(composer, longest.place, what, _SHORTEN)


def _overflow(composer: Composer, place: Place, what: str, remedy: str) -> int:
    cause = f"{what} overflows its card in `{composer.language}`, too long or too wide even at 7 pt"
    return composer.overflow(place, f"{cause}; {remedy}")
