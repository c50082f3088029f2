"""Dice, however they are written: `[4, 5]`, `4, 5`, `4 5`, `[4 5]`, a block list, or `3`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rulepress.game.fields import Face, Written
from rulepress.game.text import find, fold, suggest

from ..nodes import Items, Node, as_text
from ..problems import error, quoted
from .base import Schema, ShapeContext
from .scalars import whole_number


def split_values(text: str) -> list[str]:
    return text.replace(",", " ").split()


@dataclass
class DiceShape:
    kind: str

    def read(self, node: Node, name: str, context: ShapeContext) -> Written[Any]:
        if (kind := find(self.kind, context.dice)) is None:
            remedy = suggest(self.kind, context.dice)
            raise error(
                node.place,
                "unknown-name",
                f"`{name}` takes dice of the kind `{self.kind}`, which game.yml lacks; {remedy}",
            )
        possible = context.dice[kind]
        labels = {} if isinstance(possible[0], int) else {fold(str(face)): face for face in possible}
        faces: list[Any] = []
        for item in node.items if isinstance(node, Items) else [node]:
            text = as_text(item)
            for word in [text] if labels and fold(text) in labels else split_values(text):
                face = labels.get(fold(word)) if labels else whole_number(word)
                if face is None or face not in possible:
                    fault = error(
                        item.place,
                        "bad-face",
                        f"{quoted(word)} is not a face of a {kind}; {_remedy(word, possible)}",
                    )
                    if context.bad_faces is None:
                        raise fault
                    context.bad_faces += fault.problems
                    return Written((), self.kind, name, possible=False)
                faces.append(face)
        return context.note(Written(tuple(faces), self.kind, name), node)

    def schema(self, context: ShapeContext) -> Schema:
        face = {"enum": list(dict.fromkeys(context.dice.get(find(self.kind, context.dice) or "", ())))}
        return {"anyOf": [{"type": "array", "items": face}, face, {"type": "string"}]}


def _remedy(word: str, possible: Sequence[Face]) -> str:
    if 1 < len(word) < 20 and all(whole_number(digit) in possible for digit in word):
        return f"for {len(word)} dice, write [{', '.join(word)}]"
    if not isinstance(possible, range):
        return suggest(word, map(str, possible))
    return f"write faces from {possible[0]} to {possible[-1]}, like [{possible[0]}, {possible[-1]}]"
