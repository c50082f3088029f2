"""Dataclasses, and the cast of characters."""

import difflib
from dataclasses import dataclass
from typing import Any, NamedTuple

from rulepress.game import Key, Mistake, Range
from rulepress.game.text import fold, suggest
from rulepress.problems import InputError, Problem, error, mistake_at, quoted
from rulepress.runtime.crashes import crash

from ..files import YAML_SUFFIXES
from ..nodes import Fields, Items, Node, Scalar, as_fields, as_text, is_blank
from .base import DiceField, Schema, Shape, ShapeContext
from .collections import check_length, read_each


class Field(NamedTuple):
    """One field of a dataclass: how it is read, and what its markers say."""

    attribute: str
    key: str  # `from`, for the attribute `from_`
    shape: Shape
    required: bool
    is_dice: bool  # or cards: left out, it holds none yet
    one_of: str | None = None
    after_roll: bool = False
    this_scene: bool = False
    team_size: bool = False


@dataclass
class Record:
    """Reads a mapping into a dataclass."""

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
        """Read the fields, but for the keys in `also`. `filled` is `node` with what it inherits."""
        fields = filled or self.by_keys(as_fields(node, f"`{name}`"), context, also)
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

    def field_for(self, key: Scalar, context: ShapeContext) -> Field | None:
        """The field that is written so: by its key, or else by its label."""
        return self.fields.get(fold(key.text)) or self.fields.get(context.labelled(key, self.fields) or "")

    def by_keys(self, node: Fields, context: ShapeContext, also: tuple[str, ...] = ()) -> Fields:
        """The same entries, with each label replaced by the key that it stands for."""
        if all(name in self.fields or name in also for name in node.entries):
            return node
        entries: dict[str, tuple[Scalar, Node]] = {}
        for name, (key, value) in node.entries.items():
            field = None if name in also else self.field_for(key, context)
            if field and fold(field.key) != name:
                if fold(field.key) in entries or fold(field.key) in node.entries:
                    cause = f"{quoted(key.text)} means `{field.key}`, which is given already"
                    raise error(key.place, "duplicate", f"{cause}; keep one")
                name, key = fold(field.key), Scalar(key.place, field.key)
            entries[name] = key, value
        context.relabelled[node] = Fields(node.place, entries)
        return context.relabelled[node]

    def _unknown_keys(self, node: Fields, also: tuple[str, ...], context: ShapeContext) -> list[Problem]:
        unknown = [
            key for name, (key, _) in node.entries.items() if name not in self.fields and name not in also
        ]
        known = [*(field.key for field in self.fields.values()), *also]

        def remedy(typed: str) -> str:
            """Someone who types the sheet's labels is sent to the nearest label."""
            labels = [
                label for label, keys in context.labels.items() if not self.fields.keys().isdisjoint(keys)
            ]
            near_a_key = difflib.get_close_matches(fold(typed), map(fold, known))
            return suggest(
                typed, labels if not near_a_key and difflib.get_close_matches(fold(typed), labels) else known
            )

        return [
            Problem(key.place, "unknown-key", f"unknown key {quoted(key.text)}; {remedy(key.text)}")
            for key in unknown[:20]
        ]

    def _build(self, values: dict[str, Any], node: Fields, context: ShapeContext) -> Any:
        try:
            return context.note(self.type(**values), node)
        except Mistake as mistake:
            place = context.locate(mistake.at, mistake.field) or node.place_of(mistake.field or "")
            raise mistake_at(place, mistake) from None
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
    """The character with this `name`, its key or its file's stem, unless it has one of its own."""
    if character.get("name"):
        return character
    return Fields(character.place, character.entries | {"name": (Scalar(name.place, "name"), name)})


@dataclass
class CastOf:
    """Reads a cast: keys with their characters, each written in place or taken from a file."""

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
        written = self.member.by_keys(as_fields(node, quoted(key.text)), context, ("character",))
        if stem := written.get("character"):
            file = self.member.by_keys(_character_file(Scalar(stem.place, as_text(stem)), context), context)
            written = Fields(written.place, file.entries | written.entries)
            if fold(as_text(stem)) in context.character_files:
                context.stems[Key(key.text)] = fold(as_text(stem))
        member = self.member.read(node, key.text, context, ("character",), named(written, key))
        return context.note(Key(key.text), key), member

    def schema(self, context: ShapeContext) -> Schema:
        properties = self.member.properties(context)
        properties["character"] = {"type": "string", "examples": list(context.character_files)}
        member = {"type": ["object", "null"], "properties": properties, "additionalProperties": False}
        return {"type": "object", "additionalProperties": member}


def _character_file(name: Scalar, context: ShapeContext) -> Fields:
    """The fields of one of the game's characters, or of a file beside the scenario."""
    if fold(name.text) in context.unreadable_characters:
        raise error(
            name.place, "unreadable-file", f"the file of {quoted(name.text)} cannot be read; mend it first"
        )
    if fold(name.text) in context.character_files:
        return context.character_files[fold(name.text)]
    if context.open_character and name.text.lower().endswith(YAML_SUFFIXES):
        return context.open_character(name)
    remedy = suggest(name.text, context.character_files)
    raise error(
        name.place, "unknown-character", f"no file in characters/ is called {quoted(name.text)}; {remedy}"
    )
