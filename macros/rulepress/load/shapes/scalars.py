"""Single values. YAML gives them all as text, so `No` and `007` are whatever the type says."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rulepress.game import Key, Range, Text
from rulepress.game.text import fold, suggest
from rulepress.problems import error, quoted

from ..nodes import Fields, Node, Scalar, as_text
from .base import Schema, ShapeContext

LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*")

_COMMON_LANGUAGE = re.compile(r"([a-z]{2}|[A-Z]{2})([-_]\w+)*")
_WHOLE_NUMBER = re.compile(r"\s*([-+−]?)([0-9]{1,18})\s*")
_DECIMAL = re.compile(r"[-+]?[0-9]{1,15}(\.[0-9]{1,15})?")
_SPAN = re.compile(r"\s*([0-9]{1,9})(?:\s*[-–]\s*([0-9]{1,9}))?\s*")
_FLAGS = {"true": True, "yes": True, "oui": True, "vrai": True} | dict.fromkeys(
    ("false", "no", "non", "faux"), False
)


@lru_cache(maxsize=1024)
def whole_number(text: str) -> int | None:
    """The integer that a text spells, if it spells one."""
    found = _WHOLE_NUMBER.fullmatch(text)
    return int(found[1].replace("−", "-") + found[2]) if found else None


def flag(text: str) -> bool | None:
    """The truth that `yes`, `false`, `oui` and the like stand for. `None` for any other text."""
    return _FLAGS.get(fold(text))


def whole_text(node: Node) -> str:
    """A scalar's text. If YAML cut some of it off as a comment, that is an error."""
    text = as_text(node).strip()
    if isinstance(node, Scalar) and node.cut:
        raise error(
            node.place, "yaml", f"YAML would drop {quoted(node.cut)} as a comment; put the text in quotes"
        )
    return text


def whole_word(node: Node) -> str:
    """The same for an id or a result, which may have a comment after it. `Robot #2` is still an error."""
    if isinstance(node, Scalar) and node.text and not node.cut[1:2].isdigit():
        return node.text.strip()
    return whole_text(node)


def bounds(limits: Range) -> str:
    """A range in words, for a message."""
    return f"{limits.low} or more" if limits.high is None else f"from {limits.low} to {limits.high}"


def within(number: float, limits: Range) -> bool:
    """Whether a number is in a range."""
    return limits.low <= number and (limits.high is None or number <= limits.high)


class Unread:
    """A node that is kept as it is, for someone else to read."""

    def read(self, node: Node, name: str, context: ShapeContext) -> Node:
        return node

    def schema(self, context: ShapeContext) -> Schema:
        return {}


class Word:
    """Reads a plain string."""

    def read(self, node: Node, name: str, context: ShapeContext) -> str:
        return context.note(Text(whole_word(node)), node)

    def schema(self, context: ShapeContext) -> Schema:
        return {"type": ["string", "number", "boolean"]}


def _is_by_language(text: Fields, context: ShapeContext) -> bool:
    """Whether a mapping's keys are language codes, as in `{en: …}` and not in `{Job: lawyer}`."""
    return all(map(LANGUAGE.fullmatch, text.entries)) and any(
        code in context.languages or _COMMON_LANGUAGE.fullmatch(key.text)
        for code, (key, _) in text.entries.items()
    )


class FreeText:
    """Reads a `Text`: a string, or one for each language."""

    def read(self, node: Node, name: str, context: ShapeContext) -> Text:
        if not isinstance(node, Fields):
            return context.note(Text(whole_text(node)), node)
        if not _is_by_language(node, context):
            remedy = "put text that has a colon in quotes, or give it by language: {en: …, fr: …}"
            raise error(node.place, "bad-value", f"`{name}` must be text; {remedy}")
        texts = {language: whole_text(text) for language, (_, text) in node.entries.items()}
        return context.note(Text(next(iter(texts.values())), texts), node)

    def schema(self, context: ShapeContext) -> Schema:
        text = Word().schema(context)
        return {"anyOf": [text, {"type": "object", "additionalProperties": text}]}


