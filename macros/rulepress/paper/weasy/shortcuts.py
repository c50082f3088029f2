"""Quicker ways to the same result, where WeasyPrint spends most of its time on a book."""

from collections.abc import Sequence
from typing import Any

import pydyf
from tinycss2 import serialize
from weasyprint.css import ComputedStyle
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.css.tokens import Pending
from weasyprint.images import SVGImage
from weasyprint.layout import preferred

from .boxes import Box

_compute, _solve, _draw_svg = ComputedStyle.__missing__, Pending.solve, SVGImage.draw

_RULED_APART = {"display", "float", "page", "position", *INITIAL_NOT_COMPUTED}
# Each property that is simply inherited or initial, with those that can set it.
_SET_BY = {
    name: {name, *(logical(block="ttb", inline=way) for way in ("ltr", "rtl") if logical)}
    for name in INITIAL_VALUES
    if name not in _RULED_APART and not name.startswith("text_decoration_")
    for logical in [PHYSICAL_FUNCTIONS.get(name)]
}


def style_value(style: Any, name: str) -> Any:
    """Nineteen properties in twenty are set by no rule."""
    if name in _SET_BY and style.parent_style is not None and _SET_BY[name].isdisjoint(style.cascaded):
        value = style[name] = style.parent_style[name] if name in INHERITED else INITIAL_VALUES[name]
        return value
    return _compute(style, name)


def solve(pending: Pending, tokens: Sequence[Any], name: str, base_url: str) -> Any:
    """A declaration with a `var()` is parsed once for each value that it takes, and not for each box."""
    solved, key = vars(pending).setdefault("solved", {}), (serialize(tokens), name, base_url)
    if key not in solved:
        solved[key] = _solve(pending, tokens, name, base_url)
    return solved[key]


def shrink_to_fit(context: Any, box: Box, room: float) -> float:
    """What fits on one line need not be measured word by word."""
    widest: float = preferred.max_content_width(context, box, outer=False)
    if widest <= room:
        return widest
    return float(min(max(preferred.min_content_width(context, box, outer=False), room), widest))


def draw_svg(image: SVGImage, stream: Any, width: float, height: float, style: Any) -> None:
    """A drawing that is only flat shapes, such as a die's pips, is turned into PDF once for each size."""
    drawn, size = vars(image).setdefault("drawn", {}), (round(width, 3), round(height, 3))
    if size not in drawn:
        resources: dict[str, Any] = {kind: {} for kind in stream._resources}
        scratch = stream.clone(resources=resources, tags=None, fonts={}, images={})
        _draw_svg(image, scratch, width, height, style)
        states = resources.pop("ExtGState")  # those for opacity are named `a…` or `A…`, after their value
        is_flat = not (scratch._fonts or any(resources.values())) and all(name[0] in "aA" for name in states)
        drawn[size] = (b"\n".join(map(pydyf._to_bytes, scratch.stream)), states) if is_flat else None
    if drawn[size] is None:
        _draw_svg(image, stream, width, height, style)
        return
    operators, states = drawn[size]
    stream._resources["ExtGState"].update(states)
    with stream.stacked():
        stream.stream.append(operators)
