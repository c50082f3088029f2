"""The numbers that a piece of prose holds, in digits or in words."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from rulepress.game.text import fold
from rulepress.load.words import Words

_THOUSANDS = "[,. \u00a0\u202f]"
_PIECE = re.compile(
    rf"(?P<grouped>\d{{1,3}}(?:{_THOUSANDS}\d{{3}})+(?!\d))|(?P<digits>\d+(?:[.,]\d+)?)|[^\W\d_]+|[^\s-]"
)
_LONGEST_NAME = 4  # quatre-vingt-dix-sept
# Words that may stand where another language has a 2.
_TWOS = frozenset({"both", "twice", "pair", "double", "half", "second", "paire", "moitie", "deuxieme"})
# Next to one of these, "one" counts nothing.
_BEFORE_A_PRONOUN = frozenset(
    {"the", "this", "that", "no", "each", "any", "every", "which", "last", "other", "next"}
)
_AFTER_A_PRONOUN = frozenset({"of", "who", "that", "another", "by", "at"})
# "More than two" and "three or more" say the same.
_STRICT_BOUND = re.compile(
    r"(?:^| )(?:than|over|under|above|below|[<>]|(?:plus|moins|dessus|dessous|dela) de)$"
)


class WrittenNumber(NamedTuple):
    """A number found in prose."""

    value: Decimal
    certain: bool  # "un" may be an article, and the 6 of "d6" is part of a name


def numbers_in(text: str, languages: Sequence[Words]) -> Iterator[WrittenNumber]:
    """The numbers in a text, without their signs: "lose 2" and "-2" say the same."""
    pieces = list(_PIECE.finditer(text))
    words = [fold(piece[0]) for piece in pieces]
    at = 0
    while at < len(pieces):
        piece, length, number = pieces[at], 1, None
        if piece["grouped"] or piece["digits"]:
            digits = re.sub(_THOUSANDS, "", piece[0]) if piece["grouped"] else piece[0].replace(",", ".")
            beside = text[max(piece.start() - 1, 0) : piece.start()] + text[piece.end() : piece.end() + 1]
            number = WrittenNumber(Decimal(digits), not any(map(str.isalpha, beside)))
        elif words[at] in _TWOS:
            number = WrittenNumber(Decimal(2), False)
        elif named := _named(words[at : at + _LONGEST_NAME], languages):
            value, length = named
            number = WrittenNumber(Decimal(value), value > 1 or _counts(words, at))
        if number and _STRICT_BOUND.search(" ".join(words[max(at - 2, 0) : at])):
            yield from (WrittenNumber(number.value + step, False) for step in (-1, 1))
        if number:
            yield number
        at += length


def _named(words: list[str], languages: Sequence[Words]) -> tuple[int, int] | None:
    """The number that these words begin with, and how many of them it takes."""
    if all(language.number(words[0]) is None for language in languages):
        return None
    readings = (
        (language.number("-".join(words[:length])), length)
        for length in range(len(words), 0, -1)
        for language in languages
    )
    return next((value, length) for value, length in readings if value is not None)


def _counts(words: list[str], at: int) -> bool:
    """Whether a word for 0 or 1 is surely a number."""
    return (
        words[at] in ("zero", "one")
        and _BEFORE_A_PRONOUN.isdisjoint(words[max(at - 1, 0) : at])
        and _AFTER_A_PRONOUN.isdisjoint(words[at + 1 : at + 2])
    )