@dataclass
class Number:
    """Reads a whole number."""

    limits: Range | None

    def read(self, node: Node, name: str, context: ShapeContext) -> int:
        number = whole_number(text := as_text(node))
        if number is None or (self.limits and not within(number, self.limits)):
            wanted = f"a whole number {bounds(self.limits)}" if self.limits else "a whole number"
            raise error(node.place, "bad-value", f"`{name}` cannot be {quoted(text)}; write {wanted}")
        return number

    def schema(self, context: ShapeContext) -> Schema:
        limits = {"minimum": self.limits.low, "maximum": self.limits.high} if self.limits else {}
        return {"type": "integer"} | {key: limit for key, limit in limits.items() if limit is not None}


@dataclass
class Measure:
    """Reads a number that may have decimals."""

    limits: Range | None

    def read(self, node: Node, name: str, context: ShapeContext) -> float:
        found = _DECIMAL.fullmatch(text := as_text(node))
        if not found or (self.limits and not within(float(text), self.limits)):
            wanted = f"a number {bounds(self.limits)}" if self.limits else "a number"
            raise error(
                node.place, "bad-value", f"`{name}` cannot be {quoted(text)}; write {wanted}, like 2 or 2.5"
            )
        return float(text)

    def schema(self, context: ShapeContext) -> Schema:
        return {"type": "number"}


class Span:
    """Reads `3` or `1-3` as a range."""

    def read(self, node: Node, name: str, context: ShapeContext) -> range:
        found = _SPAN.fullmatch(text := as_text(node))
        if not found or not (span := range(int(found[1]), int(found[2] or found[1]) + 1)):
            raise error(
                node.place,
                "bad-value",
                f"`{name}` cannot be {quoted(text)}; write a number, or a span like 1-3",
            )
        return span

    def schema(self, context: ShapeContext) -> Schema:
        return {"type": ["integer", "string"]}


class Flag:
    """Reads true or false."""

    def read(self, node: Node, name: str, context: ShapeContext) -> bool:
        value = flag(text := as_text(node))
        if value is None:
            raise error(node.place, "bad-value", f"`{name}` cannot be {quoted(text)}; write true or false")
        return value

    def schema(self, context: ShapeContext) -> Schema:
        return {"type": "boolean"}


@dataclass
class Choice:
    """Reads one of a few options, by its name or its label."""

    options: dict[str, object]  # by their spelling in YAML

    def __post_init__(self) -> None:
        self.folded = {fold(spelling): spelling for spelling in self.options}

    def read(self, node: Node, name: str, context: ShapeContext) -> object:
        return self.options[self.spelling(node, name, context)]

    def spelling(self, node: Node, name: str, context: ShapeContext) -> str:
        """The option that is written here by its name, or else by its label."""
        text = as_text(node)
        chosen = (
            fold(text)
            if fold(text) in self.folded
            else context.labelled(Scalar(node.place, text), self.folded, name)
        )
        if chosen is None:
            raise error(
                node.place, "bad-value", f"`{name}` cannot be {quoted(text)}; {suggest(text, self.options)}"
            )
        return self.folded[chosen]

    def schema(self, context: ShapeContext) -> Schema:
        return {"enum": [option if type(option) is int else text for text, option in self.options.items()]}


class CastKey:
    """Reads one of the cast's keys."""

    def read(self, node: Node, name: str, context: ShapeContext) -> Key:
        text = as_text(node)
        if context.keys is None:  # the cast itself is missing or malformed, which is reported already
            return Key(text)
        if fold(text) not in context.keys:
            raise error(
                node.place,
                "not-in-cast",
                f"{quoted(text)} is not in the cast; {suggest(text, context.keys.values())}",
            )
        return context.note(Key(context.keys[fold(text)]), node)

    def schema(self, context: ShapeContext) -> Schema:
        return {"type": "string", "description": "A key of the cast"}
