"""Outcomes as the book sees them: reached by a dotted path, and compared with what is written."""

import dataclasses
from collections.abc import Mapping, Sequence
from collections.abc import Set as AbstractSet
from enum import Enum
from fractions import Fraction

from rulepress.game import Text
from rulepress.game.fields import Written
from rulepress.game.text import fold, spellings, suggest
from rulepress.read.nodes import Fields, Items, Node
from rulepress.read.problems import Place, error, quoted
from rulepress.read.shapes.dice import split_values
from rulepress.read.shapes.scalars import flag, whole_number


def parts(value: object) -> Mapping[str, object] | Sequence[object] | None:
    """What a record, mapping or list holds; `None` for a single value."""
    if isinstance(value, str | int):
        return None
    if isinstance(value, Written):
        return value.faces
    if isinstance(value, Mapping):
        return {str(key): part for key, part in value.items()}
    if dataclasses.is_dataclass(value):
        return {field.name.rstrip("_"): getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return dict(value._asdict())
    if isinstance(value, AbstractSet):
        return sorted(value, key=str)
    return value if isinstance(value, Sequence) else None


def plain(value: object, language: str = "") -> object:
    """As JSON would hold it."""
    inside = parts(value)
    if isinstance(inside, Mapping):
        return {key: plain(part, language) for key, part in inside.items()}
    if inside is not None:
        return [plain(part, language) for part in inside]
    if isinstance(value, Enum):
        return value.value if isinstance(value.value, str) else value.name.lower()
    if isinstance(value, Text):
        return value.in_language(language)
    if isinstance(value, Fraction):
        return float(value)
    return value if value is None or isinstance(value, int | float) else str(value)


def follow(value: object, path: str, place: Place, walked: str = "") -> object:
    """The value at a dotted path. Lists count from 1."""
    steps = path.split(".")
    while steps:
        inside, here = parts(value), f"`{walked}`" if walked else "the outcome"
        if inside is None:
            raise error(
                place, f"{here} is a single value, with no {quoted(steps[0])} in it; end the path there"
            )
        if isinstance(inside, Mapping):
            by_key = {fold(key): part for key, part in inside.items()}
            # A cast key may itself hold dots, as `Dr. No` does.
            taken = next((n for n in range(1, len(steps) + 1)[:9] if fold(".".join(steps[:n])) in by_key), 0)
            if not taken:
                raise error(place, f"{here} has no {quoted(steps[0])}; {suggest(steps[0], inside)}")
            value = by_key[fold(".".join(steps[:taken]))]
        else:
            number, taken = whole_number(steps[0]), 1
            if number is None or not 1 <= number <= len(inside):
                size = f"a list of {len(inside)}"
                raise error(place, f"{here} is {size}, with no item {quoted(steps[0])}; count from 1")
            value = inside[number - 1]
        walked, steps = ".".join([*filter(None, [walked]), *steps[:taken]]), steps[taken:]
    return value


def agrees(text: str, value: object) -> bool:
    """Whether `text` is a way to write `value`."""
    if isinstance(value, bool):
        return flag(text) is value
    if isinstance(value, Enum):
        return agrees(text, plain(value))
    if isinstance(value, int):
        return whole_number(text) == value
    if isinstance(value, str):
        return fold(text) in spellings(value)
    if value is None:
        return fold(text) in ("none", "null")
    if isinstance(value, float | Fraction):
        try:
            return abs(float(text) - value) < 1e-9
        except ValueError:
            return False
    inside = parts(value)
    if inside is None:
        return fold(text) == fold(str(value))
    if isinstance(inside, Mapping):
        return False
    return any(
        len(words) == len(inside) and all(map(agrees, words, inside))
        for words in (split_values(text), text.split(","))
    )


def written(node: Node) -> str:
    if isinstance(node, Items):
        return f"[{', '.join(map(written, node.items))}]"
    if isinstance(node, Fields):
        return "{" + ", ".join(f"{key.text}: {written(value)}" for key, value in node.entries.values()) + "}"
    return node.text


def spelt(value: object) -> str:
    """A value as an author would write it."""
    inside = parts(value)
    if isinstance(inside, Mapping):
        return "{" + ", ".join(f"{key}: {spelt(part)}" for key, part in inside.items()) + "}"
    if inside is not None:
        return f"[{', '.join(map(spelt, inside))}]"
    return str(value).lower() if value is None or isinstance(value, bool) else str(plain(value))
