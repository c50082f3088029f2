"""Dice: a cube with pips, or the silhouette of its kind around a number."""

from typing import NamedTuple

from markupsafe import Markup

from rulepress.game import Die
from rulepress.game.fields import BY_DIGITS, FATE_DIE, STANDARD_DIE, Face, plain_faces

from .markup import signed, span, svg
from .templates import Templates


class Silhouette(NamedTuple):
    """The shape of one kind of die, as SVG paths."""

    name: str
    outline: str
    facets: str = ""


_DISC = Silhouette("disc", "M1 12a11 11 0 1022 0 11 11 0 10-22 0z")
_BY_SIDES = {
    4: Silhouette("d4", "M12 1l11.2 21H.8z"),
    8: Silhouette("d8", "M12 .8L23.2 12 12 23.2.8 12z"),
    10: Silhouette(
        "d10", "M12 .8L23 11v5l-11 7.2L1 16v-5z", "M1 16l3.5-.8L12 19.8l7.5-4.6 3.5.8M12 19.8v3.4"
    ),
    12: Silhouette("d12", "M12 1l11.2 8.3-4.3 13.2H5.1L.8 9.3z"),
    20: Silhouette(
        "d20",
        "M12 .6l10 5.7v11.4l-10 5.7-10-5.7V6.3z",
        "M2 6.3l10-1.8 10 1.8M12 .6v3.9M2 17.7l10 1.8 10-1.8M12 19.5v3.9",
    ),
    100: Silhouette("d100", "M7.4 1h9.2L23 7.4v9.2L16.6 23H7.4L1 16.6V7.4z"),
}

_SIGNS = {
    "kept": "check",
    "hit": "check",
    "beaten": "cross",
    "miss": "cross",
    "tied": "equal",
    "left-over": "plus",
    "rerolled": "again",
    "raised": "raise",
    "changed": "pencil",
    "aside": "aside",
}
# A silhouette's outline says what pictures.css makes a cube's border say.
_OUTLINES = {
    "kept": 'stroke-width="2"',
    "hit": 'stroke-width="2"',
    "tied": 'stroke-dasharray=".1 2.4"',
    "left-over": 'stroke-dasharray="2.5 2.5"',
    "aside": 'stroke-dasharray="2.5 2.5"',
}
_FADED = ("beaten", "miss", "tied", "was")


def lone_face(templates: Templates, face: Face, kind: str) -> Markup:
    """A die that is nobody's, and has no mark."""
    return _face(templates, face, kind, "#fff", _name(templates, face, kind))


def marked_die(templates: Templates, die: Die, tint: str) -> Markup:
    """A die with its mark, and the face that it had or the sign that another die earned it."""
    drawn = _face(templates, die.face, die.kind, tint, _name(templates, die.face, die.kind), die.mark or "")
    if die.was is not None:
        was = _face(templates, die.was, die.kind, tint, templates.narrator.phrase("was", face=die.was), "was")
        return span("rp-change", was, templates.sign("right", 3), drawn)
    return span("rp-change", templates.sign("then", 3), drawn) if die.chained else drawn


def die_tag(templates: Templates, die: Die) -> Markup:
    """The word under a die, if it has one."""
    if die.note:
        return span("rp-tag", templates.narrator.label(die.note))
    if die.mark == "raised" and isinstance(die.face, int) and isinstance(die.was, int):
        return span("rp-tag", "+" if die.face >= die.was else "", signed(die.face - die.was))
    mark = "chained" if die.chained else die.mark
    return span("rp-tag", templates.narrator.phrase(f"mark-{mark}")) if mark else Markup()


def tagged_die(templates: Templates, die: Die, tint: str) -> Markup:
    """A die, over the word for its mark if it has one."""
    drawn, tag = marked_die(templates, die, tint), die_tag(templates, die)
    return span("rp-slot", drawn, tag) if tag else drawn


def _sides(templates: Templates, kind: str) -> int:
    """A kind that the game does not know is drawn as a cube."""
    return len((templates.game and templates.game.dice.get(kind)) or plain_faces(kind)) or 6


def _name(templates: Templates, face: Face, kind: str) -> str:
    sides = _sides(templates, kind)
    if sides == 6 or isinstance(face, str) or kind in (FATE_DIE, *BY_DIGITS):
        return templates.narrator.phrase("die", face=face)
    return templates.narrator.phrase("sided-die", face=face, sides=sides)


def _face(templates: Templates, face: Face, kind: str, tint: str, label: str, mark: str = "") -> Markup:
    text, sides, parts = signed(face) if isinstance(face, int) else face, _sides(templates, kind), []
    if kind == FATE_DIE and isinstance(face, int):
        text, sides = "0+\N{MINUS SIGN}"[face], 6
    in_an_ebook = templates.output == "epub"  # whose reader may drop backgrounds, and speak only the text
    numeral = span("rp-numeral", f"{text} " if in_an_ebook else text)
    if kind == STANDARD_DIE and not in_an_ebook and isinstance(face, int) and 1 <= face <= 6:
        shape = f"rp-cube rp-pips-{face}"
    elif sides == 6 or isinstance(face, str) or len(text) > 4:
        shape, parts = "rp-cube rp-worded", [numeral]
    else:
        silhouette = _BY_SIDES.get(sides, _DISC)
        shape = f"rp-shaped rp-{silhouette.name} rp-digits-{len(text)}"
        parts = [_body(silhouette, mark, tint, templates.theme.ink), numeral]
    if (
        mark in _SIGNS and templates.output == "site"
    ):  # on paper it would be a speck, and the tag says as much
        parts.append(span("rp-mark", templates.sign(_SIGNS[mark], 4)))
    state = f"rp-{mark}" if mark else ""
    return span(f"rp-die {shape} {state}", *parts, label=label, origin=getattr(face, "origin", None))


def _body(silhouette: Silhouette, mark: str, tint: str, ink: str) -> Markup:
    fill, stroke = ("#ededf0", "#74747e") if mark in _FADED else (tint, ink)
    shapes = f'<path d="{silhouette.outline}" fill="{fill}" {_OUTLINES.get(mark, "")}/>'
    if silhouette.facets:
        shapes += f'<path d="{silhouette.facets}" stroke-width=".4"/>'
    return svg("rp-body", shapes, stroke, 1.1)
