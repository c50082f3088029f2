"""The few elements that forms are built from. An action is JSON that the page's script sends back."""

import json
from collections.abc import Sequence
from typing import TypeAlias

from markupsafe import Markup, escape

from .data import Route

Action: TypeAlias = Sequence[object]


def tag(name: str, /, *content: object, **attributes: object) -> Markup:
    """An HTML element. `data_do` gives `data-do`, `class_` gives `class`, and a list gives JSON."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(_spelt(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    inside = "" if name == "input" else f"{''.join(map(escape, content))}</{name}>"
    return Markup(f"<{name}{written}>{inside}")


def _spelt(value: object) -> object:
    if isinstance(value, list | tuple):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return "" if value is True else value


def button(
    label: object, action: Action, css_class: str = "", name: str | None = None, *, repeats: bool = False
) -> Markup:
    """A button that a screen reader may call `name`. Unless it `repeats`, a double tap counts once."""
    return tag(
        "button",
        label,
        type="button",
        class_=f"rp-button {css_class}".strip(),
        data_do=action,
        data_repeats=repeats,
        aria_label=name,
    )


def radio(label: object, group: Route, checked: bool, action: Action, dim: bool = False) -> Markup:
    """One choice of a `group`, drawn as a chip. Picking it does `action`."""
    name = ".".join(map(str, group))
    control = tag("input", type="radio", name=name, checked=checked, data_do=action)
    return tag("label", control, tag("span", label), class_="rp-chip rp-dim" if dim else "rp-chip")


def checkbox(label: object, checked: bool, action: Action, undo: Action, fixed: bool = False) -> Markup:
    """A tick box drawn as a chip. Ticking it does `action`, and clearing it does `undo`."""
    control = tag("input", type="checkbox", checked=checked, disabled=fixed, data_do=action, data_undo=undo)
    return tag("label", control, tag("span", label), class_="rp-chip")


def chips(*each: object) -> Markup:
    """A row of chips, which wraps."""
    return tag("div", *each, class_="rp-chips")
