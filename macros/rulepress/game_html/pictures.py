"""A step's pictures, each with its owner's name, as HTML that reads aloud as well."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from markupsafe import Markup

from rulepress.game import (
    Badge,
    Balloon,
    Card,
    Character,
    Clock,
    Die,
    Faceoff,
    Gauge,
    Hand,
    Key,
    Shout,
    Spread,
    Sum,
    Tokens,
    Track,
)
from rulepress.game.fields import STANDARD_DIE, Face
from rulepress.game.pictures import Picture
from rulepress.play.narration import Person

from . import meters
from .dice import die_tag, lone_face, marked_die, tagged_die
from .markup import signed, span
from .playing_cards import playing_card
from .portraits import portrait
from .templates import Templates


class Drawing:
    """Draws pictures, each member of the cast in a colour of their own.

    `stems` says which of the game's characters each of the cast is, which gives them their portraits.
    """

    def __init__(
        self,
        templates: Templates,
        cast: Mapping[Key, Character] | None = None,
        stems: Mapping[Key, str] | None = None,
    ) -> None:
        self.templates, self.narrator, self.cast = templates, templates.narrator, cast or {}
        self._portraits = {key: portrait(templates, stem) for key, stem in (stems or {}).items()}
        self._seats = {key: index % len(templates.theme.tints) for index, key in enumerate(self.cast)}

    def picture(self, picture: Picture, *, named: bool = True) -> Markup:
        """Unless it is `named`, only its colour says whose it is."""
        if isinstance(picture, Shout):
            return span("rp-picture rp-shout", span("rp-shout-text", self.narrator.label(picture.label)))
        if isinstance(picture, Faceoff):
            return self._faceoff(*picture)
        colour, name = self._colour(picture.who), self.nametag(picture.who if named else None)
        if isinstance(picture, Balloon):
            return span(
                f"rp-picture rp-speech {colour}", name, span("rp-balloon", self.narrator.text(picture.text))
            )
        label = None if isinstance(picture, Badge) else picture.label
        note = span("rp-note", self.narrator.label(label)) if label else ""
        owner = span("rp-owner", name, " ", note) if name or note else ""
        return span(f"rp-picture {colour}", owner, " ", span("rp-shown", self._shown(picture)))

    def dice(self, *faces: Face, kind: str = STANDARD_DIE) -> Markup:
        """Dice that sit in a line of text."""
        return span("rp-inline-dice", *(lone_face(self.templates, face, kind) for face in faces))

    def card(self, card: Card) -> Markup:
        """A card that sits in a line of text."""
        return span("rp-inline-dice", playing_card(self.templates, card))

    def roll(self, faces: Sequence[Face], kind: str) -> Markup:
        """What leads to a row of a table. A run of numbers shows its two ends."""
        first, last = faces[0], faces[-1]
        if (
            isinstance(first, int)
            and len(faces) > 2
            and list(faces) == list(range(first, first + len(faces)))
        ):
            return self.dice(first, kind=kind) + "–" + self.dice(last, kind=kind)
        return self.dice(*faces, kind=kind)

    def boxes(self, size: int, before: int = 0, after: int = 0) -> Markup:
        drawn = meters.boxes(self.templates, size, before, after)
        return drawn + span("rp-count", f"{after}/{size}") if size > meters.MOST_BOXES else drawn

    def nametag(self, who: Key | None) -> Markup:
        if who is None:
            return Markup()
        name = Person(self.cast[who], self.narrator.language) if who in self.cast else str(who)
        initial = Markup('<span class="rp-token" aria-hidden="true">{}</span>').format(name[:1].upper())
        return span(f"rp-nametag {self._colour(who)}", self._portraits.get(who) or initial, name)

    def _shown(self, picture: Hand | Sum | Spread | Gauge | Track | Clock | Tokens | Badge) -> Markup:
        templates, tint = self.templates, self._tint(picture.who)
        match picture:
            case Hand(dice=dice):
                return Markup().join(tagged_die(templates, die, tint) for die in dice)
            case Sum(terms=terms):
                return self._sum(terms, tint)
            case Spread(cards=cards):
                return Markup().join(playing_card(templates, card) for card in cards)
            case Gauge(_, size, before, after, _, per_box):
                return meters.gauge(templates, size, before, after, per_box)
            case Track(_, low, high, before, after):
                return meters.track(templates, low, high, before, after)
            case Clock(_, size, before, after):
                return meters.clock(templates, size, before, after, tint)
            case Tokens(_, before, after):
                return meters.tokens(templates, before, after)
            case Badge(_, icon, label):
                return span("rp-emblem", templates.icon(icon)) + span("rp-word", self.narrator.label(label))

    def _colour(self, who: Key | None) -> str:
        return f"rp-who-{self._seats[who]}" if who in self._seats else ""

    def _tint(self, who: Key | None) -> str:
        return self.templates.theme.tints[self._seats[who]] if who in self._seats else "#fff"

    def _sum(self, terms: Sequence[Die | int], tint: str) -> Markup:
        parts: list[Markup] = []
        for term in terms:
            if isinstance(term, Die):
                parts += [span("rp-term", "+")] if parts else []
                parts.append(tagged_die(self.templates, term, tint))
            else:
                sign = "\N{MINUS SIGN}" if term < 0 else "+"
                parts.append(span("rp-term", f"{sign} {abs(term)}" if parts else signed(term)))
        total = sum(int(term.face) if isinstance(term, Die) else term for term in terms)
        return span("rp-sum", *parts, span("rp-term rp-total", f"= {signed(total)}"))

    def _faceoff(self, top: Hand, bottom: Hand) -> Markup:
        def half(hand: Hand, die: Die | None, order: int) -> Markup:
            drawn = (
                marked_die(self.templates, die, self._tint(hand.who))
                if die
                else span("rp-die rp-cube rp-absent")
            )
            tag = (die and die_tag(self.templates, die)) or span("rp-tag", "\u00a0")
            return span(f"rp-half {self._colour(hand.who)}", *(drawn, tag)[::order])

        pairs = (
            span("rp-pair", half(top, upper, -1), self._versus(upper, lower), half(bottom, lower, 1))
            for upper, lower in zip_longest(top.dice, bottom.dice)
        )
        return span(
            "rp-picture rp-faceoff", self.nametag(top.who), span("rp-pairs", *pairs), self.nametag(bottom.who)
        )

    def _versus(self, upper: Die | None, lower: Die | None) -> Markup:
        """A chevron that points at the die that is kept."""
        if not upper or not lower:
            return span("rp-versus")
        name = "up" if upper.mark == "kept" else "down" if lower.mark == "kept" else "equal"
        return span("rp-versus", self.templates.sign(name, 4))
