"""A shape reads a YAML node as one Python type. This is their protocol, and their shared context."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from rulepress.game import Card, Character, Key
from rulepress.game.fields import Face, Written
from rulepress.game.text import fold
from rulepress.problems import Place, error, quoted

from ..nodes import Fields, Node, Scalar

Schema: TypeAlias = dict[str, object]
Value = TypeVar("Value")


class DiceField(NamedTuple):
    """A field of dice or cards, and the YAML of the record that it belongs to."""

    dice: Written[Any]
    record: Node  # as it is written, so perhaps blank


@dataclass
class ShapeContext:
    """What shapes need to read one piece of YAML, and what they note while reading it."""

    dice: Mapping[str, Sequence[Face]] = field(default_factory=dict)
    character_files: Mapping[str, Fields] = field(default_factory=dict)
    unreadable_characters: Collection[str] = ()
    languages: Collection[str] = ()  # the game's, folded
    labels: Mapping[str, Collection[str]] = field(default_factory=dict)  # the keys of each label, all folded
    decks: Mapping[str, Sequence[Card]] = field(default_factory=dict)
    rows: Mapping[type, Sequence[Any]] = field(default_factory=dict)  # of each table, by their dataclass
    open_character: Callable[[Scalar], Fields] | None = None  # for a cast that may name files by their path

    cast: dict[Key, Character] = field(default_factory=dict)
    stems: dict[Key, str] = field(default_factory=dict)  # of the cast that come from `characters/`
    keys: dict[str, str] | None = None  # the cast's keys, by folded spelling
    dice_fields: list[DiceField] = field(default_factory=list)
    relabelled: dict[Node, Fields] = field(default_factory=dict)  # what used labels, with keys in their place
    # The value is kept beside its node so that its id is not reused.
    _origins: dict[int, tuple[object, Node]] = field(default_factory=dict)

    def note(self, value: Value, node: Node) -> Value:
        """Remember which node a value was read from, so that a problem can name its line."""
        self._origins[id(value)] = value, node
        return value

    def labelled(self, label: Scalar, among: Collection[str], prefix: str = "") -> str | None:
        """Which of these folded keys has this label, under its own name or as `PREFIX-KEY`."""
        named = self.labels.get(fold(label.text), ())
        keys = [key for key in among if key in named or f"{fold(prefix)}-{key}" in named]
        if len(keys) > 1:
            cause = f"{quoted(label.text)} is the label of both `{keys[0]}` and `{keys[1]}`"
            raise error(label.place, "ambiguous", f"{cause}; write one of those")
        return keys[0] if keys else None

    def node_of(self, value: object) -> Node | None:
        """The YAML that a value was read from."""
        return self._origins.get(id(value), (None, None))[1]

    def locate(self, value: object, field: str | None) -> Place | None:
        """Where a value that was read here, or one of its fields, is written."""
        node = self.node_of(value)
        if field and isinstance(node, Fields):
            return node.place_of(field.rstrip("_"))
        return node.place if node else None


@dataclass(frozen=True, eq=False)
class ReadBy:
    """Marks a field of a dataclass that the toolkit makes, with the shape that reads it."""

    shape: "Shape"


class Shape(Protocol):
    """Reads YAML as one type, and describes that type as a JSON Schema."""

    def read(self, node: Node, name: str, context: ShapeContext) -> Any:
        """The value of `node`, which messages call `name`; or an `InputError` with all its faults."""

    def schema(self, context: ShapeContext) -> Schema: ...
