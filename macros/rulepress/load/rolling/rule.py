"""A rule that rolls, with its formulas read: what it takes, what it throws, and how that can end."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import NamedTuple

from rulepress.formulas.parser import Holds, Names, parse
from rulepress.formulas.playing import Reckoner
from rulepress.formulas.syntax import Formula, FormulaError, Statistic, Value, spelt
from rulepress.formulas.throw import DICE, RESULT, Throw
from rulepress.game import Setup, Text
from rulepress.game.text import find, fold
from rulepress.problems import Place, error, quoted

from ..example import TOOLKIT_KEYS
from ..names import SETTING, Input, formula_at, read_values, require_free, setting_values
from ..shapes.collections import read_each
from ..words import Words
from .ladder import Ladder, read_rung
from .written import Wording, WrittenOutcome, WrittenRoll

# An input is a key of an example, an attribute of a claim, and a column of odds.
_TAKEN = (*TOOLKIT_KEYS, "character", "cast", "outcome", "is", "value", "within", "column")
MAX_LISTED = 1000  # values of a score


class Vocabulary(NamedTuple):
    """What a game lets its rules name."""

    settings: Names
    scores: Mapping[str, Input]  # the fields of a character that a formula can use, by their folded names
    other_fields: Sequence[str]
    words: Mapping[str, Words]


@dataclass(eq=False)
class RuleRoll:
    """One reading of a rule that rolls."""

    written: WrittenRoll
    throw: Throw
    inputs: dict[str, Input]  # by name: those that it declares, then the fields that it uses
    _slots: dict[str, Formula]  # the settings that the words of its outcomes show
    _words: Mapping[str, Words]
    _ladders: dict[tuple[Value, ...], Ladder] = field(default_factory=dict)

    @cached_property
    def settings(self) -> list[str]:
        """Those that it uses, as its formulas name them."""
        formulas = (*self.throw.formulas, *self._slots.values())
        return sorted({name for formula in formulas for name in formula.names if name.startswith(SETTING)})

    def ladder(self, setup: Setup) -> Ladder:
        """Its outcomes, whose results may show settings."""
        values = setting_values(setup, self.settings)
        if (key := tuple(values.values())) not in self._ladders:
            self._ladders[key] = self._read_ladder(Reckoner(values))
        return self._ladders[key]

    def _read_ladder(self, reckoner: Reckoner) -> Ladder:
        def filled(wording: Wording) -> str:
            return "".join(
                spelt(reckoner.value(self._slots[part])) if at % 2 else part
                for at, part in enumerate(wording)
            )

        tried, ladder = count(), Ladder([], [])
        for each in self.written.outcomes:
            told = {code: filled(wording) for code, wording in each.told.items()}
            rung = read_rung(
                each, filled(each.own), told, next(tried) if each.condition else None, self._words
            )
            (ladder.flags if each.is_flag else ladder.outcomes).append(rung)
        return ladder


@dataclass(eq=False)
class RollingRule:
    """A rule that is a play, with a roll for each of its readings that has one."""

    id: str
    readings: list[RuleRoll]

    @property
    def place(self) -> Place:
        return self.readings[0].written.place

    @property
    def title(self) -> Text:
        titles = {fold(code): title for code, title in self.readings[0].written.title.items()}
        return Text(next(iter(titles.values())), titles)

    def in_force(self, setup: Setup) -> RuleRoll:
        """The reading whose `when` holds; failing that, the one with no `when`."""
        for roll in sorted(self.readings, key=lambda roll: not roll.written.when):
            if not (when := roll.written.when) or setup.choice(when[0]) == str(when[1]):
                return roll
        raise FormulaError(
            f"`{self.id}` rolls nothing under these settings; give each of its readings a `roll=`"
        )


def read_roll(written: WrittenRoll, known: Vocabulary) -> RuleRoll:
    """Read a roll's formulas. Raises the problems that they have."""
    declared = {
        name: _input(name, values, known.scores)
        for name, text in written.names.items()
        if (values := read_values(text))
    }
    scores = {each.name: each for folded, each in known.scores.items() if find(folded, declared) is None}
    names = {**known.settings, **{name: each.holds for name, each in (scores | declared).items()}}
    named: dict[str, Formula] = {}
    for name, text in written.names.items():
        require_free(
            name,
            [*_TAKEN, *known.other_fields, *(known.scores if name not in declared else ())],
            written.place,
        )
        if name not in declared:
            named[name] = _named_dice(name, text, names, written.place)
            names[name] = Holds.DICE if named[name].is_group else Holds.NUMBER
    formula = _formula(written.formula, names, written.place)
    in_conditions = names | {RESULT: Holds.NUMBER, DICE: Holds.DICE}
    tried = [outcome for outcome in written.outcomes if outcome.condition]
    conditions = read_each(tried, lambda outcome: _condition(outcome, in_conditions, written.place))
    throw = Throw(formula, named, tuple(conditions))
    used = {name: scores[name] for each in throw.formulas for name in each.names if name in scores}
    for name in used:
        require_free(name, _TAKEN, written.place)
    for outcome in (outcome for outcome in written.outcomes if outcome.name):
        taken = [*declared, *used, *([RESULT, "outcome"] if outcome.is_flag else [])]
        if find(outcome.name, taken):
            cause = f"{quoted(outcome.name)} already means something else in this rule"
            raise error(
                written.place._replace(line=outcome.line), "reserved-name", f"{cause}; choose another name"
            )
    wordings = (wording for outcome in written.outcomes for wording in (outcome.own, *outcome.told.values()))
    slots = {text: parse(text, known.settings) for wording in wordings for text in wording[1::2]}
    return RuleRoll(written, throw, declared | used, slots, known.words)


def _input(name: str, values: Sequence[int | str], scores: Mapping[str, Input]) -> Input:
    """One that lists a character's scores, as in `stat="grit, wits"`, takes any value that they have."""
    fields = [] if isinstance(values, range) else [scores.get(fold(str(value))) for value in values]
    listed = [each for each in fields if each and each.holds is Holds.NUMBER]
    if not fields or len(listed) < len(fields):
        return Input(name, values)
    numbers = sorted({int(value) for each in listed for value in each.values[: MAX_LISTED + 1]})
    is_known = all(0 < len(each.values) <= MAX_LISTED for each in listed)
    return Input(name, numbers if is_known else (), [each.name for each in listed])


def _formula(text: str, names: Names, place: Place) -> Formula:
    with formula_at(place):
        formula = parse(text, names)
        for part in (part for part in formula.walk() if isinstance(part, Statistic)):
            raise FormulaError(f"`{part.text}` is for claims and figures; write its value here")
    return formula


def _named_dice(name: str, text: str, names: Names, place: Place) -> Formula:
    if not re.search(r"d(?:[\d%(]|f\b|fk)", text, re.IGNORECASE):
        cause = f"{quoted(f'{name}={text}')} is neither an input, nor dice with a name"
        raise error(place, "attribute", f'{cause}; write its values like `{name}=1..4` or `{name}="4, 6, 8"`')
    return _formula(text, names, place)


def _condition(outcome: WrittenOutcome, names: Names, rule: Place) -> Formula:
    place = rule._replace(line=outcome.line)
    if (formula := _formula(outcome.condition, names, place)).rolls:
        cause = f"the condition `{formula.text}` has dice of its own"
        raise error(place, "formula", f"{cause}; test `result`, `dice`, or dice that the rule gives a name")
    return formula
