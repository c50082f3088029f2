"""The character that `game.yml` declares, for a game whose engine has none."""

import keyword
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, make_dataclass, replace
from graphlib import CycleError, TopologicalSorter
from itertools import product
from math import prod
from typing import Annotated, Any

from rulepress.formulas.parser import Holds, Names, parse
from rulepress.formulas.playing import Reckoner
from rulepress.formulas.syntax import Formula, FormulaError, Statistic, Value, whole
from rulepress.game import Character, Mistake, Setup, Text
from rulepress.game.text import fold
from rulepress.problems import error, quoted

from .names import Input, field_value, formula_at, read_values, require_free, setting_values
from .nodes import Fields, Items, Node, as_text
from .shapes import ShapeContext, read_as
from .shapes.base import ReadBy
from .shapes.collections import read_each
from .shapes.declared import Score, WorkedOut
from .shapes.scalars import Choice

_TAKEN = ("name", "short", "gender", "game", "character")
_HOW_TO_DECLARE = "write `0..9`, `text`, `list`, `{choices: [one, another]}` or `{formula: 2 * might}`"
_MOST_COMBINATIONS = 10_000


class _Misstated(Mistake):
    code = "disagreement"


@dataclass(frozen=True, kw_only=True)
class _Described:
    choices: tuple[str, ...] = ()
    formula: str | None = None


@dataclass
class DeclaredCharacter:
    """The fields under `character`. Those with a formula stand after the ones that it uses."""

    inputs: dict[str, Input] = field(default_factory=dict)  # the numbers and choices, by name
    formulas: dict[str, Formula] = field(default_factory=dict)

    def worked_out(self, given: Mapping[str, Value | None], setup: Setup) -> dict[str, int]:
        """The value of each field with a formula, if all that this needs is given."""
        values = {
            name: value for name, value in given.items() if value is not None and name not in self.formulas
        }
        found = {}
        for name, formula in self.formulas.items():
            values |= setting_values(setup, formula.names)
            if values.keys() >= set(formula.names):
                values[name] = found[name] = whole(Reckoner(values).value(formula), formula, "a score")
        return found

    def of(self, character: Character, setup: Setup) -> dict[str, int]:
        """The same for a character."""
        return self.worked_out({name: field_value(character, name) for name in self.inputs}, setup)

    def fill_in(self, character: Any, setup: Setup) -> dict[str, int]:
        """Also write them into the character."""
        scores = self.of(character, setup)
        for name, value in scores.items():
            object.__setattr__(character, attribute_for(name), value)  # it is frozen
        return scores

    def values_of(self, name: str, setup: Setup) -> list[int]:
        """All that a field with a formula can be, or none if that is too long to work out."""
        needed = [name]
        for each in needed:
            needed += self.formulas[each].names if each in self.formulas else ()
        given = [self.inputs[each] for each in dict.fromkeys(needed) if each in self.inputs]
        if prod(len(each.values) for each in given) > _MOST_COMBINATIONS:
            return []
        rows = (
            dict(zip((each.name for each in given), row, strict=True))
            for row in product(*(each.values for each in given))
        )
        alone = replace(self, formulas={key: one for key, one in self.formulas.items() if key in needed})
        return sorted({alone.worked_out(row, setup)[name] for row in rows})


def read_character_type(
    written: Mapping[str, Node], settings: Names, setup: Callable[[], Setup]
) -> tuple[type[Character], DeclaredCharacter]:
    """The dataclass of a game's characters, and its formulas. `setup` gives the settings in force."""
    declared = DeclaredCharacter()
    texts: dict[str, str] = {}

    def read_field(entry: tuple[str, Node]) -> tuple[str, object, Any]:
        name, node = str(entry[0]), entry[1]
        require_free(name, _TAKEN, node.place)
        described = (
            read_as(_Described, node, name, ShapeContext()) if isinstance(node, Fields) else _Described()
        )
        if described.formula and not described.choices:
            texts[name] = described.formula
            return attribute_for(name), Annotated[int, ReadBy(WorkedOut(None))], None
        if (kind := "" if isinstance(node, Fields | Items) else fold(as_text(node))) in ("text", "list"):
            return (
                (attribute_for(name), Text | None, None)
                if kind == "text"
                else (attribute_for(name), tuple[Text, ...], ())
            )
        declared.inputs[name] = own = Input(name, _values(name, node, described))
        shape = Score(own.limits) if own.limits else Choice({str(value): value for value in own.values})
        return attribute_for(name), Annotated[object, ReadBy(shape)], None

    def work_out(character: Character) -> None:
        stated = {name: field_value(character, name) for name in declared.formulas}
        for name, value in declared.fill_in(character, setup()).items():
            if stated[name] not in (None, value):
                cause = f"`{name}` is {stated[name]} here, and `{declared.formulas[name].text}` gives {value}"
                raise _Misstated(f"{cause}; mend it, or leave it out", character, name)

    fields = read_each(written.items(), read_field)
    names = {
        **settings,
        **{name: each.holds for name, each in declared.inputs.items()},
        **dict.fromkeys(texts, Holds.NUMBER),
    }
    declared.formulas = _in_order(
        dict(read_each(texts, lambda name: (name, _formula(texts[name], names, written[name])))), written
    )
    namespace = {"__post_init__": work_out}
    return make_dataclass(
        "Declared", fields, bases=(Character,), namespace=namespace, frozen=True, kw_only=True
    ), declared


def attribute_for(name: str) -> str:
    """What a dataclass calls the field that an author has named so."""
    return re.sub(r"\W", "_", name) + ("_" if keyword.iskeyword(name) else "")


def _values(name: str, node: Node, described: _Described) -> Sequence[int | str]:
    listed = described.choices or (list(map(as_text, node.items)) if isinstance(node, Items) else ())
    if listed and not described.formula:
        numbers = read_values(" ".join(listed))
        return numbers if numbers and len(numbers) == len(listed) else list(map(str, listed))
    if isinstance(node, Fields | Items) or not (values := read_values(as_text(node))):
        raise error(
            node.place, "bad-value", f"the field {quoted(name)} is of no known kind; {_HOW_TO_DECLARE}"
        )
    return values


def _formula(text: str, names: Names, node: Node) -> Formula:
    with formula_at(node.place):
        formula = parse(text, names)
        if formula.rolls or any(isinstance(part, Statistic) for part in formula.walk()):
            raise FormulaError(
                f"`{formula.text}` has dice, and a score is always the same; roll them in a rule"
            )
    return formula


def _in_order(formulas: dict[str, Formula], written: Mapping[str, Node]) -> dict[str, Formula]:
    try:
        order = TopologicalSorter({name: formula.names for name, formula in formulas.items()}).static_order()
        return {name: formulas[name] for name in order if name in formulas}
    except CycleError as circle:
        name = circle.args[1][0]
        through = " and ".join(f"`{each}`" for each in circle.args[1][1:])
        cause = f"`{name}` is worked out from itself, through {through}"
        raise error(
            written[name].place, "formula", f"{cause}; give one of these values, such as `0..9`"
        ) from None
