"""CSS selectors as older readers and EPUBCheck know them: those of CSS 3."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import Any

import tinycss2

MOST_SPELLINGS = 100  # of one selector

_WORD = r"-?[^\W\d][\w-]*+"
_SIMPLE = rf"""[.#:]{_WORD}|\[{_WORD}(?:[~|^$*]?=(?:{_WORD}|"[^"\\]*"))?\]"""
_NTH = r":nth-(?:last-)?(?:child|of-type)\((?:odd|even|\d+|\d*n(?:\+\d+)?)\)"
_QUALIFIER = rf"{_NTH}|:lang\({_WORD}\)|:not\((?:{_WORD}|{_SIMPLE})\)|::{_WORD}|{_SIMPLE}"
_COMPOUND = rf"(?:(?:{_WORD}|\*)(?:{_QUALIFIER})*+|(?:{_QUALIFIER})++)"
_SELECTOR = re.compile(rf"{_COMPOUND}(?:(?:\s*[>+~]\s*|\s+){_COMPOUND})*+")


def plain_selectors(prelude: Sequence[Any]) -> Iterator[str]:
    """A rule's selectors, with each `:is()` spelt out. Those that cannot be written so are left out."""
    for selector in _between_commas(prelude):
        spellings = (one.strip() for one in islice(_spelt_out(selector), MOST_SPELLINGS))
        yield from filter(_SELECTOR.fullmatch, spellings)


def _between_commas(tokens: Sequence[Any]) -> Iterator[list[Any]]:
    seen = (token for token in tokens if token.type != "comment")
    return (list(run) for is_comma, run in groupby(seen, lambda token: token == ",") if not is_comma)


def _spelt_out(tokens: Sequence[Any]) -> Iterator[str]:
    choices = (
        at for at, one in enumerate(tokens) if one.type == "function" and one.lower_name in ("is", "where")
    )
    if not (at := next(choices, 0)):
        yield "".join(token.serialize() for token in tokens)
        return
    before = tinycss2.serialize(tokens[: at - 1])  # less the colon
    for choice in plain_selectors(tokens[at].arguments):
        starts_a_compound = before[-1:] in " \n>+~"
        if starts_a_compound or choice[0] in ".#:[":
            yield from (before + choice + rest for rest in _spelt_out(tokens[at + 1 :]))
