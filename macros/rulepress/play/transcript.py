"""A scenario that has been played, written back as an example block."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from rulepress.game.text import fold
from rulepress.load.nodes import Fields, Items, Node

from .replay import Replay
from .values import plain, spelt


class _Dumper(yaml.SafeDumper):
    """Rulepress reads every scalar as text, so none needs quotes just for looking like a number."""

    yaml_implicit_resolvers: dict[object, object] = {}  # noqa: RUF012 (PyYAML's own class attribute)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        """Between braces a blank value would be written `''`, which is text."""
        return super().represent_mapping(tag, mapping, False if "" in mapping.values() else flow_style)


def as_example_block(played: Replay) -> str:
    rolled: dict[Node, dict[str, object]] = {}
    for dice, record in played.context.dice_fields:
        if len(faces := played.log.drawn.get(dice, [])) > len(dice.faces):
            rolled.setdefault(record, {})[dice.field] = list(map(str, faces))

    def as_data(node: Node) -> object:
        if isinstance(node, Items):
            return list(map(as_data, node.items))
        if not isinstance(node, Fields):
            return rolled.get(node, node.text)
        dice = rolled.get(node, {})
        kept = node.without(
            map(fold, [*dice, *(["expect", "refused"] if node is played.example.fields else [])])
        )
        return {str(key.text): as_data(value) for key, value in kept.entries.values()} | dice

    assert played.example.fields is not None
    text = _dump(as_data(played.example.fields), flow=None)
    if played.refusal:
        text += _dump({"refused": played.refusal.rule}, flow=False)
    else:
        text += "expect:\n" + "".join(
            textwrap.indent(_dump({path: value}, flow=None), "  ")
            for path, value in _leaves(plain(played.outcome), "")
        )
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}example\n{text}{fence}"


def _dump(data: object, flow: bool | None) -> str:
    if (
        isinstance(data, Mapping)
        and flow is None
        and not any(isinstance(v, list | dict) for v in data.values())
    ):
        flow = False
    return yaml.dump(
        data, Dumper=_Dumper, default_flow_style=flow, sort_keys=False, allow_unicode=True, width=10**6
    )


def _leaves(value: object, path: str) -> Iterator[tuple[str, object]]:
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        value = {str(number): item for number, item in enumerate(value, 1)}
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _leaves(part, f"{path}.{key}" if path else key)
    elif value != [] and value != "":
        yield path, list(map(spelt, value)) if isinstance(value, list) else spelt(value)
