"""A scenario that has been played, written back as an example block."""

import re
import textwrap
from collections.abc import Container, Iterator, Mapping
from typing import Any

import yaml

from rulepress.game.text import fold
from rulepress.load.nodes import Fields, Items, Node
from rulepress.load.shapes import ShapeContext

from .replay import Replay
from .values import plain, spelt


class _Dumper(yaml.SafeDumper):
    """Writes scalars without quotes, since Rulepress reads them all as text."""

    yaml_implicit_resolvers: dict[object, object] = {}  # noqa: RUF012 (PyYAML's own class attribute)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        """Use block style if a value is blank, which between braces would be written `''`."""
        return super().represent_mapping(
            tag, mapping, False if any(v in ("", None) for v in mapping.values()) else flow_style
        )


_Dumper.add_representer(type(None), lambda dumper, _: dumper.represent_str(""))


def as_data(played: Replay) -> dict[str, Any]:
    """The scenario as YAML data, with the dice that were used written in, and no verdict."""
    used: dict[Node, dict[str, object]] = {}
    for dice, record in played.context.dice_fields:
        faces = played.log.drawn.get(dice, [])
        # Play that stopped early leaves the later dice as they are written.
        if faces != list(dice.faces)[: None if played.finished else len(faces)]:
            used.setdefault(record, {})[dice.field] = list(map(str, faces)) or None
    assert played.example.fields is not None
    data: dict[str, Any] = node_data(played.example.fields, played.context, used)
    return {key: value for key, value in data.items() if fold(key) not in ("expect", "refused")}


def node_data(node: Node, context: ShapeContext, changes: Mapping[Node, Mapping[str, object]]) -> Any:
    """A node as plain data, with keys in place of labels. A record's `changes` replace or drop its fields."""
    if isinstance(node, Items):
        return [node_data(item, context, changes) for item in node.items]
    changed = {key: value for key, value in changes.get(node, {}).items() if value is not None}
    if not isinstance(node, Fields):
        return changed or node.text
    kept = context.relabelled.get(node, node).without(map(fold, changes.get(node, ())))
    return {
        str(key.text): node_data(value, context, changes) for key, value in kept.entries.values()
    } | changed


def as_example_block(played: Replay, only: Container[str] = ()) -> str:
    """A fenced example with every die written in, and under `expect` the outcome, or `only` these paths."""
    text = as_yaml(as_data(played))
    if played.refusal:
        text += as_yaml({"refused": played.refusal.rule})
    else:
        text += "expect:\n" + "".join(
            textwrap.indent(as_yaml({path: value}), "  ")
            for path, value in leaves(plain(played.outcome))
            if value not in ([], "") and (not only or path in only)
        )
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}example\n{text}{fence}"


def as_yaml(data: object) -> str:
    """Plain data as a person would write it: the innermost lists and mappings each on a line."""
    flat = isinstance(data, Mapping) and not any(isinstance(part, list | dict) for part in data.values())
    flow = False if flat else None
    return yaml.dump(
        data, Dumper=_Dumper, default_flow_style=flow, sort_keys=False, allow_unicode=True, width=10**6
    )


def leaves(value: object, path: str = "") -> Iterator[tuple[str, object]]:
    """Each dotted path of a plain outcome that ends in one value or a list of them, as `expect` spells it."""
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        value = {str(number): item for number, item in enumerate(value, 1)}
    if isinstance(value, dict):
        for key, part in value.items():
            yield from leaves(part, f"{path}.{key}" if path else key)
    else:
        yield path, list(map(spelt, value)) if isinstance(value, list) else spelt(value)
