"""Check a rule that rolls for all of its inputs: each result must be whole, and have just one outcome."""

from collections.abc import Sequence
from itertools import chain, islice, product
from math import prod

from rulepress.formulas.syntax import Value
from rulepress.game.setup import Settings
from rulepress.load.game import Game
from rulepress.load.names import Input, field_value, formula_at
from rulepress.load.rolling.rule import RuleRoll
from rulepress.play.rule_odds import counting_for, endings, known_values
from rulepress.problems import Problems

_MOST_ROWS = 2000  # past which only the ends of each input's values are tried
_A_GLANCE = 1  # second


def check_rolls(game: Game, problems: Problems) -> None:
    """Report the first fault of each reading, and of each score that is worked out."""
    for roll in (roll for rule in game.rolls.values() for roll in rule.readings):
        with problems.gathering(), formula_at(roll.written.place):
            _try_every_input(game, roll, dict([roll.written.when]) if roll.written.when else {})
    for name in game.declared_character.formulas:
        with problems.gathering():
            known_values(game, Input(name, ()), game.setup())


def _try_every_input(game: Game, roll: RuleRoll, choices: Settings) -> None:
    setup = game.setup(choices)
    # If no result could lack an outcome, only a slip in the arithmetic is left to find, and that shows soon.
    is_glance = roll.ladder(setup).suits_any_roll
    counter = counting_for(game, _A_GLANCE if is_glance else None)
    columns: list[Sequence[Value]] = [
        known_values(game, each, setup) or _in_files(game, each.name) for each in roll.inputs.values()
    ]
    ends = product(*([values[0], values[-1]] if values else [] for values in columns))
    others = product(*columns) if prod(map(len, columns)) <= _MOST_ROWS else ()
    for values in dict.fromkeys(chain(islice(ends, _MOST_ROWS), others)):  # most slips show at an end
        endings(roll, dict(zip(roll.inputs, values, strict=True)), setup, counter, may_give_up=is_glance)


def _in_files(game: Game, name: str) -> list[Value]:
    """What the game's characters have in a field whose values are not declared."""
    values = (field_value(character, name) for character in game.characters.values())
    return [value for value in dict.fromkeys(values) if value is not None]
