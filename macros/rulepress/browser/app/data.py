"""Characters and scenarios as the page holds them: plain JSON, edited by path and read like YAML.

Every single value is a string, as in YAML. `None` is a key with nothing after it. `""` is a control that was
left empty: it keeps its row in the form, and is otherwise as if it were not there.
"""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from rulepress.game.text import fold
from rulepress.load.nodes import Fields, Items, Node, Scalar, as_node, is_blank
from rulepress.load.shapes.scalars import whole_number
from rulepress.problems import Place

Data: TypeAlias = Any
Route: TypeAlias = tuple[str | int, ...]  # the keys and indexes that lead to a part of the data

_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def located_node(data: Data, route: Route = ()) -> Node:
    """The data as YAML nodes whose places are their routes, so that a problem leads back to a control."""
    place = Place(json.dumps(route))
    if isinstance(data, dict):
        kept = ((key, part) for key, part in data.items() if part != "")
        nodes = ((key, located_node(part, (*route, key))) for key, part in kept)
        return Fields(place, {fold(key): (Scalar(node.place, key), node) for key, node in nodes})
    if isinstance(data, list):
        return Items(
            place, [located_node(item, (*route, index)) for index, item in enumerate(data) if item != ""]
        )
    return as_node(data, place)


def located_fields(data: Mapping[str, Data], route: Route = ()) -> Fields:
    """A mapping from the page as YAML fields, each of which has its route for a place."""
    node = located_node(dict(data), route)
    assert isinstance(node, Fields)
    return node


def route_of(place: Place) -> Route | None:
    """The route that a node's place stands for, or `None` for a place in a real file."""
    return tuple(json.loads(place.file)) if place.file.startswith("[") else None


def from_node(node: Node) -> Data:
    """YAML as the page holds it."""
    if isinstance(node, Fields):
        return {key.text: from_node(value) for key, value in node.entries.values()}
    if isinstance(node, Items):
        return list(map(from_node, node.items))
    return None if is_blank(node) else f"{node.text} {node.cut}".strip()


def copied(data: Data) -> Data:
    """A copy that shares nothing. This is much quicker than `deepcopy`."""
    return json.loads(json.dumps(data))


def tidied(data: Data) -> Data:
    """A copy of the data, without what was left empty."""
    if isinstance(data, dict):
        parts = {key: tidied(part) for key, part in data.items()}
        return {key: part for key, part in parts.items() if part != ""}
    return [tidied(item) for item in data if item != ""] if isinstance(data, list) else data


def get(data: Data, route: Route) -> Data:
    """The part at `route`, or `""` if there is nothing there."""
    for step in route:
        if isinstance(step, int):
            data = data[step] if isinstance(data, list) and step < len(data) else ""
        else:
            data = data.get(step, "") if isinstance(data, dict) else ""
    return data


def put(data: Data, route: Route, value: Data) -> Data:
    """Set a part in place, making the lists and mappings that lead to it. Returns the whole."""
    if not route:
        return _UNWRITABLE.sub("", value) if isinstance(value, str) else value
    step, kind = route[0], list if isinstance(route[0], int) else dict
    holder: Data = data if isinstance(data, kind) else kind()
    if isinstance(step, int):
        holder += [""] * (step + 1 - len(holder))
    holder[step] = put(get(holder, (step,)), route[1:], value)
    return holder


def edit(data: Data, verb: str, steps: Sequence[str | int], value: Data = None) -> None:
    """Carry out the action of a form's control."""
    route = tuple(steps)
    present = get(data, route)
    items = present if isinstance(present, list) else []
    match verb:
        case "put" | "type" | "tick":
            put(data, route, value)
        case "merge":
            put(data, route, (present if isinstance(present, dict) else {}) | value)
        case "step":
            put(data, route, _stepped(present, **value))
        case "add" if value != "":
            put(data, route, [*items, value])
        case "discard":
            put(data, route, [item for item in items if item != value])
        case "name" if value.strip():
            put(data, (*route, value.strip()), get(present, (value.strip(),)))
        case "drop" | "untick":
            match get(data, route[:-1]), route[-1]:
                case dict(holder), key:
                    holder.pop(key, None)
                case list(holder), int(index):
                    del holder[index : index + 1]


def _stepped(present: Data, by: int, default: str, low: int | None, high: int | None, may_empty: bool) -> str:
    """A number after a tap on its + or −. One that `may_empty` does so below its lowest value."""
    number = (whole_number(str(present or default)) or 0) + by
    if low is not None and number < low:
        return "" if may_empty and by < 0 else str(low)
    return str(number if high is None else min(number, high))
