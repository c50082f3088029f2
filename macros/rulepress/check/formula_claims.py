"""Claims about odds and formulas: the exact figure, and whether the book's words round from it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from rulepress.book.macros import Display, MacroCall, ShowRef
from rulepress.book.prose import Claim
from rulepress.formulas.parser import Holds, parse
from rulepress.formulas.statistics import LazyCounting, Statistician, Ways
from rulepress.formulas.syntax import Formula, FormulaError, Name, Statistic, Value
from rulepress.game.text import find, fold, suggest
from rulepress.load.game import Game
from rulepress.load.names import as_value, formula_at, require_free, setting_names, setting_values
from rulepress.load.rolling.rule import RuleRoll
from rulepress.load.words import Words
from rulepress.play.rule_odds import counting_for, endings
from rulepress.problems import Problem, error, quoted

from .stated import stated_in


def formula_value(claim: Claim, game: Game, call: MacroCall, subjects: list[Display]) -> Fraction:
    """The exact value of a claim's formula. Each rule that it names is added to `subjects`."""
    setup = game.setup()
    given: dict[str, Value] = {}
    for name, text in claim.inputs.items():
        require_free(name, (), claim.place)
        given[name] = as_value(text)
    with formula_at(claim.place):
        rolls = {name: rule.in_force(setup) for name, rule in game.rolls.items() if name in fold(claim.path)}
        names = {
            **setting_names(game.settings),
            **{
                name: Holds.NUMBER if isinstance(value, int) else (str(value),)
                for name, value in given.items()
            },
        }
        for name, roll in rolls.items():
            names |= _parts_of(name, roll, game)
        formula = parse(claim.path, names)
        used = {name: roll for name, roll in rolls.items() if _names_rule(formula, name)}
        subjects += (ShowRef(call, name) for name in used)
        takes = [*formula.names, *(name for roll in used.values() for name in roll.inputs)]
        for name in (name for name in given if find(name, takes) is None):
            remedy = suggest(name, [*(each for each in takes if "." not in each), "value", "within"])
            raise error(claim.place, "attribute", f"nothing in this claim takes {quoted(name)}; {remedy}")
        _refuse_bare_rules(formula, used)
        counter = counting_for(game)

        def rolled(inside: Formula) -> list[Ways]:
            return [
                _ways(name, roll, given, game, counter)
                for name, roll in used.items()
                if _names_rule(inside, name)
            ]

        return Fraction(
            Statistician(given | setting_values(setup, formula.names), counter, rolled).value(formula)
        )


def _parts_of(name: str, roll: RuleRoll, game: Game) -> dict[str, Holds | tuple[str, ...]]:
    ladder = roll.ladder(game.setup())
    parts: dict[str, Holds | tuple[str, ...]] = dict.fromkeys(
        ["result", *(rung.name for rung in ladder.flags)], Holds.NUMBER
    )
    if ladder.outcomes:
        parts["outcome"] = tuple(rung.name for rung in ladder.outcomes)
    return {f"{name}.{part}": holds for part, holds in parts.items()}


def _names_rule(formula: Formula, rule: str) -> bool:
    return any(name.startswith(f"{rule}.") for name in formula.names)


def _refuse_bare_rules(formula: Formula, rules: Mapping[str, RuleRoll]) -> None:
    if isinstance(formula, Name) and formula.name.partition(".")[0] in rules:
        raise FormulaError(f"`{formula.text}` is no one value; put it in `chance( )` or `average( )`")
    for part in () if isinstance(formula, Statistic) else formula.parts:
        _refuse_bare_rules(part, rules)


def _ways(name: str, roll: RuleRoll, given: Mapping[str, Value], game: Game, counter: LazyCounting) -> Ways:
    inputs: dict[str, Value] = {}
    for each in roll.inputs.values():
        key = find(each.name, given)
        if key is None and len(each.values) != 1:
            raise FormulaError(f"`{name}` needs a value for `{each.name}`; add `{each.name}=` to this claim")
        inputs[each.name] = value = given[key] if key else each.values[0]
        if (each.values and value not in each.values) or (not each.values and isinstance(value, str)):
            raise FormulaError(f"`{each.name}` cannot be {value}; `{name}` takes {each.listed}")
    ways = endings(roll, inputs, game.setup(), counter)
    return [
        ({f"{name}.{part}": value for part, value in ending.as_outcome().items()}, chance)
        for ending, chance in ways
    ]


def rounding_problems(claim: Claim, exact: Fraction, languages: Sequence[Words]) -> Iterator[Problem]:
    """Compare an exact figure with a claim's `value`, or else with its words."""
    wording = claim.wording.strip().strip("*_`")
    stated = stated_in(wording if claim.value is None else claim.value, languages)
    if stated is None:
        remedy = "write one like `58%`, `12.2` or `1 in 6`" + (
            "" if claim.value else ", or give the claim a `value=`"
        )
        raise error(claim.place, "claim", f"{quoted(claim.value or wording)} is no one figure; {remedy}")
    margin = stated_in(claim.within, ()) if claim.within else None
    if claim.within and not (margin and margin.amount >= 0):
        raise error(
            claim.place, "claim", f"`within` cannot be {quoted(claim.within)}; write a number, such as 5"
        )
    if not (stated.is_within(margin.amount, exact) if margin else stated.is_rounding_of(exact)):
        said = wording if claim.value is None else f"{wording} (value={claim.value})"
        cause = f"{claim.path}: the book says {said}, the exact figure is {stated.spell(exact)}"
        yield Problem(claim.place, "disagreement", cause)
    elif claim.value is not None and re.fullmatch(r"[\d.,]+\s?%?", wording):  # which says it a second time
        yield from rounding_problems(replace(claim, value=None), exact, languages)
