"""A figure as a book states it, such as `58%`, `12.2` or `1 in 6`, and whether an exact one rounds to it."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple
from unicodedata import normalize

from rulepress.load.words import Words
from rulepress.play.rounding import rounded

_NUMBER = r"[-−–+]?(?:\d{1,3}(?:[, \u00a0\u202f]\d{3})+(?!\d)|\d{1,18})(?:[.,]\d{1,18})?|\.\d{1,18}"
_FIGURE = re.compile(
    rf"(?<![\w.])(?P<number>{_NUMBER})(?:(?P<percent>\s?(?:%|per ?cent|pour ?cent))"
    rf"|(?:[\s-](?:chances?|times?|fois)?\s?(?:in|out of|sur)[\s-]|\s?/\s?)(?P<out_of>{_NUMBER})|(?!\w))",
    re.IGNORECASE,
)
_WORDS = re.compile(r"[^\W\d_]+(?:-(?!in\b)[^\W\d_]+)*")


class Stated(NamedTuple):
    """So many of a `unit`, to so many decimal `places`."""

    amount: Fraction
    unit: Fraction
    places: int
    is_share: bool  # as in `1 in 6`

    def is_rounding_of(self, exact: Fraction) -> bool:
        """Halves go up. Both of the numbers of `1 in 6` must be the nearest."""
        if rounded(exact / self.unit, self.places) != self.amount:
            return False
        return not (self.is_share and self.amount) or rounded(self.amount / exact, 0) == 1 / self.unit

    def is_within(self, margin: Fraction, exact: Fraction) -> bool:
        return abs(exact / self.unit - self.amount) <= margin

    def spell(self, exact: Fraction) -> str:
        """An exact figure in the same way, with a little more precision."""
        if self.is_share and exact:
            return f"{float(exact):.1%}, or 1 in {float(1 / exact):.3g}"
        digits = f"{float(rounded(exact / self.unit, self.places + 1)):.{self.places + 1}f}".removesuffix(
            ".0"
        )
        return digits if self.unit == 1 else f"{digits}%"


def stated_in(words: str, languages: Sequence[Words]) -> Stated | None:
    """The one figure that some words give, if they give just one."""

    def in_digits(word: re.Match[str]) -> str:
        return next(
            (str(number) for each in languages if (number := each.number(word[0])) is not None), word[0]
        )

    words = re.sub(r"(?<!\d)[¼-¾⅐-⅞]", lambda sign: normalize("NFKC", sign[0]).replace("⁄", "/"), words)
    found = list(_FIGURE.finditer(words))
    if not found or _has_worded_part(words, found[0]):
        found = list(_FIGURE.finditer(_WORDS.sub(in_digits, words)))
    if len(found) != 1:
        return None
    [figure] = found
    count, places = read_number(figure["number"], is_decimal=bool(figure["percent"]))
    if figure["out_of"]:
        out_of, _ = read_number(figure["out_of"])
        return Stated(count, 1 / out_of, places, is_share=True) if out_of else None
    return Stated(count, Fraction(1, 100 if figure["percent"] else 1), places, is_share=False)


def _has_worded_part(words: str, figure: re.Match[str]) -> bool:
    """Whether digits are only the second half of a figure, as in "one in 36"."""
    return bool(re.search(r"\b(?:in|of|sur)\s$", words[: figure.start()]))


def read_number(text: str, *, is_decimal: bool = False) -> tuple[Fraction, int]:
    """A number, and its decimal places. A comma before three digits parts thousands, but not in `0,125`."""
    plain = re.sub(r"\s", "", text).replace("−", "-").replace("–", "-")
    if not is_decimal and re.fullmatch(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?", plain):
        plain = plain.replace(",", "")
    whole, _, decimals = re.sub(r",(?=.*[.,])", "", plain).replace(",", ".").partition(".")
    return Fraction(f"{whole or 0}.{decimals or 0}"), len(decimals)
