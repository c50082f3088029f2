"""Plurals, lists, gender, elision and spacing."""

import re
from collections.abc import Iterable
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.lists import format_list

from rulepress.game.text import fold

# A vowel, or an H that is mute in French names (Hélène, Hugo) and not in borrowed ones (Hulk).
_ELIDES = re.compile(
    r"[aeiou]|y[^aeiou]|h(?:ele|eli|elo|enr|erc|erm|erv|ect|ipp|omm|ono|ora|ort|ub|ug|y|eroi)"
)
_CONTRACTIONS = {("de", "le"): "du", ("de", "les"): "des", ("à", "le"): "au", ("à", "les"): "aux"}
_FRENCH_SPACES = re.compile(r" (?=[:;!?»%](?:\W|$))|(?<=«) ")


@cache
def locale(language: str) -> Locale:
    """Babel's data for a language, or for English if it has none."""
    try:
        return Locale.parse(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return Locale("en")


def plural(language: str, count: int, one: str, other: str, number: bool = True, **forms: str) -> str:
    """A count with its noun: `2 dice`. `forms` has a language's other plurals, such as `few`."""
    word = {"one": one, **forms}.get(locale(language).plural_form(count), other)
    return f"{count} {word}" if number else word


def join(language: str, items: Iterable[object]) -> str:
    # Babel's plain English is American, with a comma before "and".
    """A list in words: `a, b and c`."""
    return format_list(
        [str(item) for item in items], locale=locale("en-GB" if language == "en" else language)
    )


def gender(who: object, f: str, m: str, n: str) -> str:
    """The word that agrees with a character: feminine, masculine, or neutral if it has no gender."""
    return {"f": f, "m": m}.get(getattr(who, "gender", None) or "", n)


def elide(word: str, name: object) -> str:
    """A French word before a name, elided or contracted: d’Yves, de Paul, du Masque."""
    article, _, rest = str(name).partition(" ")
    if rest and (contracted := _CONTRACTIONS.get((word.lower(), article.lower()))):
        return f"{contracted.capitalize() if word[0].isupper() else contracted} {rest}"
    if (word.endswith("e") or word.lower() == "la") and _ELIDES.match(fold(str(name))):
        return f"{word[:-1]}’{name}"
    return f"{word} {name}"


def typeset(language: str, text: str) -> str:
    """The text with no-break spaces round its punctuation, if it is French."""
    return _FRENCH_SPACES.sub("\u00a0", text) if language.startswith("fr") else text
