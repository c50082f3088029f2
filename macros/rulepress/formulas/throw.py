"""All that a rule rolls at one time: its named dice, its result, and the conditions that it then tries."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from .playing import Group, Reckoner, Roller
from .syntax import Formula, Value, whole

RESULT, DICE = "result", "dice"  # the names that conditions have besides


class Thrown(NamedTuple):
    """How a throw came out: its result, and whether each of its conditions holds."""

    result: Value
    holds: tuple[bool, ...]


@dataclass(frozen=True, eq=False)
class Throw:
    """`named` are rolled first, once each."""

    formula: Formula
    named: Mapping[str, Formula] = field(default_factory=dict)
    conditions: tuple[Formula, ...] = ()

    @property
    def formulas(self) -> list[Formula]:
        return [*self.named.values(), self.formula, *self.conditions]

    def play(self, roller: Roller) -> Thrown:
        for name, formula in self.named.items():
            roller.values[name] = roller.group(formula) if formula.is_group else roller.value(formula)
        result = roller.value(self.formula)
        # Copies, so that the groups still know what the result asked of them.
        groups = {name: Group(one.dice) for name, one in roller.values.items() if isinstance(one, Group)}
        every = Group([die for group in roller.groups for die in group.dice])
        return self.judged(Reckoner(roller.values | groups | {DICE: every}), result)

    def judged(self, reckoner: Reckoner, result: Value) -> Thrown:
        """Try the conditions, given all the other names that they may use."""
        reckoner.values[RESULT] = result
        return Thrown(result, tuple(bool(reckoner.value(condition)) for condition in self.conditions))

    def whole_result(self, thrown: Thrown) -> int:
        return whole(thrown.result, self.formula, "the result of a roll")
