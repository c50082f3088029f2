"""An example in a sentence: it is played like any other, and its words may give no other numbers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from random import Random
from typing import Any

from rulepress.game.log import Log
from rulepress.game.text import fold
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.load.nodes import Fields, as_fields
from rulepress.play.expectations import unmet
from rulepress.play.replay import Replay, replay
from rulepress.play.rule_odds import counting_for, endings
from rulepress.play.values import written
from rulepress.problems import InputError, Problem, quoted

from .numbers import numbers_in


def play_sentence(game: Game, example: Example, before: Replay | None) -> Replay:
    """Play a sentence with its dice. With none, see whether its result can come up."""
    assert example.fields and example.options.expect
    expected = as_fields(example.options.expect, "`expect`")
    rolls = fold(example.options.play or "") in game.rolls
    if rolls and expected.get("result") and not example.fields.get("dice"):
        played = _without_dice(game, example, expected)
    else:
        played = replay(game, example, before=before)
    if rolls and played.passed:
        played.problems += _wrong_numbers(played)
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
    setup, rolling = game.setup(played.choices), played.steps[0]
    roll = game.rolls[rolling.rule].in_force(setup)
    given: Any = rolling.data["inputs"]
    try:
        ways = endings(
            roll,
            dict(zip(roll.inputs, (value for _, value in given), strict=True)),
            setup,
            counting_for(game),
        )
    except InputError as failure:
        played.problems += failure.problems
        return played
    outcomes = [ending.as_outcome() for ending, _ in ways]
    possible = [outcome for outcome in outcomes if not any(unmet(expected.without(["outcome"]), outcome))]
    if not possible:
        low, high = ways[0][0].result, ways[-1][0].result
        wanted = written(expected.entries["result"][1])
        cause = f"a result of {wanted} cannot come up, as this roll gives {low} to {high}"
        played.problems.append(Problem(example.place, "disagreement", f"{cause}; mend it, or the inputs"))
        return played
    played.outcome = min(possible, key=lambda outcome: any(unmet(expected, outcome)))
    played.problems += unmet(expected, played.outcome)
    if played.log.chances:
        unthrown = rolling._replace(pictures=(), data={**rolling.data, "faces": [], "totals": []})
        played.log = Log(chances=played.log.chances, steps=[unthrown])
    return played


def _wrong_numbers(played: Replay) -> Iterator[Problem]:
    example, game, words = played.example, played.game, played.example.words or ""
    data: Any = played.steps[0].data
    outcome: Any = played.outcome
    known = [*data["faces"], *data["totals"], *(value for _, value in data["inputs"]), outcome["result"]]
    allowed = {Decimal(abs(number)) for number in known if isinstance(number, int)}
    # "Two sixes" and "her three dice" count dice, and are written in words.
    counts = {len(data["faces"]), *Counter(data["faces"]).values()}
    language = example.language and game.language_for(example.language)
    languages = [game.words[language]] if language else list(game.words.values())
    for number in numbers_in(words, languages):
        if not number.certain or number.value in allowed:
            continue
        if number.value not in counts or number in numbers_in(words, []):
            cause = f"{quoted(words)} says {number.value}, which is none of its dice, totals or inputs"
            yield Problem(example.place, "disagreement", f"{cause}; mend it, or end the brackets before it")
