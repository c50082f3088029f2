"""The results that an outcome's words give it, such as the `7–9` of "On a 7–9, you hesitate"."""

import re
from collections.abc import Callable, Sequence

from ..rolls import RollSpan

_NUMBER = r"(?:(?<![\w)])[-+])?\d{1,9}(?![.,]?\d|d[\d%f])"
_BEFORE: dict[str, Callable[[int], RollSpan]] = {
    "at least|au moins|>=|≥": lambda number: RollSpan(number, None),
    "at most|up to|au plus|jusqu['’]à|<=|≤": lambda number: RollSpan(None, number),
    "over|above|(?:more|higher|greater) than|plus de|au-dessus de|>": lambda number: RollSpan(
        number + 1, None
    ),
    "under|below|(?:less|lower|fewer) than|moins de|en dessous de|<": lambda number: RollSpan(
        None, number - 1
    ),
}
_SPAN = re.compile(
    rf"(?<![\w.])(?:(?P<before>{'|'.join(_BEFORE)}) ?)?(?P<first>{_NUMBER})(?:"
    rf" ?(?:-|to|à|\.{{2,3}}) ?(?P<last>{_NUMBER})"
    r"|(?P<up> ?\+(?! ?\d)| (?:or|and) (?:more|higher|better|above|over|greater|up)\b| (?:ou|et) plus\b)"
    r"|(?P<down>-(?!\w)| (?:or|and) (?:less|lower|worse|below|under|fewer)\b| (?:ou|et) moins\b)"
    r"|(?![^\W\d]))",
    re.IGNORECASE,
)
# After a comma, a number with a word behind it counts something else: "On a 6, 2 foes flee".
_AND_ALSO = re.compile(r" ?/ ?|,? (?:or|ou) |, ?(?=[-+]?\d+(?! (?!or |ou )[^\W\d])\b)", re.IGNORECASE)
_PLAIN = str.maketrans("–—−‐‑", "-----")


def results_in(words: str, *, at_start: bool = False) -> list[RollSpan]:
    """The first results in some words, if they have any. A percentile die's `00` is 100."""
    text = re.sub(r"\b00\b(?!-)", "100", " ".join(words.translate(_PLAIN).split()))
    found, spans = (_SPAN.match if at_start else _SPAN.search)(text), []
    while found:
        spans.append(_span(found))
        more = _AND_ALSO.match(text, found.end())
        found = more and _SPAN.match(text, more.end())
    return spans


def _span(found: re.Match[str]) -> RollSpan:
    first = int(found["first"])
    if found["before"]:
        return next(
            make(first)
            for words, make in _BEFORE.items()
            if re.fullmatch(words, found["before"], re.IGNORECASE)
        )
    if found["last"]:
        return RollSpan(*sorted((first, int(found["last"]))))
    return RollSpan(None if found["down"] else first, None if found["up"] else first)


def results_name(spans: Sequence[RollSpan]) -> str:
    """What an outcome with no other name is called: `6-`, `7-9`, `10+`."""
    return ", ".join(map(_name, spans))


def _name(span: RollSpan) -> str:
    if span.low is None or span.high is None:
        return f"{span.high}-" if span.low is None else f"{span.low}+"
    return f"{span.low}-{span.high}" if span.low < span.high else str(span.low)
