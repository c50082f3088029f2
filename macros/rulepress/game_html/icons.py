"""Icons as SVG, since fonts cannot be relied on for symbols."""
# ruff: noqa: E501 (a path cannot be broken)

from base64 import b64encode
from functools import cache
from pathlib import Path

from markupsafe import Markup

from rulepress.game.text import suggest

from .markup import svg

_STROKES = {
    "burst": "M12 1.5l2.2 5.7 5.3-2.8-2.2 5.4 5.2 2.2-5.4 2 2.5 5.6-5.5-2.6L12 22.5l-2.1-5.5-5.5 2.6L6.9 14 1.5 12l5.2-2.2L4.5 4.4l5.3 2.8z",
    "shield": "M12 2.5l8 3v6c0 5-3.5 8.5-8 10.5-4.5-2-8-5.5-8-10.5v-6zM12 2.5v19",
    "link": "M10 14a4.5 4.5 0 006.5 0l3.5-3.5a4.5 4.5 0 00-6.5-6.5l-1.5 1.5M14 10a4.5 4.5 0 00-6.5 0L4 13.5a4.5 4.5 0 006.5 6.5l1.5-1.5",
    "star": "M12 2.5l3 6.5 7 .8-5.2 4.7 1.5 7-6.3-3.6-6.3 3.6 1.5-7L2 9.8 9 9z",
    "bolt": "M14 2L4.5 13.5H11L10 22l9.5-11.5H13z",
    "heart": "M12 21C6 16.5 2.5 13 2.5 8.8 2.5 3.5 9.5 2 12 7.5 14.5 2 21.5 3.5 21.5 8.8 21.5 13 18 16.5 12 21z",
    "eye": "M1.5 12C7 3.5 17 3.5 22.5 12 17 20.5 7 20.5 1.5 12zM9 12a3 3 0 106 0 3 3 0 10-6 0",
    "cross": "M5 5l14 14M19 5L5 19",
    "again": "M20 12a8 8 0 11-3-6.2L20 8.5M20.5 3v6h-6",
    "check": "M4 13l5.5 5.5L20 6",
    "plus": "M12 4v16M4 12h16",
    "equal": "M4 8.5h16M4 15.5h16",
    "up": "M4 16l8-8 8 8",
    "down": "M4 8l8 8 8-8",
    "right": "M3 12h17M14 5.5l6.5 6.5-6.5 6.5",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "raise": "M12 21V4M5 10.5l7-7 7 7",
    "pencil": "M3.5 20.5l1.5-6L16.5 3 21 7.5 9.5 19z",
    "aside": "M4 5v14h16V5",
    "then": "M4 3v7a5 5 0 005 5h11M15 9.5l5.5 5.5-5.5 5.5",
    "hash": "M10 3L7.5 21M16.5 3L14 21M4 8.5h17M3 15.5h17",
    "book": "M12 6C9.5 4 6 3.5 2.5 4v14.5C6 18 9.5 18.5 12 20.5 14.5 18.5 18 18 21.5 18.5V4C18 3.5 14.5 4 12 6zv14",
    "die": "M6 3h12a3 3 0 013 3v12a3 3 0 01-3 3H6a3 3 0 01-3-3V6a3 3 0 013-3zM8 16h.1M12 12h.1M16 8h.1",
    "lens": "M3 10a7 7 0 1014 0 7 7 0 10-14 0M15 15l6.5 6.5",
}


@cache
def icon(name: str, width: float, ink: str) -> Markup:
    """One of the toolkit's icons as SVG, in lines of this `width`."""
    if name not in _STROKES:
        raise ValueError(f"unknown icon `{name}`; {suggest(name, _STROKES)}, or add icons/{name}.svg")
    return svg("rp-icon", f'<path d="{_STROKES[name]}"/>', ink, width)


def own_icon(file: Path) -> Markup:
    """One of a game's own icons, as an image, so that its scripts and styles cannot reach the page."""
    data = b64encode(file.read_bytes()).decode()
    return Markup(f'<img class="rp-icon" src="data:image/svg+xml;base64,{data}" alt="">')
