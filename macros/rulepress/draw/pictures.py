"""Dice, gauges and the other pictures, as HTML that reads aloud as well."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from markupsafe import Markup, escape

from rulepress.game import Badge, Balloon, Character, Die, Faceoff, Gauge, Hand, Key, Shout, Tokens
from rulepress.game.fields import STANDARD_DIE, Face
from rulepress.game.pictures import Picture
from rulepress.play.narration import Person

from .canvas import Canvas
from .icons import pips

COLOURS = 6
MAX_DRAWN = 24

_EMBLEMS = {
    "kept": "check",
    "hit": "check",
    "beaten": "cross",
    "miss": "cross",
    "tied": "equal",
    "left-over": "plus",
    "rerolled": "again",
    "raised": "up",
    "changed": "star",
    "aside": "star",
}


def span(css_class: str, *content: object, label: str | None = None) -> Markup:
    """With a `label`, it is an image to a screen reader."""
    role = f' role="img" aria-label="{escape(label)}"' if label else ""
    return Markup(f'<span class="{escape(css_class.strip())}"{role}>{"".join(map(escape, content))}</span>')


class Drawing:
    """Draws pictures, each member of the cast in a colour of their own."""

    def __init__(self, canvas: Canvas, cast: Mapping[Key, Character] | None = None) -> None:
        self.canvas, self.narrator, self.cast = canvas, canvas.narrator, cast or {}
        self.colours = {key: f"rp-who-{index % COLOURS}" for index, key in enumerate(self.cast)}

    def picture(self, picture: Picture) -> Markup:
        match picture:
            case Hand(who, dice, label):
                return self._owned(who, label, Markup().join(map(self._tagged, dice)))
            case Faceoff(top, bottom):
                return self._faceoff(top, bottom)
            case Gauge(who, size, before, after, label):
                return self._owned(
                    who, label, self.boxes(size, before, after) + span("rp-count", f"{after}/{size}")
                )
            case Tokens(who, before, after, label):
                return self._owned(who, label, self._tokens(before, after))
            case Badge(who, name, label):
                badge = span(
                    "rp-badge",
                    span("rp-emblem", self.canvas.icon(name)),
                    span("rp-word", self.narrator.label(label)),
                )
                return self._owned(who, None, badge)
            case Balloon(who, text):
                speech = span("rp-balloon", self.narrator.text(text))
                return span(f"rp-picture rp-speech {self._colour(who)}", speech, self.nametag(who))
            case Shout(label):
                return span("rp-picture rp-shout", span("rp-shout-text", self.narrator.label(label)))

    def dice(self, *faces: Face, kind: str = STANDARD_DIE) -> Markup:
        """Dice that sit in a line of text."""
        return span("rp-inline-dice", *(self._face(face, kind, label=self._name(face)) for face in faces))

    def roll(self, faces: Sequence[Face], kind: str) -> Markup:
        """What leads to a row of a table. A run of numbers shows its two ends."""
        first, last = faces[0], faces[-1]
        if (
            isinstance(first, int)
            and len(faces) > 2
            and list(faces) == list(range(first, first + len(faces)))
        ):
            return span("rp-change", self.dice(first, kind=kind), "–", self.dice(last, kind=kind))
        return self.dice(*faces, kind=kind)

    def boxes(self, size: int, before: int = 0, after: int = 0) -> Markup:
        def box(number: int) -> Markup:
            state = ("rp-ticked" if number < before else "rp-fresh") if number < after else ""
            if after <= number < before:
                state = "rp-cleared"
            return span(f"rp-box {state}", self.canvas.icon("cross", 3.4) if state else "")

        told = self.narrator.phrase("boxes", ticked=after, size=size)
        return span("rp-boxes", *map(box, range(min(size, MAX_DRAWN))), label=told)

    def nametag(self, who: Key | None) -> Markup:
        if who is None:
            return Markup()
        name = Person(self.cast[who], self.narrator.language) if who in self.cast else str(who)
        token = Markup('<span class="rp-token" aria-hidden="true">{}</span>').format(name[:1].upper())
        return span(f"rp-nametag {self._colour(who)}", token, name)

    def _colour(self, who: Key | None) -> str:
        return self.colours.get(who, "") if who else ""

    def _owned(self, who: Key | None, label: str | None, content: Markup) -> Markup:
        note = span("rp-note", self.narrator.label(label)) if label else ""
        owner = span("rp-owner", self.nametag(who), " ", note) if who or label else ""
        return span(f"rp-picture {self._colour(who)}", owner, span("rp-shown", content))

    def _name(self, face: Face) -> str:
        return self.narrator.phrase("die", face=face)

    def _face(
        self, face: Face, kind: str, css_class: str = "", *over: Markup, label: str | None = None
    ) -> Markup:
        if kind == STANDARD_DIE and isinstance(face, int) and 1 <= face <= 6:
            return span(f"rp-die {css_class}", pips(face, self.canvas.theme.ink), *over, label=label)
        shape = "" if kind == STANDARD_DIE or isinstance(face, str) else "rp-round-die"
        return span(f"rp-die {shape} {css_class}", span("rp-numeral", face), *over, label=label)

    def _die(self, die: Die) -> Markup:
        over = [span("rp-mark", self.canvas.icon(_EMBLEMS[die.mark], 4))] if die.mark in _EMBLEMS else []
        drawn = self._face(
            die.face, die.kind, f"rp-{die.mark}" if die.mark else "", *over, label=self._name(die.face)
        )
        if die.was is not None:
            was = self._face(die.was, die.kind, "rp-was", label=self.narrator.phrase("was", face=die.was))
            return span("rp-change", was, span("rp-arrow", self.canvas.icon("right", 3)), drawn)
        return (
            span("rp-change", span("rp-arrow rp-chain", self.canvas.icon("link", 3)), drawn)
            if die.chained
            else drawn
        )

    def _tag(self, die: Die) -> Markup:
        if die.mark == "raised" and isinstance(die.face, int) and isinstance(die.was, int):
            return span("rp-tag", f"{die.face - die.was:+}")
        mark = "chained" if die.chained else die.mark
        return span("rp-tag", self.narrator.phrase(f"mark-{mark}")) if mark else Markup()

    def _tagged(self, die: Die) -> Markup:
        return span("rp-slot", self._die(die), self._tag(die))

    def _faceoff(self, top: Hand, bottom: Hand) -> Markup:
        def half(hand: Hand, die: Die | None, order: int) -> Markup:
            drawn = (self._die(die), self._tag(die)) if die else (span("rp-die rp-absent"), Markup())
            tag = drawn[1] or span("rp-tag", "\u00a0")
            return span(f"rp-half {self._colour(hand.who)}", *(drawn[0], tag)[::order])

        pairs = (
            span(
                "rp-pair",
                half(top, upper, -1),
                span("rp-versus", _versus(self.canvas, upper, lower)),
                half(bottom, lower, 1),
            )
            for upper, lower in zip_longest(top.dice, bottom.dice)
        )
        return span(
            "rp-picture rp-faceoff", self.nametag(top.who), span("rp-pairs", *pairs), self.nametag(bottom.who)
        )

    def _tokens(self, before: int, after: int) -> Markup:
        def coin(number: int) -> Markup:
            state = "rp-spent" if number >= after else "rp-gained" if number >= before else ""
            return span(f"rp-coin {state}", self.canvas.icon("star", 2.6))

        count: Iterable[object] = (
            [after] if before == after else [before, self.canvas.icon("right", 3), after]
        )
        coins = span("rp-coins", *map(coin, range(min(max(before, after), MAX_DRAWN))))
        told = str(after) if before == after else self.narrator.phrase("from-to", before=before, after=after)
        return coins + span("rp-count rp-big", *count, label=told)


def _versus(canvas: Canvas, upper: Die | None, lower: Die | None) -> Markup:
    """A chevron that points at the die that is kept."""
    if not upper or not lower:
        return Markup()
    return canvas.icon("up" if upper.mark == "kept" else "down" if lower.mark == "kept" else "equal", 4)
