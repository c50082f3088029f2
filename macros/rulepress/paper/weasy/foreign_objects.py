"""Draw the HTML in an SVG's `foreignObject`, where diagram editors put their labels. WeasyPrint skips it."""

from collections.abc import Iterator
from copy import deepcopy
from html import escape
from typing import Any
from xml.etree.ElementTree import Element, tostring

from weasyprint import HTML
from weasyprint.svg import Node

_SVG = "{http://www.w3.org/2000/svg}"
_INHERITED = ("color", "font-family", "font-style", "font-weight")

_all_children = Node.__iter__


def children(node: Node) -> Iterator[Node]:
    """The children of an SVG node; of the alternatives in a `switch`, only the first that can be drawn."""
    if node.tag != "switch":
        return _all_children(node)  # type: ignore[no-any-return]
    drawable = (
        child
        for child in _all_children(node)
        if child.tag not in ("title", "desc")
        and (child.tag == "foreignObject" or not child.get("requiredExtensions"))
    )
    return iter(list(drawable)[:1])


def draw(svg: Any, node: Node, font_size: float) -> None:
    """Lay the node's HTML out as a small document, and paint that in its place."""
    left, top = svg.point(node.get("x"), node.get("y"), font_size)
    width, height = svg.point(node.get("width"), node.get("height"), font_size)
    if width <= 0 or height <= 0:
        return
    inherited = "".join(f"{name}:{node.get(name)};" for name in _INHERITED if node.get(name))
    root = svg.tree._etree_node
    styles = "".join(
        tostring(_as_html(style), "unicode", method="html") for style in root.iter(f"{_SVG}style")
    )
    content = _as_html(node._etree_node)
    content.tag, content.attrib = (
        "div",
        {"style": f"width:{width}px;height:{height}px;font-size:{font_size}px"},
    )
    # The page is long enough for a label that spills out of its box, as it may in a browser.
    page = f"<style>@page {{ size: {width}px {height + 1000}px; margin: 0 }} body {{ margin: 0 }}</style>"
    inside = _with_ancestry(node, tostring(content, "unicode", method="html"))
    body = f'<body style="{escape(inherited)}">{inside}'
    label = HTML(string=styles + page + body, base_url=svg.base_url, url_fetcher=svg.url_fetcher)
    # To a PDF's tags, the whole picture is one figure.
    tags, svg.stream._tags = svg.stream._tags, None
    with svg.stream.stacked():
        svg.stream.transform(e=left, f=top)
        label.render(svg.context.font_config).pages[0].paint(svg.stream)
    svg.stream._tags = tags


def _as_html(element: Element) -> Element:
    """A copy of the element without XML namespaces."""
    twin = deepcopy(element)
    twin.tail = None
    for inner in twin.iter():
        inner.tag = str(inner.tag).rpartition("}")[2]
    return twin


def _with_ancestry(node: Node, html: str) -> str:
    """Wrap the HTML in the ids and classes of the node's ancestors, which the picture's styles may name."""
    for wrapper in (node._wrapper, *reversed(node._wrapper.ancestors)):
        names = (f'{name}="{escape(wrapper.etree_element.get(name, ""))}"' for name in ("id", "class"))
        html = f"<div {' '.join(names)}>{html}</div>"
    return html
