"""Work a formula out once, with the dice that come up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias

from .syntax import (
    TESTS,
    TOTAL,
    Branch,
    Constant,
    Formula,
    FormulaError,
    Name,
    Operation,
    Query,
    Reading,
    Roll,
    Statistic,
    Value,
    exploding_face,
    how_many,
    kind_with,
)


class Answering(Protocol):
    """A group of dice, or as much as is known of one."""

    def answer(self, query: Query) -> int: ...


Values: TypeAlias = Mapping[str, Value | Answering]  # by name
FacesOf: TypeAlias = Callable[[str], Sequence[int]]  # gives those of a kind of dice


@dataclass
class RolledDie:
    """One die that has come up."""

    face: int
    kind: str
    is_extra: bool = False  # a `!` added it
    is_kept: bool = True


@dataclass
class Group:
    """Some dice that have come up, with the last thing that a formula asked of them."""

    dice: list[RolledDie] = field(default_factory=list)
    asked: Query = TOTAL

    @property
    def kept(self) -> list[RolledDie]:
        return [die for die in self.dice if die.is_kept]

    def answer(self, query: Query) -> int:
        self.asked = query
        return query.answer([int(die.face) for die in self.kept])

    def counts(self, die: RolledDie) -> bool:
        """Whether a die is among those that the answer came from."""
        sign, against = self.asked
        if sign in TESTS:
            return die.is_kept and TESTS[sign](die.face, against)
        best = self.answer(self.asked)
        return die.is_kept and (sign == "total" or die is next(one for one in self.kept if one.face == best))


class Reckoner:
    """Works out formulas that roll nothing."""

    def __init__(self, values: Values) -> None:
        self.values = dict(values)

    def value(self, formula: Formula) -> Value:
        match formula:
            case Constant():
                return formula.value
            case Name(of_dice=False):
                return self.values[formula.name]  # type: ignore[return-value]
            case Operation():
                return formula.apply(*map(self.value, formula.operands))
            case Branch():
                return self.value(self._taken(formula))
            case Reading():
                group = self.group(formula.group)
                return group.answer(
                    Query(formula.sign, self.value(formula.against) if formula.against else 0)
                )
            case Statistic():
                return self.statistic(formula)
        return self.group(formula).answer(TOTAL)

    def group(self, formula: Formula) -> Answering:
        match formula:
            case Branch():
                return self.group(self._taken(formula))
            case Name():
                return self.values[formula.name]  # type: ignore[return-value]
        assert isinstance(formula, Roll)
        return self.roll(formula)

    def roll(self, roll: Roll) -> Answering:
        raise FormulaError(f"`{roll.text}` is no one number; put it in `chance( )` or `average( )`")

    def statistic(self, statistic: Statistic) -> Value:
        raise NotImplementedError

    def kind_of(self, roll: Roll) -> str:
        return roll.sides if isinstance(roll.sides, str) else kind_with(self.value(roll.sides), roll.sides)

    def _taken(self, branch: Branch) -> Formula:
        return branch.then if self.value(branch.test) else branch.otherwise


class Roller(Reckoner):
    """Works formulas out from left to right, and keeps the `groups` that it rolls. `draw` gives a face."""

    def __init__(self, values: Values, faces_of: FacesOf, draw: Callable[[str], int]) -> None:
        super().__init__(values)
        self._faces_of, self._draw = faces_of, draw
        self.groups: list[Group] = []

    def roll(self, roll: Roll) -> Group:
        count, kind = how_many(self.value(roll.count), roll.count), self.kind_of(roll)
        group = Group([RolledDie(self._draw(kind), kind) for _ in range(count)])
        for sign, kept in roll.suffixes:
            if kept:
                ranked = sorted(group.kept, key=lambda die: die.face, reverse=sign == "kh")
                for die in ranked[how_many(self.value(kept), kept) :]:
                    die.is_kept = False
                continue
            top = exploding_face(self._faces_of(kind), roll)
            for die in group.dice:  # which grows
                if die.is_kept and die.face == top:
                    group.dice.append(RolledDie(self._draw(kind), kind, is_extra=True))
        self.groups.append(group)
        return group
