"""ISBNs, as people copy them."""

import re

_NOT_OF_THE_NUMBER = re.compile(r"^\s*ISBN(?:-1[03]\b)?\s*:?\s*", re.IGNORECASE)
_SEPARATORS = re.compile(r"[\s\u2010-\u2015-]")


def bare_isbn(written: str) -> str:
    """An ISBN with its hyphens, and without the word before it."""
    return _NOT_OF_THE_NUMBER.sub("", written)


def isbn_digits(written: str) -> str:
    """An ISBN's digits alone."""
    return _SEPARATORS.sub("", bare_isbn(written)).upper()


def check_isbn(written: str) -> None:
    """Raise `ValueError`, with the remedy, unless this is an ISBN whose last digit fits the others."""
    digits = isbn_digits(written)
    if re.fullmatch("97[89][0-9]{10}", digits):
        fits = sum(int(digit) * (3 if at % 2 else 1) for at, digit in enumerate(digits)) % 10 == 0
    elif re.fullmatch("[0-9]{9}[0-9X]", digits):
        fits = sum("0123456789X".index(digit) * (10 - at) for at, digit in enumerate(digits)) % 11 == 0
    else:
        raise ValueError(f"`{written}` is not an ISBN; write its 13 digits, like 978-0-306-40615-7")
    if not fits:
        raise ValueError(f"the check digit of the ISBN `{written}` is wrong; look for a mistyped digit")
