"""A roll's outcomes under some settings, and the one that each result leads to."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulepress.formulas.syntax import FormulaError
from rulepress.game import Text
from rulepress.game.text import fold

from ..rolls import RollSpan
from ..words import Words
from .results import results_in, results_name
from .written import WrittenOutcome

_LONGEST_HEAD = 24


class NoOneOutcome(FormulaError):
    """A result that has no outcome, or two."""

    code = "table"


class Rung(NamedTuple):
    """An outcome or a flag, with its words filled in."""

    name: str
    line: int
    spans: Sequence[RollSpan]  # none, if it has a condition or is what is left
    condition: int | None  # its number among those of the throw
    title: Text
    told: Text

    @property
    def goes_by_results(self) -> bool:
        """Whether it has no other title than `7–9`."""
        return self.title.replace("–", "-") == results_name(self.spans)


class Ending(NamedTuple):
    """How a roll ends."""

    result: int
    outcome: Rung | None
    flags: Mapping[str, int]
    holds: Sequence[bool]  # each condition of the throw

    def as_outcome(self) -> dict[str, int | str]:
        """What `expect` and claims look into."""
        return {
            "result": self.result,
            **({"outcome": self.outcome.name} if self.outcome else {}),
            **self.flags,
        }


class Ladder(NamedTuple):
    """A roll's outcomes and flags, each in the order of its rule."""

    outcomes: list[Rung]
    flags: list[Rung]

    def ending(self, result: int, holds: Sequence[bool]) -> Ending:
        """How a roll ends that has this result, and for which these conditions hold."""
        flags = {rung.name: int(holds[rung.condition or 0]) for rung in self.flags}
        tried = (rung for rung in self.outcomes if rung.condition is not None and holds[rung.condition])
        outcome = (next(tried, None) or self._outcome_of(result)) if self.outcomes else None
        return Ending(result, outcome, flags, holds)

    @property
    def suits_any_roll(self) -> bool:
        """Whether each whole number, whether or not it can come up, has just one outcome."""
        ends = {end or 0 for rung in self.outcomes for span in rung.spans for end in span} | {0}
        try:
            return not self.outcomes or all(self._outcome_of(end + by) for end in ends for by in (-1, 0, 1))
        except NoOneOutcome:
            return False

    def _outcome_of(self, result: int) -> Rung:
        holding = [(span, rung) for rung in self.outcomes for span in rung.spans if span.holds(result)]
        found = [rung for span, rung in holding if not any(_is_narrower(other, span) for other, _ in holding)]
        found = found or [rung for rung in self.outcomes if not rung.spans and rung.condition is None]
        if not found:
            remedy = "give it one, or end the last outcome with a mark and no number, as in `{outcome=miss}`"
            read = results_name([span for rung in self.outcomes for span in rung.spans])
            cause = f"a result of {result} can come up, and has no outcome" + (
                read and f", as they are for {read}"
            )
            raise NoOneOutcome(f"{cause}; {remedy}")
        if others := [rung for rung in found if rung is not found[0]]:
            both = " and ".join(f"`{rung.name}` at line {rung.line}" for rung in (found[0], others[0]))
            remedy = (
                "take it out of one" if holding else 'write their results in digits, or give one an `if="…"`'
            )
            raise NoOneOutcome(f"a result of {result} has two outcomes, {both}; {remedy}")
        return found[0]


def _is_narrower(one: RollSpan, other: RollSpan) -> bool:
    """Whether two open spans run the same way, as `10+` and `5+` do, and the first lies inside the second."""
    if one.high is None and other.high is None:
        return (one.low or 0) > (other.low or 0)
    return one.low is None and other.low is None and (one.high or 0) < (other.high or 0)


def read_rung(
    written: WrittenOutcome,
    own: str,
    told: Mapping[str, str],
    condition: int | None,
    words: Mapping[str, Words],
) -> Rung:
    """An outcome or a flag, given its own words and what is told of it in each language."""
    spans = results_in(own) if condition is None else []
    name = written.name or results_name(spans)
    first = next(iter(words))
    titles = {
        fold(code): _title(
            written.name, results_name(spans), told.get(code, ""), words[code], is_original=code == first
        )
        for code in words
    }
    sentences = {fold(code): told.get(code, "") for code in words}
    return Rung(
        name,
        written.line,
        spans,
        condition,
        Text(titles[fold(first)], titles),
        Text(sentences[fold(first)], sentences),
    )


def _title(name: str, results: str, told: str, words: Words, *, is_original: bool) -> str:
    """Its label, its name in the language that it was named in, its results, or the words that open it."""
    if label := words.labels.get(fold(name)):
        return label.text
    head = re.split(r"\s?[:,.]", told)[0]
    if name and (is_original or not (results or 0 < len(head) <= _LONGEST_HEAD)):
        return re.sub("[-_]", " ", name[:1].upper() + name[1:])
    return re.sub(r"(?<=\d)-(?=\d)", "–", results) or head
