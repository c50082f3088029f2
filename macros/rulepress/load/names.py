"""What a game gives its formulas to name: its settings, and the fields of its characters."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from rulepress.formulas.parser import DIE, RESERVED, Holds
from rulepress.formulas.syntax import FormulaError, Value
from rulepress.game import Character, Range, Setup
from rulepress.game.text import fold
from rulepress.problems import Place, error, mistake_at, quoted

from .settings import Setting
from .shapes import shape_of
from .shapes.base import Shape
from .shapes.collections import bare
from .shapes.scalars import Choice, Flag, Number, whole_number

SETTING = "settings."

_NAME = re.compile(r"[^\W\d]\w*(?:[ -]\w+)*")
_RANGE = re.compile(r"([-+]?\d{1,9}) ?(?:\.{2,3}|…|-|to|à) ?([-+]?\d{1,9})")
_WORD = re.compile(r"[\w+-]+")


class Input(NamedTuple):
    """A name that a formula is given a value for. It has no `values` if they are not known."""

    name: str
    values: Sequence[int | str]
    fields: Sequence[str] = ()  # of a character, if it is written as a choice among these

    @property
    def holds(self) -> Holds | tuple[str, ...]:
        is_number = isinstance(self.values, range) or all(isinstance(value, int) for value in self.values)
        return Holds.NUMBER if is_number else tuple(map(str, self.values))

    @property
    def listed(self) -> str:
        """Its values, for a message."""
        if self.limits:
            return f"{self.limits.low} to {self.limits.high}"
        return ", ".join(map(str, self.values)) or "a number"

    @property
    def limits(self) -> Range | None:
        return Range(self.values[0], self.values[-1]) if isinstance(self.values, range) else None


def read_values(text: str) -> Sequence[int | str] | None:
    """What `1..4`, `0-9` or `4, 6, 8` lists. `None` for anything else."""
    plain = " ".join(re.sub("[−–—]", "-", text).strip("[] ").split())
    if found := _RANGE.fullmatch(plain):
        return range(int(found[1]), int(found[2]) + 1) or None
    words = plain.replace(",", " ").split()
    numbers = [number for number in map(whole_number, words) if number is not None]
    if len(numbers) == len(words):
        return list(dict.fromkeys(numbers)) or None
    are_words = "," in plain and "(" not in plain and all(map(_WORD.fullmatch, words))
    return list(dict.fromkeys(words)) if are_words else None


def require_free(name: str, taken: Iterable[str], place: Place) -> None:
    """Raise a problem unless a formula could be given this name."""
    if not _NAME.fullmatch(name):
        raise error(
            place, "bad-value", f"{quoted(name)} cannot be a name; start it with a letter, and use no signs"
        )
    if fold(name) in (*RESERVED, *map(fold, taken)) or DIE.fullmatch(name):
        cause = f"{quoted(name)} is taken, by a die, a field, or a word of formulas or of examples"
        raise error(place, "reserved-name", f"{cause}; choose another name")


@contextmanager
def formula_at(place: Place, given: Mapping[str, object] | None = None) -> Iterator[None]:
    """Turn a fault of a formula into a problem at its line, which says what it was `given`."""
    try:
        yield
    except FormulaError as fault:
        listed = ", ".join(f"{name}={value}" for name, value in (given or {}).items())
        raise mistake_at(place, type(fault)(f"with {listed}, {fault}") if listed else fault) from None


def setting_names(settings: Mapping[str, Setting]) -> dict[str, Holds | tuple[str, ...]]:
    """Each setting as a formula calls it."""
    return {SETTING + name: Input(name, _values(each.shape) or ()).holds for name, each in settings.items()}


def setting_values(setup: Setup, names: Iterable[str]) -> dict[str, Value]:
    """The values of those of these names that are of settings."""
    return {
        name: as_value(setup.choice(name.removeprefix(SETTING))) for name in names if name.startswith(SETTING)
    }


def field_inputs(character: type[Character]) -> dict[str, Input]:
    """The fields of a character that a formula can name, by their folded names."""
    fields = shape_of(character).fields
    return {
        name: Input(field.key, values)
        for name, field in fields.items()
        if name != "gender" and (values := _values(bare(field.shape))) is not None
    }


def field_value(character: Character, name: str) -> Value | None:
    """What a character has in one of those fields."""
    field = shape_of(type(character)).fields[fold(name)]
    value, shape = getattr(character, field.attribute), bare(field.shape)
    if isinstance(shape, Choice):
        return next((as_value(word) for word, option in shape.options.items() if option == value), None)
    return int(value) if isinstance(value, int) else None


def _values(shape: Shape) -> Sequence[int | str] | None:
    match shape:
        case Number(Range(low, int(high))):
            return range(low, high + 1)
        case Number():
            return ()
        case Flag():
            return range(2)
        case Choice(options):
            return list(map(as_value, options))
    return None


def as_value(word: str) -> int | str:
    """A word as a formula has it: the number that it spells, or else itself."""
    return word if (number := whole_number(word)) is None else number
