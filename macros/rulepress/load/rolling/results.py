"""The results that an outcome's words give it, such as the `7–9` of "On a 7–9, you hesitate"."""

import re
from collections.abc import Sequence

from ..rolls import RollSpan

_NUMBER = r"(?:(?<![\w)])[-+])?\d{1,9}(?![.,]?\d|d[\d%f])"
_UP = r"more|higher|greater|better|above|over|beats?|exceeds?|plus d[e']|au-dessus|supérieure?|dépasse|>"
_DOWN = r"less|lower|fewer|worse|below|under|moins d[e']|(?:en|au)[ -]dessous|inférieure?|<"
_EQUAL = r"equals?(?: to)?|at|meets?|match(?:es)?|reach(?:es)?|égale?(?: à)?|atteint|="
_LEAST, _MOST = r"at least|au moins|>=|≥|meets?|reach(?:es)?|atteint", r"at most|up to|au plus|jusqu'à|<=|≤"
_THAN = r"(?: (?:than|de|à))?"
_NOT = r"(?:\bno|\bnot|n't|\bnever|\bpas)"
# The words that lead up to a number: "at least", "equal to or greater than", "no more than".
_BOUND = (
    rf"(?P<negated>{_NOT} )?(?:(?P<equal>(?:{_EQUAL}) (?:or|ou) )?"
    rf"(?:(?P<above>{_UP})|(?P<below>{_DOWN})){_THAN}(?P<or_equal> (?:or|ou) (?:{_EQUAL}))?"
    rf"|(?P<least>{_LEAST})|(?P<most>{_MOST})|(?P<between>between|entre)) ?(?:(?:an?|un) )?"
)
_OR = r"(?: [^\W\d]+)? (?:or|and|ou|et) "  # as in "8 hits or more"
_SPAN = re.compile(
    rf"(?:(?:(?<![\w.])|(?=n't)){_BOUND}|(?<![\w.]))(?P<first>{_NUMBER})(?:"
    rf" ?(?(between)(?:and|et)|(?:-|to|through|à|\.{{2,3}})) ?(?P<last>{_NUMBER})"
    rf"|(?P<up> ?\+(?! ?\d)|{_OR}(?:more|higher|better|above|over|greater|up|plus)\b)"
    rf"|(?P<down>-(?!\w)|{_OR}(?:less|lower|worse|below|under|fewer|moins)\b)"
    r"|(?![^\W\d]))",
    re.IGNORECASE,
)
_TURNS_ROUND = re.compile(
    r"(?:(?:\bnot|n't|\bnever|\bpas|\bfails? to)(?: [^\W\d]+){0,3}|thing but|except|other than|sauf)"
    r"(?: an?| un)? $",
    re.IGNORECASE,
)
# After a comma, a number with a word behind it counts something else: "On a 6, 2 foes flee".
_AND_ALSO = re.compile(r" ?/ ?|,? (?:or|ou) |, ?(?=[-+]?\d+(?! (?!or |ou )[^\W\d])\b)", re.IGNORECASE)
_PLAIN = str.maketrans("–—−‐‑’", "-----'")


def results_in(words: str, *, at_start: bool = False) -> list[RollSpan]:
    """The first results in some words, if they have any."""
    text = _plain(words)
    found, spans = (_SPAN.match if at_start else _SPAN.search)(text), []
    while found:
        spans.append(_span(found))
        more = _AND_ALSO.match(text, found.end())
        found = more and _SPAN.match(text, more.end())
    return spans


def ends_with_results(words: str) -> bool:
    """Whether the first results in some words are the last of them, as in "Natural 20"."""
    found = _SPAN.search(_plain(words))
    return bool(found and found.end() == len(found.string))


def may_mean_others(words: str) -> bool:
    """Whether some words give results in order to leave them out, as "anything but 8" does."""
    found = _SPAN.search(_plain(words))
    return bool(found and _TURNS_ROUND.search(found.string[: found.start()]))


def _plain(words: str) -> str:
    """A percentile die's `00` is 100."""
    return re.sub(r"\b00\b(?!-)", "100", " ".join(words.translate(_PLAIN).split()))


def _span(found: re.Match[str]) -> RollSpan:
    first = int(found["first"])
    if found["last"]:
        return RollSpan(*sorted((first, int(found["last"]))))
    if not any(found[bound] for bound in ("above", "below", "least", "most")):
        return RollSpan(None if found["down"] else first, None if found["up"] else first)
    goes_up = bool(found["above"] or found["least"])
    is_included = any(found[bound] for bound in ("equal", "or_equal", "least", "most"))
    if found["negated"]:
        goes_up, is_included = not goes_up, not is_included
    if goes_up:
        return RollSpan(first if is_included else first + 1, None)
    return RollSpan(None, first if is_included else first - 1)


def results_name(spans: Sequence[RollSpan]) -> str:
    """What an outcome with no other name is called: `6-`, `7-9`, `10+`."""
    return ", ".join(map(_name, spans))


def _name(span: RollSpan) -> str:
    if span.low is None or span.high is None:
        return f"{span.high}-" if span.low is None else f"{span.low}+"
    return f"{span.low}-{span.high}" if span.low < span.high else str(span.low)
