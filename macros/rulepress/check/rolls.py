"""Check a rule that rolls for all of its inputs: each result must be whole, and have just one outcome."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, product
from math import prod

from rulepress.formulas.syntax import Value
from rulepress.formulas.throw import RESULT
from rulepress.game import Setup
from rulepress.load.game import Game
from rulepress.load.names import Input, field_value, formula_at
from rulepress.load.rolling.ladder import Ending, Ladder, Rung
from rulepress.load.rolling.results import ends_with_results, results_in
from rulepress.load.rolling.rule import RuleRoll
from rulepress.play.rule_odds import counting_for, endings, known_values
from rulepress.problems import Code, Problem, Problems, quoted

_MOST_ROWS = 2000  # past which only the ends of each input's values are tried
_A_GLANCE = 1  # second


def check_rolls(game: Game, problems: Problems) -> None:
    """Report the first fault of each reading, and of each score that is worked out."""
    for roll in (roll for rule in game.rolls.values() for roll in rule.readings):
        with problems.gathering(), formula_at(roll.written.place):
            setup = game.setup(dict([roll.written.when]) if roll.written.when else {})
            ways, are_all = _try_every_input(game, roll, setup)
            problems.add(_misworded(roll, roll.ladder(setup), ways))
            problems.add(_overshadowed(roll, roll.ladder(setup), ways) if are_all else ())
    for name in game.declared_character.formulas:
        with problems.gathering():
            known_values(game, Input(name, ()), game.setup())


def _try_every_input(game: Game, roll: RuleRoll, setup: Setup) -> tuple[list[Ending], bool]:
    """The ways in which a roll was seen to end, and whether there can be no other."""
    # If no result could lack an outcome, only a slip in the arithmetic is left to find, and that shows soon.
    is_glance = roll.ladder(setup).suits_any_roll
    counter = counting_for(game, _A_GLANCE if is_glance else None)
    declared = {each.name: known_values(game, each, setup) for each in roll.inputs.values()}
    columns: list[Sequence[Value]] = [values or _in_files(game, name) for name, values in declared.items()]
    ends = product(*([values[0], values[-1]] if values else [] for values in columns))
    is_few = prod(map(len, columns)) <= _MOST_ROWS
    rows = chain(islice(ends, _MOST_ROWS), product(*columns) if is_few else ())  # most slips show at an end
    counted = [
        endings(roll, dict(zip(roll.inputs, values, strict=True)), setup, counter, may_give_up=is_glance)
        for values in dict.fromkeys(rows)
    ]
    ways = {(ending.result, *ending.holds): ending for row in counted for ending, _ in row}
    return list(ways.values()), is_few and all(declared.values()) and all(counted)


def _misworded(roll: RuleRoll, ladder: Ladder, ways: Sequence[Ending]) -> Iterator[Problem]:
    """Warn of an outcome that is headed by some results, and whose `if` tests for others."""
    for rung in (rung for rung in ladder.outcomes if rung.condition is not None):
        condition, head = roll.throw.conditions[rung.condition or 0], rung.told.partition(":")[0]
        spans = results_in(head, at_start=True)
        if not (spans and ends_with_results(head) and set(condition.names) - {*roll.settings} == {RESULT}):
            continue
        said = {way.result: any(span.holds(way.result) for span in spans) for way in ways}
        # An earlier outcome may take some of the results that this one's `if` lets in.
        wrong = [
            way.result
            for way in ways
            if (not _applies(rung, way) if said[way.result] else way.outcome is rung)
        ]
        if wrong:
            cause = (
                f"this outcome says {quoted(head.strip())}, and `{condition.text}` differs on {min(wrong)}"
            )
            yield _warning(roll, rung, "disagreement", f"{cause}; mend its words or its `if`")


def _overshadowed(roll: RuleRoll, ladder: Ladder, ways: Sequence[Ending]) -> Iterator[Problem]:
    """Warn of an outcome that another's `if` always comes before. A setting may be meant to do so."""
    if any(name in roll.settings for condition in roll.throw.conditions for name in condition.names):
        return
    for rung in ladder.outcomes:
        taken = [way.outcome for way in ways if way.outcome and _applies(rung, way)]
        if taken and all(other is not rung and other.condition is not None for other in taken):
            cause = f"`{rung.name}` never comes up, as `{taken[0].name}` is tried first and takes its rolls"
            remedy = "put it above" if rung.condition is not None else 'give it an `if="…"` too, above'
            yield _warning(roll, rung, "table", f"{cause}; {remedy} `{taken[0].name}`")


def _applies(rung: Rung, way: Ending) -> bool:
    """Whether an outcome's own results or condition take a roll, whatever the others do."""
    if rung.condition is not None:
        return way.holds[rung.condition]
    return any(span.holds(way.result) for span in rung.spans)


def _warning(roll: RuleRoll, rung: Rung, code: Code, message: str) -> Problem:
    return Problem(roll.written.place._replace(line=rung.line), code, message, "warning")


def _in_files(game: Game, name: str) -> list[Value]:
    """What the game's characters have in a field whose values are not declared."""
    values = (field_value(character, name) for character in game.characters.values())
    return [value for value in dict.fromkeys(values) if value is not None]
