"""A formula once it is read, and what its operators mean to both the playing and the counting of it."""

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal, NamedTuple, TypeAlias

from rulepress.game import Mistake

MAX_DICE = 100
MAX_SIDES = 1000

Number: TypeAlias = int | Fraction
Value: TypeAlias = Number | str  # a word is one of some choices


class FormulaError(Mistake):
    """A formula that cannot be read, or worked out."""

    code = "formula"


class OverLimit(FormulaError):
    """A formula that asks for too many dice or sides."""

    code = "limit"


@dataclass(frozen=True)
class Formula:
    """Any part of a formula. `text` is how it was written."""

    text: str = field(compare=False)

    @property
    def parts(self) -> Sequence["Formula"]:
        return ()

    @property
    def is_group(self) -> bool:
        """Whether it is some dice, and not only their total."""
        return False

    @cached_property
    def rolls(self) -> bool:
        """Whether working it out may roll dice."""
        return any(part.rolls for part in self.parts)

    def walk(self) -> Iterator["Formula"]:
        """Itself, then each of its parts at any depth."""
        yield self
        for part in self.parts:
            yield from part.walk()

    @cached_property
    def names(self) -> list[str]:
        """Those that it uses, in order."""
        return list(dict.fromkeys(part.name for part in self.walk() if isinstance(part, Name)))


@dataclass(frozen=True)
class Constant(Formula):
    """`3`, `1.5` or `'4-5'`."""

    value: Value


@dataclass(frozen=True)
class Name(Formula):
    """An input, a field, a setting, or a group of dice that has been rolled already."""

    name: str
    of_dice: bool = False

    @property
    def is_group(self) -> bool:
        return self.of_dice


class Suffix(NamedTuple):
    """`!`, or `kh` or `kl` with how many dice it keeps."""

    sign: Literal["!", "kh", "kl"]
    kept: Formula | None = None


@dataclass(frozen=True)
class Roll(Formula):
    """`4d6kh3`. `sides` is a formula, or else a kind of dice such as `dF`."""

    count: Formula
    sides: Formula | str
    suffixes: tuple[Suffix, ...] = ()

    @property
    def parts(self) -> Sequence[Formula]:
        every = (self.count, self.sides, *(suffix.kept for suffix in self.suffixes))
        return [part for part in every if isinstance(part, Formula)]

    @property
    def is_group(self) -> bool:
        return True

    @cached_property
    def rolls(self) -> bool:
        return True


@dataclass(frozen=True)
class Operation(Formula):
    """Arithmetic, a function or a test. The `sign` of `1 < x <= 5` is `< <=`."""

    sign: str
    operands: tuple[Formula, ...]

    @property
    def parts(self) -> Sequence[Formula]:
        return self.operands

    def apply(self, *values: Value) -> Value:
        """Its value, given those of its operands."""
        if self.sign not in _OPERATORS:
            pairs = zip(self.sign.split(), pairwise(values), strict=True)
            return int(all(TESTS[sign](*pair) for sign, pair in pairs))
        try:
            value: Number = _OPERATORS[self.sign](*values)
        except ZeroDivisionError:
            raise FormulaError(f"`{self.text}` divides by zero; guard it with `if`") from None
        return value.numerator if value.denominator == 1 else value


@dataclass(frozen=True)
class Branch(Formula):
    """`if(test, a, b)`."""

    test: Formula
    then: Formula
    otherwise: Formula

    @property
    def parts(self) -> Sequence[Formula]:
        return self.test, self.then, self.otherwise

    @property
    def is_group(self) -> bool:
        return self.then.is_group and self.otherwise.is_group


@dataclass(frozen=True)
class Reading(Formula):
    """`max(3d6)`, `min(3d6)`, or `count(5d10 >= 8)`, whose `sign` is its test's."""

    sign: str
    group: Formula
    against: Formula | None = None

    @property
    def parts(self) -> Sequence[Formula]:
        return [self.group, self.against] if self.against else [self.group]


@dataclass(frozen=True)
class Statistic(Formula):
    """`chance(2d6 >= 7)` or `average(4d6kh3)`: a number, though it is about dice."""

    sign: Literal["chance", "average"]
    of: Formula

    @property
    def parts(self) -> Sequence[Formula]:
        return [self.of]

    @cached_property
    def rolls(self) -> bool:
        return False


class Query(NamedTuple):
    """What is asked of a group of dice: its `total`, `max` or `min`, or how many of them pass a test."""

    sign: str
    against: Value = 0

    def answer(self, faces: Sequence[int]) -> int:
        """No dice are worth 0."""
        if self.sign in TESTS:
            return sum(TESTS[self.sign](face, self.against) for face in faces)
        return sum(faces) if self.sign == "total" else _OPERATORS[self.sign](faces or [0])


TOTAL = Query("total")
TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
_OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "negative": operator.neg,
    "floor": math.floor,
    "ceil": math.ceil,
    "min": min,
    "max": max,
    "and": lambda one, other: int(bool(one and other)),
    "or": lambda one, other: int(bool(one or other)),
    "not": lambda value: int(not value),
}


def spelt(value: Value) -> str:
    """A value as a message gives it."""
    return f"{float(value):.6g}" if isinstance(value, Fraction) and value.denominator > 1 else str(value)


def whole(value: Value, formula: Formula, what: str) -> int:
    """A value that has to be a whole number, such as `what`."""
    if not isinstance(value, int):
        cause = f"`{formula.text}` can be {spelt(value)}, and {what} must be whole"
        raise FormulaError(f"{cause}; round it with `floor( )` or `ceil( )`")
    return value


def how_many(value: Value, formula: Formula) -> int:
    """A value that is a number of dice."""
    count = whole(value, formula, "a number of dice")
    if count < 0:
        raise FormulaError(f"`{formula.text}` can be {count} dice; write `max(0, …)` round it")
    if count > MAX_DICE:
        raise OverLimit(f"`{formula.text}` can be {count:,} dice, over the limit of {MAX_DICE}; roll fewer")
    return count


def kind_with(sides: Value, formula: Formula) -> str:
    """The kind of dice that has a value for its number of sides."""
    count = whole(sides, formula, "a number of sides")
    if count < 1:
        raise FormulaError(f"`{formula.text}` can be {count}, and a die needs sides; guard it with `if`")
    if count > MAX_SIDES:
        raise OverLimit(
            f"`{formula.text}` can be {count:,} sides, over the limit of {MAX_SIDES:,}; use fewer"
        )
    return f"d{count}"


def exploding_face(faces: Sequence[int], roll: Roll) -> int:
    """The face that adds another die."""
    if min(faces) == max(faces):
        raise FormulaError(f"`{roll.text}` would never stop, as its dice show one face alone; remove the `!`")
    return max(faces)
