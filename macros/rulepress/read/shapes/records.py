"""Dataclasses, and the cast of characters."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from rulepress.game import Key, Mistake, Range
from rulepress.game.fields import Written
from rulepress.game.text import fold, suggest

from ..crashes import crash
from ..nodes import Fields, Node, Scalar, as_fields, as_text, is_blank
from ..problems import BookError, Problem, error, quoted
from .base import DiceField, Reading, Schema, Shape
from .collections import check_length, read_each
from .dice import DiceShape


class Field(NamedTuple):
    attribute: str
    key: str  # `from`, for the attribute `from_`
    shape: Shape
    required: bool


@dataclass
class Record:
    type: type
    fields: dict[str, Field]  # by folded key

    def read(self, node: Node, name: str, reading: Reading, also: tuple[str, ...] = ()) -> Any:
        """`also` names the keys that someone else has read from this node."""
        node = as_fields(node, f"`{name}`")
        problems = self._unknown_keys(node, also)
        misspelt = bool(problems)
        values = {}
        for folded, (attribute, key, shape, required) in self.fields.items():
            entry = node.entries.get(folded)
            try:
                if entry and not is_blank(entry[1]):
                    values[attribute] = shape.read(entry[1], key, reading)
                elif type(shape) is DiceShape:
                    values[attribute] = reading.note(Written((), shape.kind, key), node)
                elif required and not misspelt:
                    raise error(node.place_of(key), f"`{key}` is missing from `{name}`; add it")
            except BookError as failure:
                problems += failure.problems
            if type(shape) is DiceShape and attribute in values:
                reading.dice_fields.append(DiceField(values[attribute], node))
        if problems:
            raise BookError(*problems)
        return self._build(values, node, reading)

    def _unknown_keys(self, node: Fields, also: tuple[str, ...]) -> list[Problem]:
        unknown = [
            key for name, (key, _) in node.entries.items() if name not in self.fields and name not in also
        ]
        known = [*(field.key for field in self.fields.values()), *also] if unknown else []
        return [
            Problem(key.place, f"unknown key {quoted(key.text)}; {suggest(key.text, known)}")
            for key in unknown[:20]
        ]

    def _build(self, values: dict[str, Any], node: Fields, reading: Reading) -> Any:
        try:
            return reading.note(self.type(**values), node)
        except Mistake as mistake:
            place = reading.locate(mistake.at, mistake.field) or node.place_of(mistake.field or "")
            raise error(place, str(mistake)) from None
        except Exception as failure:
            raise crash(failure, node.place) from None

    def properties(self, reading: Reading) -> Schema:
        return {field.key: field.shape.schema(reading) for field in self.fields.values()}

    def schema(self, reading: Reading) -> Schema:
        return {
            "type": "object",
            "properties": self.properties(reading),
            "required": [field.key for field in self.fields.values() if field.required],
            "additionalProperties": False,
        }


def named(character: Fields, name: Scalar) -> Fields:
    """A character is called by its key or its file, unless it has a name."""
    if character.get("name"):
        return character
    return Fields(character.place, character.entries | {"name": (Scalar(name.place, "name"), name)})


@dataclass
class CastOf:
    member: Record
    limits: Range | None

    def read(self, node: Node, name: str, reading: Reading) -> dict[Key, Any]:
        entries = as_fields(node, f"`{name}`").entries
        check_length(node, name, len(entries), self.limits)
        reading.keys = (reading.keys or {}) | {folded: key.text for folded, (key, _) in entries.items()}
        cast = dict(read_each(entries.values(), lambda entry: self._read_member(*entry, reading)))
        reading.cast |= cast
        return reading.note(cast, node)

    def _read_member(self, key: Scalar, node: Node, reading: Reading) -> tuple[Key, Any]:
        written = as_fields(node, quoted(key.text))
        if stem := written.get("character"):
            file = reading.character_files.get(fold(as_text(stem)))
            if file is None:
                remedy = suggest(as_text(stem), reading.character_files)
                raise error(stem.place, f"no file in characters/ is called {quoted(as_text(stem))}; {remedy}")
            written = Fields(written.place, file.entries | written.entries)
        member = self.member.read(named(written, key), key.text, reading, also=("character",))
        return reading.note(Key(key.text), key), member

    def schema(self, reading: Reading) -> Schema:
        properties = self.member.properties(reading)
        properties["character"] = {"type": "string", "examples": list(reading.character_files)}
        member = {"type": ["object", "null"], "properties": properties, "additionalProperties": False}
        return {"type": "object", "additionalProperties": member}
