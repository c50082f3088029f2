"""YAML as written: scalars are still text, and every node has its place."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from rulepress.game.text import fold
from rulepress.problems import Place, error

MAX_DEPTH = 50


@dataclass(slots=True, eq=False)
class Scalar:
    """One YAML value, as text."""

    place: Place
    text: str
    plain: bool = True
    # What YAML took for a comment, though it has no space after its `#`, as in `Effect #2`.
    cut: str = ""
    after_bare_comma: bool = False  # with no space on either side of it, as in `[1,000]`


@dataclass(slots=True, eq=False)
class Items:
    """A YAML list."""

    place: Place
    items: list["Node"]


@dataclass(slots=True, eq=False)
class Fields:
    """A YAML mapping."""

    place: Place
    entries: dict[str, tuple[Scalar, "Node"]]  # by folded key

    def get(self, name: str) -> "Node | None":
        entry = self.entries.get(fold(name))
        return None if entry is None or is_blank(entry[1]) else entry[1]

    def place_of(self, name: str) -> Place:
        entry = self.entries.get(fold(name))
        return entry[0].place if entry else self.place

    def without(self, names: Iterable[str]) -> "Fields":
        dropped = set(names)
        return Fields(
            self.place, {name: entry for name, entry in self.entries.items() if name not in dropped}
        )


Node: TypeAlias = Scalar | Items | Fields


def as_node(data: object, place: Place) -> Node:
    """Plain data, as if it were written at `place`."""
    if isinstance(data, Mapping):
        entries = {
            fold(str(key)): (Scalar(place, str(key)), as_node(part, place)) for key, part in data.items()
        }
        return Fields(place, entries)
    if isinstance(data, list | tuple):
        return Items(place, [as_node(item, place) for item in data])
    text = "" if data is None else str(data)
    return Scalar(place, text, plain=not text)


def scalars(node: Node) -> Iterator[Scalar]:
    """Every single value under a node. Keys are left out."""
    if isinstance(node, Scalar):
        yield node
    else:
        for inner in node.items if isinstance(node, Items) else (value for _, value in node.entries.values()):
            yield from scalars(inner)


def spelt_out(node: Node, language: str = "") -> str:
    """Some YAML on one line, however it was laid out. A text that has this language is given in it alone."""
    if isinstance(node, Items):
        return ", ".join(spelt_out(item, language) for item in node.items)
    if isinstance(node, Fields):
        if translated := node.get(language):
            return spelt_out(translated, language)
        entries = sorted(node.entries.items())
        return ", ".join(f"{name}: {spelt_out(part, language)}" for name, (_, part) in entries)
    return " ".join(node.text.split())


def is_blank(node: Node) -> bool:
    """Whether nothing at all is written for a value."""
    return type(node) is Scalar and node.plain and not node.text and not node.cut


def as_fields(node: Node, what: str) -> Fields:
    """A node as a mapping, which may be empty. Raises a problem that names `what` if it is anything else."""
    if isinstance(node, Fields):
        return node
    if is_blank(node):
        return Fields(node.place, {})
    remedy = "with no dashes or brackets" if isinstance(node, Items) else "with a space after each colon"
    raise error(node.place, "bad-value", f"{what} must be written as `key: value` pairs, {remedy}")


def as_text(node: Node) -> str:
    """The text of a scalar. Raises a problem for a list or a mapping."""
    if not isinstance(node, Scalar):
        found = "a list" if isinstance(node, Items) else "`key: value` pairs"
        raise error(
            node.place, "bad-value", f"expected one value, found {found}; if it is text, put it in quotes"
        )
    return node.text
