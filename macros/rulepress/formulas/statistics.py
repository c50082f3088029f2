"""`chance` and `average`: formulas that are about dice, and come to one exact number."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import prod
from typing import TYPE_CHECKING, TypeAlias

from .budget import Budget
from .playing import FacesOf, Reckoner, Values
from .syntax import Formula, FormulaError, Number, Operation, Roll, Statistic, Value, how_many, spelt
from .throw import Throw

if TYPE_CHECKING:
    from .counting import Counting

# The ways in which something that is rolled once can come out: each gives its names their values.
Ways: TypeAlias = Sequence[tuple[Mapping[str, Value], Fraction]]


class Statistician(Reckoner):
    """Also works out statistics. `rolled` gives the ways of each rule that a formula names."""

    def __init__(
        self,
        values: Values,
        counter: "LazyCounting",
        rolled: Callable[[Formula], Sequence[Ways]] = lambda formula: (),
    ) -> None:
        super().__init__(values)
        self._counter, self._rolled = counter, rolled

    def statistic(self, statistic: Statistic) -> Number:
        if inner := next((part for part in statistic.of.walk() if isinstance(part, Statistic)), None):
            raise FormulaError(f"`{inner.text}` stands inside `{statistic.sign}`; write its value there")
        mean = Fraction()
        for ways in product(*self._rolled(statistic.of)):
            values = self.values | {name: value for named, _ in ways for name, value in named.items()}
            mean += prod(chance for _, chance in ways) * self._mean(statistic, Reckoner(values))
        return mean.numerator if mean.denominator == 1 else mean

    def _mean(self, statistic: Statistic, reckoner: Reckoner) -> Fraction:
        if statistic.sign == "average":
            return self._average(statistic.of, reckoner)
        chances = self._chances(statistic.of, reckoner)
        if others := sorted(chances.keys() - {0, 1}):
            cause = f"`{statistic.of.text}` is no test, as it can be {spelt(others[-1])}"
            raise FormulaError(f"{cause}; write one like `chance(2d6 >= 7)`")
        return chances.get(1, Fraction())

    def _average(self, formula: Formula, reckoner: Reckoner) -> Fraction:
        """Averages add up, so a sum of plain dice needs no counting."""
        match formula:
            case Operation(sign="+" | "-" | "negative") if formula.rolls:
                return Fraction(formula.apply(*(self._average(part, reckoner) for part in formula.operands)))
            case Roll(suffixes=()) if not any(part.rolls for part in formula.parts):
                faces = self._counter.faces_of(reckoner.kind_of(formula))
                return how_many(reckoner.value(formula.count), formula.count) * Fraction(
                    sum(faces), len(faces)
                )
        return sum(
            (Fraction(value) * chance for value, chance in self._chances(formula, reckoner).items()),
            Fraction(),
        )

    def _chances(self, formula: Formula, reckoner: Reckoner) -> dict[Value, Fraction]:
        if not formula.rolls:
            return {reckoner.value(formula): Fraction(1)}
        chances = self._counter.counting.chances(Throw(formula), reckoner.values)
        return {thrown.result: chance for thrown, chance in chances.items()}


class LazyCounting:
    """A `Counting` that is made only once it is needed, as icepool is slow to load."""

    def __init__(self, faces_of: FacesOf, seconds: float) -> None:
        self.faces_of, self._seconds = faces_of, seconds

    @cached_property
    def counting(self) -> "Counting":
        from .counting import Counting

        return Counting(self.faces_of, Budget(self._seconds))
