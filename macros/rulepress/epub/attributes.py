"""The attributes that an element keeps in an e-book."""

import re
from collections.abc import Mapping

_ANY = re.compile(r".*\S.*", re.DOTALL)
_NUMBER = re.compile(r"-?[0-9]{1,9}")
_SPAN = re.compile(r"[1-9][0-9]{0,2}")
_SIZE = re.compile(r"([0-9]+(?:\.[0-9]+)?)(%|px)?")

_EVERYWHERE = {
    "id": _ANY,
    "class": _ANY,
    "title": _ANY,
    "lang": re.compile(r"[a-zA-Z]{2,3}(?:-[a-zA-Z0-9]{2,8})*"),
    "dir": re.compile("ltr|rtl|auto"),
    "aria-label": _ANY,
    "aria-hidden": re.compile("true"),
}
_CELL = {"colspan": _SPAN, "rowspan": _SPAN}
_ROLE = {"role": re.compile("img|figure|group")}
_OWN = {
    "a": {"href": _ANY},
    "ol": {"start": _NUMBER, "type": re.compile("[1aAiI]")},
    "li": {"value": _NUMBER},
    "td": _CELL,
    "th": _CELL | {"scope": re.compile("row|col")},
    "span": _ROLE,
    "div": _ROLE,
}
_FLAGS = {"hidden": None, "reversed": "ol"}  # and the one element that takes each, if not all do
_AS_STYLES = {"color": "color", "bgcolor": "background-color", "valign": "vertical-align"}


def kept_attributes(tag: str, given: Mapping[str, str]) -> dict[str, str]:
    """Those that `tag` may have, with values that it may have."""
    allowed = _EVERYWHERE | _OWN.get(tag, {})
    kept = {
        name: value for name, value in given.items() if name in allowed and allowed[name].fullmatch(value)
    }
    return kept | {name: name for name, only in _FLAGS.items() if name in given and only in (None, tag)}


def given_style(tag: str, given: Mapping[str, str]) -> str:
    """An element's `style`, after what its older attributes ask for."""
    styles = [f"{style}:{given[name]}" for name, style in _AS_STYLES.items() if name in given]
    if (side := given.get("align", "").lower()) in ("left", "right", "center"):
        styles.append(f"{'float' if tag == 'img' else 'text-align'}:{side}")
    if tag == "img":
        sizes = ((name, _SIZE.fullmatch(given.get(name, ""))) for name in ("width", "height"))
        styles += [f"{name}:{size[1]}{size[2] or 'px'}" for name, size in sizes if size][:1]
    return ";".join(filter(None, [*styles, given.get("style")]))
