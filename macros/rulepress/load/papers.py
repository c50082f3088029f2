"""The names of papers, and their sizes in millimetres."""

import re

from rulepress.game.text import find, suggest

NAMED = {"a4": (210, 297), "letter": (215.9, 279.4), "a5": (148, 210), "half-letter": (139.7, 215.9)}
SMALLEST, LARGEST = 75, 500

_UNITS = {"mm": 1, "cm": 10, "in": 25.4}
_LENGTH = r"(\d{1,4}(?:\.\d{1,4})?)"
_SIZE = re.compile(rf"{_LENGTH}(mm|cm|in)?[x×]{_LENGTH}(mm|cm|in)")


def paper_name(written: str) -> str:
    """A paper as files are named after it: `6 × 9 in` gives `6x9in`. Raises `ValueError` with the remedy."""
    if named := find(written, NAMED):
        return named
    size = _SIZE.fullmatch("".join(written.lower().split()))
    if not size or size[2] not in (None, size[4]):
        advice = "give its width, height and unit, like 6x9in or 170x240mm"
        raise ValueError(f"`{written}` is not a paper; {advice}. Or by name: {suggest(written, NAMED)}")
    name = f"{float(size[1]):g}x{float(size[3]):g}{size[4]}"
    if not all(SMALLEST <= side <= LARGEST for side in paper_size(name)):
        raise ValueError(f"a book cannot be `{written}`; make each side from {SMALLEST} to {LARGEST} mm")
    return name


def paper_size(name: str) -> tuple[float, float]:
    """The width and height of a `paper_name`."""
    if size := _SIZE.fullmatch(name):
        return float(size[1]) * _UNITS[size[4]], float(size[3]) * _UNITS[size[4]]
    return NAMED[name]


def spelt_size(name: str) -> str:
    """A size as readers see it, such as `6 × 9 in`. It is empty for a paper that has a name."""
    size = _SIZE.fullmatch(name)
    return f"{size[1]}\u00a0×\u00a0{size[3]}\u00a0{size[4]}" if size else ""
