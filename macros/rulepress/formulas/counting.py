"""The exact odds of a throw. Whatever rolls nothing is worked out by the very code that plays it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

import icepool

from .budget import Budget
from .playing import FacesOf, Reckoner, Values
from .pools import FACES, Odds, Pools, Queries, Summary
from .syntax import (
    TOTAL,
    Branch,
    Formula,
    FormulaError,
    Name,
    Operation,
    Query,
    Reading,
    Roll,
    Value,
    exploding_face,
    how_many,
    kind_with,
)
from .throw import DICE, Throw, Thrown


@dataclass(frozen=True, order=True, slots=True)
class _Fall:
    """One way for a part of a formula to come out: its value or its group, and the dice that it kept."""

    value: Any
    kept: Summary


class Counting:
    """Counts throws within one budget of work. Those that have a group of dice in common count it once."""

    def __init__(self, faces_of: FacesOf, budget: Budget) -> None:
        self.faces_of, self.pools = faces_of, Pools(budget.spend)

    def chances(self, throw: Throw, values: Values) -> dict[Thrown, Fraction]:
        """The chance of each way in which a throw can come out."""
        odds = _ThrowCounter(self, throw, values).odds()
        return {fall.value: Fraction(ways, odds.denominator()) for fall, ways in odds.items()}


class _ThrowCounter:
    """Goes through a throw as a `Roller` does, but with the odds of each part in place of its value."""

    def __init__(self, counting: Counting, throw: Throw, values: Values) -> None:
        self._counting, self._throw, self._values = counting, throw, values
        self._mapped = counting.pools.mapped
        asked: defaultdict[str, list[Query]] = defaultdict(list)
        for formula in throw.formulas:
            for name, query in self._queries(
                formula, None if formula.is_group and formula in throw.named.values() else TOTAL
            ):
                asked[name].append(query)
        self._asked = {name: _fewest(asked[name]) for name in (*throw.named, DICE)}
        self._no_dice = Summary.of((), self._asked[DICE])

    def odds(self) -> Odds:
        return self._after_naming(list(self._throw.named), self._values, self._no_dice)

    def _after_naming(self, names: list[str], values: Values, kept: Summary) -> Odds:
        """The odds of the rest of the throw, once these groups too have been rolled."""
        if not names:
            return self._mapped(partial(self._judged, values, kept), self._value(self._throw.formula, values))
        name, formula = names[0], self._throw.named[names[0]]
        first = (
            self._group(formula, values, self._asked[name])
            if formula.is_group
            else self._value(formula, values)
        )
        return self._mapped(
            lambda fall: self._after_naming(names[1:], {**values, name: fall.value}, kept + fall.kept), first
        )

    def _judged(self, values: Values, kept: Summary, fall: _Fall) -> _Fall:
        return _Fall(
            self._throw.judged(Reckoner({**values, DICE: kept + fall.kept}), fall.value), self._no_dice
        )

    def _value(self, formula: Formula, values: Values) -> Odds:
        match formula:
            case _ if not formula.rolls:
                return self._certain(Reckoner(values).value(formula))
            case Operation():
                operands = [self._value(operand, values) for operand in formula.operands]
                return self._mapped(
                    lambda *falls: self._joined(formula.apply(*_values(falls)), falls), *operands
                )
            case Branch():
                return self._branch(formula, values, lambda taken: self._value(taken, values))
            case Reading(against=Formula() as against):
                group = self._group(formula.group, values, (self._query(formula, values),))
                return self._mapped(partial(self._read, formula.sign), group, self._value(against, values))
        group, sign = (formula.group, formula.sign) if isinstance(formula, Reading) else (formula, TOTAL.sign)
        return self._mapped(
            partial(self._read, sign), self._group(group, values, (Query(sign),)), self._certain(0)
        )

    def _group(self, formula: Formula, values: Values, queries: Queries) -> Odds:
        if not formula.rolls:
            named = Reckoner(values).group(formula)
            assert isinstance(named, Summary)
            return self._certain(named.narrowed(queries))
        if isinstance(formula, Branch):
            return self._branch(formula, values, lambda taken: self._group(taken, values, queries))
        assert isinstance(formula, Roll)
        sides = self._certain(0) if isinstance(formula.sides, str) else self._value(formula.sides, values)
        return self._mapped(
            partial(self._rolled, formula, values, queries), self._value(formula.count, values), sides
        )

    def _rolled(self, roll: Roll, values: Values, queries: Queries, count: _Fall, sides: _Fall) -> Odds:
        number, reckoner = how_many(count.value, roll.count), Reckoner(values)
        faces = tuple(
            self._counting.faces_of(
                roll.sides if isinstance(roll.sides, str) else kind_with(sides.value, roll.sides)
            )
        )
        keeping = tuple(
            (sign, how_many(reckoner.value(kept), kept) if kept else exploding_face(faces, roll))
            for sign, kept in roll.suffixes
        )
        before, of_all = count.kept + sides.kept, self._asked[DICE]
        group = self._counting.pools.odds(faces, number, keeping, _fewest([*queries, *of_all]))
        return self._mapped(lambda dice: _Fall(dice.narrowed(queries), before + dice.narrowed(of_all)), group)

    def _branch(self, branch: Branch, values: Values, odds_of: Callable[[Formula], Odds]) -> Odds:
        def taken(test: _Fall) -> Odds:
            odds = odds_of(branch.then if test.value else branch.otherwise)
            return self._mapped(lambda fall: self._joined(fall.value, (test, fall)), odds)

        tests = self._mapped(
            lambda test: _Fall(bool(test.value), test.kept), self._value(branch.test, values)
        )
        return self._mapped(taken, tests)

    def _read(self, sign: str, group: _Fall, against: _Fall) -> _Fall:
        return self._joined(group.value.answer(Query(sign, against.value)), (group, against))

    def _joined(self, value: object, falls: Iterable[_Fall]) -> _Fall:
        return _Fall(
            value, sum((fall.kept for fall in falls), self._no_dice) if self._asked[DICE] else self._no_dice
        )

    def _certain(self, value: object) -> Odds:
        return icepool.Die([_Fall(value, self._no_dice)])

    def _queries(self, formula: Formula, query: Query | None) -> Iterator[tuple[str, Query]]:
        """What a formula asks of each named group, if `query` is asked of the formula itself."""
        match formula:
            case Name(of_dice=True):
                yield formula.name, query or FACES
            case Branch():
                yield from self._queries(formula.test, TOTAL)
                yield from self._queries(formula.then, query)
                yield from self._queries(formula.otherwise, query)
            case Reading():
                yield from self._queries(formula.group, self._query(formula, self._values))
                yield from self._queries(formula.against, TOTAL) if formula.against else ()
            case _:
                yield from (asked for part in formula.parts for asked in self._queries(part, TOTAL))

    def _query(self, reading: Reading, values: Values) -> Query:
        """What a reading asks. If that depends on other dice, it needs every face."""
        if reading.against is None:
            return Query(reading.sign)
        if not reading.against.rolls and values.keys() >= set(reading.against.names):
            with suppress(FormulaError):  # which is raised again if this branch is ever taken
                return Query(reading.sign, Reckoner(values).value(reading.against))
        return FACES


def _fewest(queries: Iterable[Query]) -> Queries:
    asked = tuple(dict.fromkeys(queries))
    return (FACES,) if FACES in asked else asked


def _values(falls: Iterable[_Fall]) -> Iterator[Value]:
    return (fall.value for fall in falls)
