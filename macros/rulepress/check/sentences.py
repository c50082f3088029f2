"""An example in a sentence: it is played like any other, and its words may give no other numbers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from random import Random
from typing import Any

from rulepress.formulas.parser import Holds, parse
from rulepress.formulas.syntax import Value
from rulepress.formulas.throw import DICE
from rulepress.game.log import Log
from rulepress.game.text import fold
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.load.names import formula_at, setting_values
from rulepress.load.nodes import Fields, as_fields
from rulepress.load.rolling.rule import RuleRoll
from rulepress.play.expectations import unmet
from rulepress.play.replay import Replay, replay
from rulepress.play.rule_odds import counting_for, endings
from rulepress.play.values import written
from rulepress.problems import InputError, Problem, error, quoted

from .numbers import numbers_in


def play_sentence(game: Game, example: Example, before: Replay | None) -> Replay:
    """Play a sentence with its dice. With none, see whether its result can come up."""
    assert example.fields and example.options.expect
    expected = as_fields(example.options.expect, "`expect`")
    rolls = fold(example.options.play or "") in game.rolls
    if rolls and expected.get("result") and not example.fields.get("dice"):
        return _without_dice(game, example, expected)
    played = replay(game, example, before=before)
    if rolls and played.passed:
        played.problems += _wrong(example, _strays(played))
    return played


def is_replayable(played: Replay) -> bool:
    """Whether an example has all of its dice, so that a reader can try it with others."""
    return not played.log.chances


def _without_dice(game: Game, example: Example, expected: Fields) -> Replay:
    """Any dice show whether its inputs are sound. Its own steps are then not those that were played."""
    played = replay(game, replace(example, options=replace(example.options, expect=None)), Random(0))
    played.example = example
    if not played.finished:
        return played
    rolling: Any = played.steps[0]
    roll = game.rolls[rolling.rule].in_force(game.setup(played.choices))
    inputs = dict(zip(roll.inputs, (value for _, value in rolling.data["inputs"]), strict=True))
    if played.log.chances:
        unthrown = rolling._replace(pictures=(), data={**rolling.data, "faces": [], "totals": []})
        played.log = Log(chances=played.log.chances, steps=[unthrown])
    try:
        played.outcome = _nearest_outcome(played, roll, inputs, expected)
        played.problems += unmet(expected, played.outcome)
        if (strays := _strays(played)) and not _can_show(played, roll, inputs, strays):
            played.problems += _wrong(example, strays)
    except InputError as failure:
        played.problems += failure.problems
    return played


def _nearest_outcome(played: Replay, roll: RuleRoll, inputs: dict[str, Value], expected: Fields) -> object:
    """A way to end with the result that is expected, and if it can be with the outcome too."""
    ways = endings(roll, inputs, played.game.setup(played.choices), counting_for(played.game))
    outcomes = [ending.as_outcome() for ending, _ in ways]
    possible = [outcome for outcome in outcomes if not any(unmet(expected.without(["outcome"]), outcome))]
    if not possible:
        wanted, low, high = written(expected.entries["result"][1]), ways[0][0].result, ways[-1][0].result
        cause = f"a result of {wanted} cannot come up, as this roll gives {low} to {high}"
        raise error(played.example.place, "disagreement", f"{cause}; mend it, or the inputs")
    return min(possible, key=lambda outcome: any(unmet(expected, outcome)))


def _can_show(played: Replay, roll: RuleRoll, inputs: dict[str, Value], numbers: Sequence[Decimal]) -> bool:
    """Whether some dice give its result, and have each of these numbers as a face or as their total."""
    outcome: Any = played.outcome
    values = inputs | setting_values(played.game.setup(played.choices), roll.settings)
    with formula_at(played.example.place):
        tests = (f"max(dice, -dice) = {number} or count(dice = {number})" for number in numbers)
        throw = replace(roll.throw, conditions=tuple(parse(test, {DICE: Holds.DICE}) for test in tests))
        ways = counting_for(played.game).counting.chances(throw, values)
    return any(way.result == outcome["result"] and all(way.holds) for way in ways)


def _strays(played: Replay) -> list[Decimal]:
    """The numbers in its words that are none of its dice, totals and inputs, nor its result."""
    example, game, words = played.example, played.game, played.example.words or ""
    data: Any = played.steps[0].data
    outcome: Any = played.outcome
    known = [*data["faces"], *data["totals"], *(value for _, value in data["inputs"]), outcome["result"]]
    allowed = {Decimal(abs(number)) for number in known if isinstance(number, int)}
    allowed |= {Decimal(0)} if 100 in allowed else set()  # a percentile die shows it as 00
    # "Two sixes" and "her three dice" count dice, and are written in words.
    counts = {len(data["faces"]), *Counter(data["faces"]).values()}
    return [
        number.value
        for number in numbers_in(words, game.words_in(example.language))
        if number.certain and number.value not in allowed
        if number.value not in counts or number in numbers_in(words, [])
    ]


def _wrong(example: Example, numbers: Sequence[Decimal]) -> Iterator[Problem]:
    for number in numbers:
        cause = f"{quoted(example.words or '')} says {number}, which is none of its dice, totals or inputs"
        yield Problem(example.place, "disagreement", f"{cause}; mend it, or end the brackets before it")
