"""YAML text to nodes. It works from the event stream, as composing can crash on hostile nesting."""

import re
from pathlib import Path
from typing import Any

import yaml

from rulepress.game.text import fold
from rulepress.problems import InputError, Place, Problem, Problems, error, quoted, start_of

from .comments import has_comments, public_fields
from .files import CONTROL, MAX_BYTES, read_text
from .nodes import MAX_DEPTH, Fields, Items, Node, Scalar, as_fields
from .yaml_advice import QUOTE, TOO_DEEP, explain
from .yaml_python import LikeLibyaml
from .yaml_spaces import with_plain_spaces

MAX_NODES = 100_000
# Files that a build has parsed beforehand. Only a browser has any.
PARSED: dict[Path, Fields] = {}

_Loader = getattr(yaml, "CBaseLoader", LikeLibyaml)
_TIGHT_COMMENT = re.compile(r"[ \t]++(#[^\s#].*)")
_BARE_COMMA = re.compile(r"\d,\S")


def read_yaml(path: Path, problems: Problems) -> Fields:
    """Read a file of `key: value` pairs, less the comments inside its texts."""
    if path in PARSED:
        return PARSED[path]
    text = read_text(path, problems)
    fields = as_fields(parse_yaml(text, start_of(path)), "this file")
    return public_fields(fields, problems) if has_comments(text) else fields


def parse_yaml(text: str, start: Place) -> Node:
    """`start` is the place of the text's first line."""
    text = with_plain_spaces(text.lstrip("\ufeff"))
    try:
        return _NodeBuilder(text, start).document()
    except yaml.YAMLError as failure:
        raise explain(failure, text, start) from None


class _NodeBuilder:
    """Makes nodes of PyYAML's events, within the limits of size and depth."""

    def __init__(self, text: str, start: Place) -> None:
        self.text, self.start = text, start
        self.next_event = _Loader(text).get_event
        self.anchors: dict[str, Node] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.problems: list[Problem] = []
        self.count = 0
        self.size = len(text)
        self.place = start  # of the latest node; those of one line share it
        # Most texts have neither, which spares a look round each value.
        self.has_comment_or_bare_comma = "#" in text or bool(_BARE_COMMA.search(text))

    def document(self) -> Node:
        self.next_event()
        if type(self.next_event()) is yaml.StreamEndEvent:
            return Scalar(self.start, "")
        node = self.node(self.next_event(), 1)
        self.next_event()
        if type(event := self.next_event()) is not yaml.StreamEndEvent:
            raise error(
                self.start.down(event.start_mark.line), "yaml", "`---` starts a second document; remove it"
            )
        for name, place in self.unused_anchors.items():
            self.problems.append(Problem(place, "yaml", f"YAML would drop `&{name}` as an anchor; {QUOTE}"))
        if self.problems:
            raise InputError(*self.problems)
        return node

    def node(self, event: Any, depth: int) -> Node:
        kind, place, line = type(event), self.place, event.start_mark.line
        if self.start.line + line != place.line:
            place = self.place = self.start.down(line)
        if kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise error(
                    place, "yaml", f"YAML reads `*{event.anchor}` as an alias, and it has no anchor; {QUOTE}"
                )
            self.unused_anchors.pop(event.anchor, None)
            return self.copy(self.anchors[event.anchor], place, depth)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise error(place, "yaml", f"YAML reads a value that starts with `!` as a tag; {QUOTE}")

        node: Node
        if kind is yaml.ScalarEvent:
            self.admit(place, 0)
            node = self.scalar(event, place)
        else:
            self.admit(place, depth)
            is_mapping = kind is yaml.MappingStartEvent
            node = self.fields(event, place, depth) if is_mapping else self.items(place, depth)
        if event.anchor:
            self.anchors[event.anchor] = node
            if kind is yaml.ScalarEvent:
                self.unused_anchors[event.anchor] = place
        return node

    def admit(self, place: Place, depth: int) -> None:
        self.count += 1
        if self.count > MAX_NODES:
            raise error(
                place,
                "limit",
                f"this YAML is over the limit of {MAX_NODES:,} nodes, aliases expanded; split it",
            )
        if depth > MAX_DEPTH:
            raise error(place, "limit", TOO_DEEP)

    def scalar(self, event: Any, place: Place) -> Scalar:
        if event.style:
            if event.style in "|>" and not event.value:
                raise error(
                    place, "yaml", f"YAML reads a value that starts with `{event.style}` as empty; {QUOTE}"
                )
            if CONTROL.search(event.value):
                raise error(
                    place, "yaml", "a backslash makes a control character of this text; use single quotes"
                )
            return Scalar(place, event.value, plain=False)
        if not self.has_comment_or_bare_comma:
            return Scalar(place, event.value)
        comment = _TIGHT_COMMENT.match(self.text, event.end_mark.index)
        before = self.text[max(event.start_mark.index - 2, 0) : event.start_mark.index]
        bare_comma = before[:1].isdigit() and before[1:] == ","
        return Scalar(place, event.value, True, comment[1] if comment else "", bare_comma)

    def items(self, place: Place, depth: int) -> Items:
        items = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.append(self.node(event, depth + 1))
        return Items(place, items)

    def fields(self, opening: Any, place: Place, depth: int) -> Fields:
        entries: dict[str, tuple[Scalar, Node]] = {}
        merged: dict[str, tuple[Scalar, Node]] = {}
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key = self.node(event, depth + 1)
            value = self.node(self.next_event(), depth + 1)
            if type(key) is not Scalar:
                raise error(key.place, "yaml", f"YAML reads these braces or brackets as a key; {QUOTE}")
            name, key.text = fold(key.text), key.text.strip()
            if opening.flow_style and type(value) is Scalar and not value.text and self.lacks_colon(event):
                self.problems.append(Problem(key.place, "yaml", _split_by_comma(key.text)))
            elif name == "<<" and key.plain:
                for source in value.items if isinstance(value, Items) else [value]:
                    for inherited, entry in as_fields(source, "what `<<` merges").entries.items():
                        merged.setdefault(inherited, entry)
            elif name in entries:
                first = f"first on line {entries[name][0].place.line}"
                self.problems.append(
                    Problem(key.place, "duplicate", f"duplicate key {quoted(key.text)} ({first}); keep one")
                )
            else:
                entries[name] = key, value
        return Fields(place, merged | entries if merged else entries)

    def lacks_colon(self, key: Any) -> bool:
        end = key.end_mark.index
        return not self.text[end : end + 40].lstrip().startswith(":")

    def copy(self, node: Node, place: Place, depth: int) -> Node:
        """Expand an alias, so that the limits count it and each use has its own dice."""
        self.admit(place, 0 if isinstance(node, Scalar) else depth)
        if isinstance(node, Items):
            return Items(node.place, [self.copy(item, place, depth + 1) for item in node.items])
        if isinstance(node, Fields):
            self.count += len(node.entries)
            entries = node.entries.items()
            return Fields(node.place, {n: (key, self.copy(v, place, depth + 1)) for n, (key, v) in entries})
        self.size += len(node.text)
        if self.size > MAX_BYTES:
            raise error(place, "limit", "this YAML is over the limit of 16 MB, aliases expanded; split it")
        return node


def _split_by_comma(stray: str) -> str:
    if ":" in stray:
        return f"{quoted(stray)} has no value; put a space after the colon"
    return (
        f"a comma splits a value inside braces, leaving {quoted(stray)} on its own; "
        'quote text or a formula ("Stop him, now"), or bracket a list ([4, 5])'
    )
