"""Outcomes as the book sees them: reached by a dotted path, and compared with what is written."""

import dataclasses
from collections.abc import Mapping, Sequence
from collections.abc import Set as AbstractSet
from enum import Enum
from fractions import Fraction
from typing import Any

from rulepress.game import Card, Text
from rulepress.game.fields import Written
from rulepress.game.text import find, fold, spellings, suggest
from rulepress.load.nodes import Fields, Items, Node
from rulepress.load.shapes.cards import names_card
from rulepress.load.shapes.dice import split_values
from rulepress.load.shapes.scalars import flag, whole_number
from rulepress.problems import Place, error, quoted

MAX_DOTS = 9


def parts(value: object) -> dict[str, object] | Sequence[object] | None:
    """What a record, mapping or list holds; `None` for a single value."""
    if isinstance(value, (str, int)):
        return None
    if isinstance(value, Written):
        return value.faces
    if dataclasses.is_dataclass(value):
        return {field.name.rstrip("_"): getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return {str(plain(key)) if isinstance(key, Enum) else str(key): part for key, part in value.items()}
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return dict(value._asdict())
    if isinstance(value, AbstractSet):
        return sorted(value, key=str)
    return value if isinstance(value, Sequence) else None


def plain(value: object, language: str = "") -> object:
    """A value as JSON would hold it, with its texts in `language`. A card is its name."""
    if isinstance(value, Card):
        return plain(value.name, language)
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
    steps, trail = path.split("."), [walked] if walked else []
    while steps:
        inside, taken = parts(value), 1
        if isinstance(inside, dict):
            key = steps[0] if steps[0] in inside else find(steps[0], inside)
            # A cast key may itself hold dots, as `Dr. No` does.
            while key is None and taken < min(len(steps), MAX_DOTS):
                taken += 1
                key = find(".".join(steps[:taken]), inside)
            if key is None:
                raise error(place, "unknown-path", _dead_end(trail, steps[0], inside))
            value = inside[key]
        elif inside and (number := whole_number(steps[0])) and 1 <= number <= len(inside):
            value = inside[number - 1]
        else:
            raise error(place, "unknown-path", _dead_end(trail, steps[0], inside))
        trail += steps[:taken]
        del steps[:taken]
    return value


def _dead_end(trail: list[str], step: str, inside: dict[str, object] | Sequence[object] | None) -> str:
    here = f"`{'.'.join(trail)}`" if trail else "the outcome"
    if inside is None:
        return f"{here} is a single value, with no {quoted(step)} in it; end the path there"
    if isinstance(inside, dict):
        return f"{here} has no {quoted(step)}; {suggest(step, inside)}"
    return f"{here} is a list of {len(inside)}, with no item {quoted(step)}; count from 1"


def agrees(text: str, value: object) -> bool:
    """Whether `text` is a way to write `value`."""
    if isinstance(value, bool):
        return flag(text) is value
    if isinstance(value, Card):
        return names_card(text, value)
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
    """A YAML node on one line, for a message."""
    if isinstance(node, Items):
        return f"[{', '.join(map(written, node.items))}]"
    if isinstance(node, Fields):
        return "{" + ", ".join(f"{key.text}: {written(value)}" for key, value in node.entries.values()) + "}"
    return node.text


def spelt(value: object) -> str:
    """A value as an author would write it."""
    inside = None if isinstance(value, Card) else parts(value)
    if isinstance(inside, Mapping):
        return "{" + ", ".join(f"{key}: {spelt(part)}" for key, part in inside.items()) + "}"
    if inside is not None:
        return f"[{', '.join(map(spelt, inside))}]"
    return str(value).lower() if value is None or isinstance(value, bool) else str(plain(value))


def as_written(value: object) -> Any:
    """What one of an engine's hooks gives, as YAML data: strings, and each text in all of its languages."""
    if isinstance(value, Text) and value.translations:
        return dict(value.translations)
    if isinstance(value, Mapping):
        return {spelt(key): as_written(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return list(map(as_written, value))
    return None if value is None else spelt(value)
