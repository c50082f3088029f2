"""What all shapes share."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from rulepress.game import Character, Key
from rulepress.game.fields import Face, Written

from ..nodes import Fields, Node
from ..problems import Place, Problem

Schema: TypeAlias = dict[str, object]
Value = TypeVar("Value")


class DiceField(NamedTuple):
    dice: Written[Any]
    record: Node  # as it is written, so perhaps blank


@dataclass
class ShapeContext:
    """What shapes need to read one piece of YAML, and what they note while reading it."""

    dice: Mapping[str, Sequence[Face]] = field(default_factory=dict)
    character_files: Mapping[str, Fields] = field(default_factory=dict)
    unreadable_characters: Collection[str] = ()
    languages: Collection[str] = ()  # the game's, folded
    labels: Mapping[str, str] = field(default_factory=dict)  # the key that each folded label stands for
    cast: dict[Key, Character] = field(default_factory=dict)
    keys: dict[str, str] | None = None  # the cast's keys, by folded spelling
    dice_fields: list[DiceField] = field(default_factory=list)
    # If a list, impossible faces are noted here and do not stop the reading: play may never reach them.
    bad_faces: list[Problem] | None = None
    # The value is kept beside its node so that its id is not reused.
    _origins: dict[int, tuple[object, Node]] = field(default_factory=dict)

    def note(self, value: Value, node: Node) -> Value:
        self._origins[id(value)] = value, node
        return value

    def locate(self, value: object, field: str | None) -> Place | None:
        """Where a value that was read here, or one of its fields, is written."""
        _, node = self._origins.get(id(value), (None, None))
        if field and isinstance(node, Fields):
            return node.place_of(field.rstrip("_"))
        return node.place if node else None


class Shape(Protocol):
    def read(self, node: Node, name: str, context: ShapeContext) -> Any:
        """The value of `node`, which messages call `name`; or a `InputError` with all that is wrong in it."""

    def schema(self, context: ShapeContext) -> Schema: ...
