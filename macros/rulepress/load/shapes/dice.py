"""Dice, however they are written: `[4, 5]`, `4, 5`, `4 5`, `[4 5]`, a block list, or `3`."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rulepress.game.fields import ANY_KIND, Face, Written
from rulepress.game.text import find, fold, suggest
from rulepress.problems import error, quoted

from ..nodes import Items, Node, as_text
from .base import Schema, ShapeContext
from .scalars import whole_number


def split_values(text: str) -> list[str]:
    """The faces in a text such as `4, 5` or `4 5`."""
    return text.replace(",", " ").split()


def read_number(word: str, possible: Container[Face]) -> int | None:
    """A numbered face. Dice write their highest face as zeros: `0` for 10, and `00` for 100."""
    number = whole_number(word)
    highest = 10 ** len(word.strip())
    wraps = number == 0 and 0 not in possible and highest in possible and highest + 1 not in possible
    return highest if wraps else number


@dataclass
class DiceShape:
    """Reads faces of one kind of dice."""

    kind: str

    def read(self, node: Node, name: str, context: ShapeContext) -> Written[Any]:
        kind = find(self.kind, context.dice)
        if kind is None and self.kind != ANY_KIND:
            cause = f"`{name}` takes dice of the kind `{self.kind}`, which game.yml lacks"
            raise error(node.place, "unknown-name", f"{cause}; {suggest(self.kind, context.dice)}")
        possible = context.dice[kind] if kind else self.possible(context)
        faces: list[Any] = []
        for item in node.items if isinstance(node, Items) else [node]:
            for word, face in _faces(as_text(item), possible):
                if face is None or face not in possible:
                    die = f"a {kind}" if kind else "any of the game's dice"
                    remedy = _remedy(word, possible) if kind else "write each face rolled, like [3, 8]"
                    raise error(item.place, "bad-face", f"{quoted(word)} is not a face of {die}; {remedy}")
                faces.append(face)
        return context.note(Written(tuple(faces), self.kind, name), node)

    def possible(self, context: ShapeContext) -> Sequence[Face]:
        """The faces of its kind, or of every kind if the engine is to say which."""
        if self.kind == ANY_KIND:
            return list(dict.fromkeys(face for faces in context.dice.values() for face in faces))
        return context.dice.get(find(self.kind, context.dice) or "", ())

    def schema(self, context: ShapeContext) -> Schema:
        face = {"enum": list(dict.fromkeys(self.possible(context)))}
        return {"anyOf": [{"type": "array", "items": face}, face, {"type": "string"}]}


def _faces(text: str, possible: Sequence[Face]) -> Iterator[tuple[str, Face | None]]:
    """Each word of a text, with the face that it names. Signs may be typed together, as in `00++`."""
    labels = {} if isinstance(possible, range) else {_spelling(f): f for f in possible if isinstance(f, str)}
    for word in [text] if labels and _spelling(text) in labels else split_values(text):
        number = read_number(word, possible)
        if number is not None and number in possible:
            yield word, number
        elif _spelling(word) not in labels and all(_spelling(sign) in labels for sign in word):
            yield from ((sign, labels[_spelling(sign)]) for sign in word)
        else:
            yield word, labels.get(_spelling(word))


def _spelling(label: str) -> str:
    """Folding a whole label would run `--` into one dash, so signs are folded one by one."""
    return (
        fold(label)
        if any(map(str.isalpha, label))
        else "".join(fold(s) or s for s in label.strip().replace("−", "-"))
    )


def _remedy(word: str, possible: Sequence[Face]) -> str:
    if 1 < len(word) < 20 and all(whole_number(digit) in possible for digit in word):
        return f"for {len(word)} dice, write [{', '.join(word)}]"
    if not isinstance(possible, range):
        return suggest(word, map(str, possible))
    return f"write faces from {possible[0]} to {possible[-1]}, like [{possible[0]}, {possible[-1]}]"
