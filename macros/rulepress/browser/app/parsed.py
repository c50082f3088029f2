"""YAML that the build has parsed, as JSON. A page is spared the parsing, and is sent no comment."""

from typing import Any, TypeAlias

from rulepress.load.nodes import Fields, Items, Node, Scalar
from rulepress.problems import Place

# A node's line, then its items, its entries, or its text and how that was written.
Parsed: TypeAlias = list[Any]


def dump_node(node: Node) -> Parsed:
    """A parsed piece of YAML as plain lists for JSON, with its lines and without its comments."""
    line = node.place.line
    if isinstance(node, Items):
        return [line, list(map(dump_node, node.items))]
    if isinstance(node, Fields):
        return [line, {name: list(map(dump_node, entry)) for name, entry in node.entries.items()}]
    return [line, node.text, node.plain, node.after_bare_comma]


def load_node(parsed: Parsed, file: str) -> Any:
    """The node that was dumped, as if it were read from `file`."""
    place, content = Place(file, parsed[0]), parsed[1]
    if isinstance(content, list):
        return Items(place, [load_node(item, file) for item in content])
    if isinstance(content, dict):
        entries = {
            name: (load_node(key, file), load_node(value, file)) for name, (key, value) in content.items()
        }
        return Fields(place, entries)
    return Scalar(place, content, parsed[2], after_bare_comma=parsed[3])
