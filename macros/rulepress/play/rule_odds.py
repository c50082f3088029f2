"""The exact odds of a rule that rolls, from the very formulas that play it."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from math import prod
from typing import Any

from rulepress.formulas.budget import TooSlow
from rulepress.formulas.statistics import LazyCounting
from rulepress.formulas.syntax import Value
from rulepress.game import Setup, Text
from rulepress.game.setup import Settings
from rulepress.game.text import find, fold
from rulepress.load.game import Game
from rulepress.load.manifest import OddsTable
from rulepress.load.names import Input, formula_at, setting_values
from rulepress.load.rolling.engine import faces_of
from rulepress.load.rolling.ladder import Ending, Ladder
from rulepress.load.rolling.rule import RuleRoll
from rulepress.load.shapes.scalars import whole_number
from rulepress.problems import error

from .narration import Narrator
from .values import agrees

MAX_ROWS = 10_000


def counting_for(game: Game, seconds: float | None = None) -> LazyCounting:
    """Counts one table or one claim, by default in the time that the game allows for odds."""
    return LazyCounting(partial(faces_of, game.setup()), seconds or game.manifest.time_limit.odds)


def endings(
    roll: RuleRoll,
    inputs: Mapping[str, Value],
    setup: Setup,
    counter: LazyCounting,
    *,
    may_give_up: bool = False,
) -> list[tuple[Ending, Fraction]]:
    """Each way in which a roll can end, with its chance. Raises a problem if one of them is faulty."""
    with formula_at(roll.written.place, inputs):
        try:
            chances = counter.counting.chances(roll.throw, {**inputs, **setting_values(setup, roll.settings)})
        except TooSlow:
            if may_give_up:
                return []
            raise
        ladder, whole = roll.ladder(setup), roll.throw.whole_result
        return [(ladder.ending(whole(thrown), thrown.holds), chance) for thrown, chance in chances.items()]


def known_values(game: Game, wanted: Input, setup: Setup) -> Sequence[int | str]:
    """All that an input can be. A field that is worked out has those that follow from the others."""
    if not wanted.values and wanted.name in game.declared_character.formulas:
        with formula_at(game.manifest.character[wanted.name].place):
            return game.declared_character.values_of(wanted.name, setup)
    return wanted.values


def rule_table(game: Game, name: str, choices: Settings) -> OddsTable:
    """How a rule's odds are shown: by outcome and flag, or if it has neither by result."""
    rule, setup = game.rolls[name], game.setup(choices)
    with formula_at(rule.place):
        roll = rule.in_force(setup)
        ladder = roll.ladder(setup)
    narrators = {fold(code): Narrator(game, code) for code in game.languages}

    def worded(method: Callable[[Narrator, str], str], key: str) -> Text:
        texts = {code: method(narrator, key) for code, narrator in narrators.items()}
        return Text(next(iter(texts.values())), texts)

    by = {name: worded(Narrator.label, name) for name in roll.inputs}
    chances = {rung.name: rung.title for rung in (*ladder.outcomes, *ladder.flags)}
    if not chances:
        by["result"], chances["chance"] = (
            worded(Narrator.phrase, f"odds-{key}") for key in ("result", "chance")
        )
    return OddsTable(
        title=rule.title,
        by=by,
        chances=chances,
        bars=tuple(dict.fromkeys(rung.name for rung in ladder.outcomes)),
    )


def rule_rows(game: Game, name: str, choices: Settings, where: Mapping[str, object]) -> list[dict[str, Any]]:
    """The rows of a rule's odds, for the values of its inputs that `where` leaves."""
    setup, rule, counter = game.setup(choices), game.rolls[name], counting_for(game)
    with formula_at(rule.place):
        roll = rule.in_force(setup)
    columns = [_values(game, roll, each, setup, where) for each in roll.inputs.values()]
    _require_few(prod(map(len, columns)), roll)
    rows: list[dict[str, Any]] = []
    for values in product(*columns):
        inputs = dict(zip(roll.inputs, values, strict=True))
        rows += (inputs | row for row in _rows(endings(roll, inputs, setup, counter), roll.ladder(setup)))
        _require_few(len(rows), roll)
    return rows


def _values(
    game: Game, roll: RuleRoll, wanted: Input, setup: Setup, where: Mapping[str, object]
) -> Sequence[int | str]:
    values = known_values(game, wanted, setup)
    if (key := find(wanted.name, where)) is not None:
        given = whole_number(str(where[key]))
        if given is not None and (given in values or not values):
            return [given]
        if chosen := [value for value in values[:MAX_ROWS] if agrees(str(where[key]), value)]:
            return chosen
    if not values:
        remedy = f"give them in the rule, as in `{wanted.name}=0..9`"
        raise error(
            roll.written.place,
            "odds",
            f"the values of `{wanted.name}` are not known, so nor are its odds; {remedy}",
        )
    return values


def _require_few(rows: int, roll: RuleRoll) -> None:
    if rows > MAX_ROWS:
        cause = f"the odds of `{roll.written.rule}` are over the limit of {MAX_ROWS:,} rows"
        raise error(roll.written.place, "limit", f"{cause}; give its inputs fewer values")


def _rows(ways: Sequence[tuple[Ending, Fraction]], ladder: Ladder) -> list[dict[str, Any]]:
    if not (ladder.outcomes or ladder.flags):
        return [{"result": ending.result, "chance": float(chance)} for ending, chance in ways]
    chances = {rung.name: Fraction() for rung in (*ladder.outcomes, *ladder.flags)}
    for ending, chance in ways:
        holding = [name for name, holds in ending.flags.items() if holds]
        for name in [ending.outcome.name, *holding] if ending.outcome else holding:
            chances[name] += chance
    return [{name: float(chance) for name, chance in chances.items()}]
