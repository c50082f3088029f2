"""Dice, however they are written: `[4, 5]`, `4, 5`, `4 5`, `[4 5]`, a block list, or `3`."""

from dataclasses import dataclass
from typing import Any

from rulepress.game.fields import Face, Written
from rulepress.game.text import fold, suggest

from ..nodes import Items, Node, as_text
from ..problems import error, quoted
from .base import Reading, Schema
from .scalars import whole_number


def split_values(text: str) -> list[str]:
    return text.replace(",", " ").split()


@dataclass
class DiceShape:
    kind: str

    def read(self, node: Node, name: str, reading: Reading) -> Written[Any]:
        if self.kind not in reading.dice:
            remedy = suggest(self.kind, reading.dice)
            raise error(
                node.place, f"`{name}` takes dice of the kind `{self.kind}`, which game.yml lacks; {remedy}"
            )
        possible = reading.dice[self.kind]
        labels = {} if isinstance(possible[0], int) else {fold(str(face)): face for face in possible}
        faces: list[Any] = []
        for item in node.items if isinstance(node, Items) else [node]:
            text = as_text(item)
            for word in [text] if fold(text) in labels else split_values(text):
                face: Face | None = labels.get(fold(word), word) if labels else whole_number(word)
                if face is None:
                    raise error(
                        item.place, f"{quoted(word)} is not the face of a die; write dice like [4, 5]"
                    )
                faces.append(face)
        return reading.note(Written(tuple(faces), self.kind, name), node)

    def schema(self, reading: Reading) -> Schema:
        face = {"enum": list(dict.fromkeys(reading.dice.get(self.kind, ())))}
        return {"anyOf": [{"type": "array", "items": face}, face, {"type": "string"}]}
