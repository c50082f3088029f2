"""What many runs of a scene show, as bar charts and sentences for the terminal and the table."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple, TypeAlias

from rulepress.game import Key, Text
from rulepress.game.text import find, fold

from .narration import Narrator
from .repeat import MOST_ROUNDS
from .trials import Steps, Trials
from .values import plain, spelt

MOST_BARS = 12

Shares: TypeAlias = Sequence[tuple[object, float]]


class Bar(NamedTuple):
    """One way to end, and the share of runs that ended so."""

    label: str
    share: float


class BarChart(NamedTuple):
    """The bars that answer one question, such as who wins."""

    title: str
    bars: list[Bar]


def charts(trials: Trials, narrator: Narrator) -> list[BarChart]:
    """The paths that the engine says matter, or else those that vary; then the rounds and the refusals."""
    words, outcomes = _ChartWords(trials, narrator), trials.outcomes()
    found = [
        chart
        for pattern, label in trials.first.game.engine.stakes.items()
        for chart in _stake_charts(pattern.split("."), narrator.label(label), outcomes, words)
    ] or [
        BarChart(" · ".join(map(words.name, path)), words.bars(shares))
        for path, shares in outcomes.items()
        if len(shares) > 1
    ]
    if len(trials.rounds) > 1 or (trials.to_the_end and any(trials.rounds)):
        rounds = [(number, times / trials.count) for number, times in trials.rounds.items()]
        found.append(BarChart(narrator.phrase("forecast-rounds"), words.bars(rounds)))
    if trials.refused:
        refused = [(rule, times / trials.count) for rule, times in trials.refused.most_common()]
        found.append(BarChart(narrator.phrase("forecast-refused"), words.bars(refused)))
    return found


def caveats(trials: Trials, narrator: Narrator) -> list[str]:
    """How far the figures can be trusted, and what they assume."""
    notes = [narrator.phrase("forecast-margin", count=trials.count, points=ceil(trials.margin * 100))]
    if trials.to_the_end:
        notes.append(narrator.phrase("forecast-assumes"))
    if trials.endless:
        notes.append(narrator.phrase("forecast-endless", count=trials.endless, rounds=MOST_ROUNDS))
    return notes


class _ChartWords:
    """Names the steps of a path and the values found there, with the cast's names where they are keys."""

    def __init__(self, trials: Trials, narrator: Narrator) -> None:
        self._cast, self._narrator = trials.first.context.cast, narrator

    def name(self, value: object) -> str:
        narrator = self._narrator
        if isinstance(value, bool):
            return narrator.phrase("yes" if value else "no").capitalize()
        if isinstance(value, str) and (key := find(value, self._cast)):
            character = self._cast[Key(key)]
            return narrator.text(character.short or character.name)
        if isinstance(value, Text) and fold(value) not in narrator.words.labels:
            return narrator.text(value)
        return narrator.label(spelt(plain(value, narrator.language)))

    def bars(self, shares: Shares) -> list[Bar]:
        """Whole numbers stand in order, in spans if there are many. Other values keep their order."""
        numbers = sorted((value, share) for value, share in shares if type(value) is int)
        if len(numbers) < len(shares):
            bars = [Bar(self.name(value), share) for value, share in shares]
            rest = Bar("…", sum(bar.share for bar in bars[MOST_BARS:]))
            return [*bars[:MOST_BARS], rest] if rest.share else bars
        low, high = numbers[0][0], numbers[-1][0]
        width = 1 if len(numbers) <= MOST_BARS else ceil((high - low + 1) / MOST_BARS)
        return [
            Bar(
                f"{start}–{min(start + width - 1, high)}" if width > 1 else str(start),
                sum(s for _, s in span),
            )
            for start, span in groupby(numbers, lambda each: each[0] - (each[0] - low) % width)
        ]


def _stake_charts(
    pattern: Sequence[str], title: str, outcomes: Mapping[Steps, Shares], words: _ChartWords
) -> Iterator[BarChart]:
    """A chart for each path that fits. Those that are true or false share one, with a bar each."""
    flags = []
    for path, shares in outcomes.items():
        pairs = list(zip(pattern, path, strict=False))
        if len(path) != len(pattern) or any(wanted not in ("*", step) for wanted, step in pairs):
            continue
        whose = " · ".join(words.name(step) for wanted, step in pairs if wanted == "*")
        if whose and all(isinstance(value, bool) for value, _ in shares):
            flags.append(Bar(whose, sum(share for value, share in shares if value)))
        else:
            yield BarChart(f"{title} · {whose}" if whose else title, words.bars(shares))
    if flags:
        yield BarChart(title, flags)


def percent(share: float) -> str:
    """A share in whole points. Only what never or always happened is 0% or 100%."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 - 1e-9 else f"{share:.0%}"
