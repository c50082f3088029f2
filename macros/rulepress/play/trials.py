"""One scenario played many times with fresh dice, and a count of how it ends."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import sqrt
from random import Random
from typing import TypeAlias

from rulepress.game import Card, Text
from rulepress.game.text import fold
from rulepress.load.example import Example
from rulepress.problems import InputError

from .repeat import MOST_ROUNDS, play_to_the_end
from .replay import Replay, replay
from .rounds import written_rounds
from .values import parts, spelt

Steps: TypeAlias = tuple[str, ...]  # a dotted path, split at the dots that are not part of a key


class Trials:
    """The count so far. `play_one` adds to it, so a caller can stop and go on when it likes.

    The dice that the scenario of `played` has written stay as they are, and the others are rolled afresh.
    """

    def __init__(self, played: Replay, seed: int, *, to_the_end: bool = True) -> None:
        self.first, self.to_the_end = played, to_the_end
        self.count = 0
        self.endless = 0  # how many runs were cut off at the most rounds that are ever played
        self.refused: Counter[str] = Counter()
        self.rounds: Counter[int] = Counter()
        self._outcomes: defaultdict[Steps, Counter[str]] = defaultdict(Counter)
        self._values: dict[tuple[Steps, str], object] = {}
        self._example, self._seeds = _without_verdict(played.example), Random(seed)

    def play_one(self) -> None:
        """Play once more. Raises `InputError` if these dice show the scenario or the engine to be faulty."""
        first, seed = self.first, self._seeds.randrange(10**9)
        played = replay(first.game, self._example, Random(seed), first.before, mend_dice=first.log.mend_dice)
        if self.to_the_end:
            played = play_to_the_end(played, seed)
        if not (played.finished or played.refusal):
            note = f"it went wrong in run {self.count + 1:,}, which `--seed {seed}` plays by itself"
            raise InputError(*(problem._replace(details=note) for problem in played.problems))

        self.count += 1
        self.rounds[rounds := _rounds_played(played)] += 1
        if played.refusal:
            self.refused[played.refusal.rule] += 1
            return
        self.endless += self.to_the_end and rounds >= MOST_ROUNDS and played.log.turns != {}
        for path, value in _single_values(played.outcome, ()):
            # A name is one value however it is spelt, as when allies write their side differently.
            name = fold(value) if isinstance(value, Text) else spelt(value)
            self._outcomes[path][name] += 1
            self._values.setdefault((path, name), value)

    @property
    def margin(self) -> float:
        """How far any share may be from the true one, 19 times in 20."""
        return 1.96 * sqrt(0.25 / self.count)

    def outcomes(self) -> dict[Steps, list[tuple[object, float]]]:
        """For each path that lies in no list, the values that came up with their shares of all the runs."""
        return {
            path: [(self._values[path, name], times / self.count) for name, times in tally.most_common()]
            for path, tally in self._outcomes.items()
        }


def _without_verdict(example: Example) -> Example:
    return replace(example, options=replace(example.options, expect=None, refused=None))


def _rounds_played(played: Replay) -> int:
    """A round that a rule refuses is not counted."""
    if played.refusal:
        return (played.log.round or 1) - 1
    if played.log.round:  # the engine left its loop early
        return max((step.round or 0 for step in played.steps), default=0)
    rounds = written_rounds(played)
    return len(rounds.items) if rounds else 0


def _single_values(value: object, path: Steps) -> Iterator[tuple[Steps, object]]:
    inside = None if isinstance(value, Card) else parts(value)
    if isinstance(inside, dict):
        for key, part in inside.items():
            yield from _single_values(part, (*path, key))
    elif inside is None and path:
        yield path, value
