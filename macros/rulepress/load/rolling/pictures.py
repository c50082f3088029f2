"""The dice of a roll, as its strip shows them."""

from collections.abc import Mapping, Sequence

from rulepress.formulas.playing import Group, RolledDie
from rulepress.formulas.syntax import TESTS, TOTAL, Formula, Name, Operation
from rulepress.game import Die, Hand, Key, Mark, Sum
from rulepress.game.fields import FATE_DIE
from rulepress.game.pictures import Picture


def pictures_of(
    who: Key | None, groups: Sequence[Group], named: Mapping[str, object], formula: Formula, result: int
) -> list[Picture]:
    """A sum, if the result is all the dice and a modifier. Otherwise each group, with what counts in it."""
    names = {id(group): name for name, group in named.items()}
    dice = [(die, names.get(id(group))) for group in groups for die in group.dice]
    added = _added_groups(formula)
    if dice and added == len(groups) and all(die.is_kept and die.kind != FATE_DIE for die, _ in dice):
        modifier = result - sum(die.face for die, _ in dice)
        terms: list[Die | int] = [_die(die, None)._replace(note=name) for die, name in dice]
        if modifier or len(dice) > 1:
            return [Sum(who, [*terms, modifier] if modifier else terms)]
    return [
        Hand(who, [_die(die, _mark(die, group)) for die in group.dice], names.get(id(group)))
        for group in groups
        if group.dice
    ]


def _added_groups(formula: Formula) -> int | None:
    """How many groups a formula adds up. `None` if it does anything else with one."""
    if formula.is_group and not any(part.rolls for part in formula.parts):
        return 1
    if isinstance(formula, Operation) and formula.sign in ("+", "-"):
        left, right = map(_added_groups, formula.operands)
        return None if left is None or right is None or (right and formula.sign == "-") else left + right
    has_dice = formula.rolls or any(isinstance(part, Name) and part.of_dice for part in formula.walk())
    return None if has_dice else 0


def _mark(die: RolledDie, group: Group) -> Mark | None:
    if not die.is_kept:
        return "aside"
    if group.asked.sign in TESTS:
        return "hit" if group.counts(die) else None
    is_choice = len(group.dice) > 1 and (group.asked != TOTAL or len(group.kept) < len(group.dice))
    return "kept" if is_choice and group.counts(die) else None


def _die(die: RolledDie, mark: Mark | None) -> Die:
    return Die(die.face, mark, kind=die.kind, chained=die.is_extra)
