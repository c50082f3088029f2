"""The shapes of what an author declares with no Python: a character's scores, and what a roll takes."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from rulepress.game import Character, Key, Range
from rulepress.game.fields import ANY_KIND, Written
from rulepress.game.text import find, fold
from rulepress.problems import InputError, error, quoted

from ..nodes import Fields, Items, Node, Scalar, as_text
from .base import Schema, ShapeContext
from .dice import DiceShape, split_values
from .records import CastOf, Record
from .scalars import Choice, Number, whole_number

_FATE_SIGNS = {"+": 1, "-": -1, "−": -1, "–": -1, "0": 0}


class Score(Number):
    """A number that game.yml gives every character. A sheet has it written, never ticked."""


class WorkedOut(Score):
    """A score that follows from the others, so that nobody chooses it."""


class FieldName(str):
    """An input that is given as the name of one of the character's fields."""

    __slots__ = ()


@dataclass
class NumberInput(Number):
    """An input with a range of values. It may name one of these `fields` instead."""

    fields: Collection[str] = ()

    def read(self, node: Node, name: str, context: ShapeContext) -> Any:
        return _field_named(node, self.fields, context) or super().read(node, name, context)


@dataclass
class ListedInput(Choice):
    """An input with a list of values, or of the names of fields. It may name one of these `fields` too."""

    fields: Collection[str] = ()

    def spelling(self, node: Node, name: str, context: ShapeContext) -> str:
        number = whole_number(as_text(node))
        return super().spelling(node if number is None else Scalar(node.place, str(number)), name, context)

    def read(self, node: Node, name: str, context: ShapeContext) -> object:
        try:
            return super().read(node, name, context)
        except InputError:
            if named := _field_named(node, self.fields, context):
                return named
            raise


class ScoreInput(ListedInput):
    """An input that is one of some of a character's scores. An example with no character gives a number."""

    def read(self, node: Node, name: str, context: ShapeContext) -> object:
        number = whole_number(as_text(node))
        return super().read(node, name, context) if number is None else number


def _field_named(node: Node, fields: Collection[str], context: ShapeContext) -> FieldName | None:
    text = as_text(node)
    if not fields or whole_number(text) is not None:
        return None
    name = find(text, fields) or context.labelled(Scalar(node.place, text), list(map(fold, fields)))
    return FieldName(name) if name else None


@dataclass
class ThrownDice(DiceShape):
    """Faces of any dice. Which die each is, and so whether it can show that face, is known only in play."""

    has_fate_dice: bool = False

    def read(self, node: Node, name: str, context: ShapeContext) -> Written[Any]:
        items = node.items if isinstance(node, Items) else [node]
        faces = [
            face for item in items for word in split_values(as_text(item)) for face in self._faces(word, item)
        ]
        return context.note(Written(tuple(faces), ANY_KIND, name), node)

    def _faces(self, word: str, item: Node) -> Sequence[int]:
        if self.has_fate_dice and _FATE_SIGNS.keys() >= set(word):
            return [_FATE_SIGNS[sign] for sign in word]
        if re.fullmatch("0{1,3}", word):  # as a d10 or a d100 shows its highest face
            return [10 ** len(word)]
        if (number := whole_number(word)) is None:
            raise error(
                item.place, "bad-face", f"{quoted(word)} is no face of a die; write each one, like [3, 8]"
            )
        return [number]

    def schema(self, context: ShapeContext) -> Schema:
        return {"type": ["array", "integer", "string"]}


@dataclass
class CharacterFile:
    """Reads the name of a character's file, as that character."""

    member: Record

    def read(self, node: Node, name: str, context: ShapeContext) -> tuple[Key, Character]:
        key = Scalar(node.place, re.sub(r"(?i).*/|\.ya?ml$", "", as_text(node)))
        member = Fields(node.place, {"character": (Scalar(node.place, "character"), node)})
        cast = CastOf(self.member, Range(1)).read(
            Fields(node.place, {key.text: (key, member)}), name, context
        )
        return next(iter(cast.items()))

    def schema(self, context: ShapeContext) -> Schema:
        return {"type": "string", "examples": list(context.character_files)}
