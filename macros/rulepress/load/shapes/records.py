"""Dataclasses, and the cast of characters."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from rulepress.game import Key, Mistake, Range
from rulepress.game.text import fold, suggest

from ..crashes import crash
from ..nodes import Fields, Items, Node, Scalar, as_fields, as_text, is_blank
from ..problems import InputError, Problem, error, quoted
from .base import DiceField, Schema, Shape, ShapeContext
from .collections import check_length, read_each


class Field(NamedTuple):
    attribute: str
    key: str  # `from`, for the attribute `from_`
    shape: Shape
    required: bool
    is_dice: bool  # left out, it holds no faces yet


@dataclass
class Record:
    type: type
    fields: dict[str, Field]  # by folded key

    def read(
        self,
        node: Node,
        name: str,
        context: ShapeContext,
        also: tuple[str, ...] = (),
        filled: Fields | None = None,
    ) -> Any:
        """`also` names the keys that someone else has read. `filled` is `node` with what it inherits."""
        fields = filled or as_fields(node, f"`{name}`")
        entries = fields.entries
        problems = [] if entries.keys() <= self.fields.keys() else self._unknown_keys(fields, also, context)
        misspelt = bool(problems)
        values = {}
        for folded, field in self.fields.items():
            if folded in entries and not is_blank(written := entries[folded][1]):
                try:
                    values[field.attribute] = field.shape.read(written, field.key, context)
                except InputError as failure:
                    problems += failure.problems
                    continue
            elif field.is_dice:
                values[field.attribute] = field.shape.read(
                    Items(fields.place_of(folded), []), field.key, context
                )
            elif field.required and not misspelt:
                fault = "is empty; fill it in" if folded in entries else f"is missing from `{name}`; add it"
                problems.append(Problem(fields.place_of(folded), "missing-key", f"`{field.key}` {fault}"))
            if field.is_dice:
                context.dice_fields.append(DiceField(values[field.attribute], node))
        if problems:
            raise InputError(*problems)
        return self._build(values, fields, context)

    def _unknown_keys(self, node: Fields, also: tuple[str, ...], context: ShapeContext) -> list[Problem]:
        unknown = [
            key for name, (key, _) in node.entries.items() if name not in self.fields and name not in also
        ]
        known = [*(field.key for field in self.fields.values()), *also] if unknown else []

        def remedy(typed: str) -> str:
            """People type what the sheet says, which may be a key's label."""
            key = context.labels.get(fold(typed), "")
            return suggest(key if key in self.fields else typed, known)

        return [
            Problem(key.place, "unknown-key", f"unknown key {quoted(key.text)}; {remedy(key.text)}")
            for key in unknown[:20]
        ]

    def _build(self, values: dict[str, Any], node: Fields, context: ShapeContext) -> Any:
        try:
            return context.note(self.type(**values), node)
        except Mistake as mistake:
            place = context.locate(mistake.at, mistake.field) or node.place_of(mistake.field or "")
            raise error(place, "mistake", str(mistake)) from None
        except Exception as failure:
            raise crash(failure, node.place) from None

    def properties(self, context: ShapeContext) -> Schema:
        return {field.key: field.shape.schema(context) for field in self.fields.values()}

    def schema(self, context: ShapeContext) -> Schema:
        return {
            "type": "object",
            "properties": self.properties(context),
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

    def read(self, node: Node, name: str, context: ShapeContext) -> dict[Key, Any]:
        entries = as_fields(node, f"`{name}`").entries
        check_length(node, name, len(entries), self.limits)
        context.keys = (context.keys or {}) | {folded: key.text for folded, (key, _) in entries.items()}
        cast = dict(read_each(entries.values(), lambda entry: self._read_member(*entry, context)))
        context.cast |= cast
        return context.note(cast, node)

    def _read_member(self, key: Scalar, node: Node, context: ShapeContext) -> tuple[Key, Any]:
        written = node if isinstance(node, Fields) else as_fields(node, quoted(key.text))
        if stem := written.get("character"):
            name = as_text(stem)
            if fold(name) in context.unreadable_characters:
                raise error(
                    stem.place, "unreadable-file", f"the file of {quoted(name)} cannot be read; mend it first"
                )
            if (file := context.character_files.get(fold(name))) is None:
                remedy = suggest(name, context.character_files)
                raise error(
                    stem.place,
                    "unknown-character",
                    f"no file in characters/ is called {quoted(name)}; {remedy}",
                )
            written = Fields(written.place, file.entries | written.entries)
        member = self.member.read(node, key.text, context, ("character",), named(written, key))
        return context.note(Key(key.text), key), member

    def schema(self, context: ShapeContext) -> Schema:
        properties = self.member.properties(context)
        properties["character"] = {"type": "string", "examples": list(context.character_files)}
        member = {"type": ["object", "null"], "properties": properties, "additionalProperties": False}
        return {"type": "object", "additionalProperties": member}
