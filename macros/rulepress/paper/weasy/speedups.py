"""Quicker ways to the same result, where WeasyPrint spends much of its time on a book.

Each saves at least a twentieth of the time, and a test holds it equal to what it replaces.
"""

from typing import Any

import pydyf
from weasyprint.css import ComputedStyle
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.images import SVGImage

_compute, _draw_svg = ComputedStyle.__missing__, SVGImage.draw

_SPECIAL = {"display", "float", "page", "position", *INITIAL_NOT_COMPUTED}
# Each property that is simply inherited or initial, with those that can set it.
_SET_BY = {
    name: {name, *(logical(block="ttb", inline=way) for way in ("ltr", "rtl") if logical)}
    for name in INITIAL_VALUES
    if name not in _SPECIAL and not name.startswith("text_decoration_")
    for logical in [PHYSICAL_FUNCTIONS.get(name)]
}


def style_value(style: Any, name: str) -> Any:
    """The value of a CSS property. Most are set by no rule, and are simply inherited or initial."""
    if name in _SET_BY and style.parent_style is not None and _SET_BY[name].isdisjoint(style.cascaded):
        value = style[name] = style.parent_style[name] if name in INHERITED else INITIAL_VALUES[name]
        return value
    return _compute(style, name)


def draw_svg(image: SVGImage, stream: Any, width: float, height: float, style: Any) -> None:
    """Draw an SVG. One of flat shapes, such as a die's pips, is turned into PDF only once for each size."""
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
