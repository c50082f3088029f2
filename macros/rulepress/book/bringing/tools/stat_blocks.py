"""The fences of YAML that Obsidian's plugin Fantasy Statblocks draws."""

import re
from collections.abc import Iterator

from ..text import comments_and_fences
from ..values import Values, yaml_values

_FENCE = re.compile(r"^(`{3,})statblock *\n(.*?)^\1 *$", re.MULTILINE | re.DOTALL)
_ONLY_DRAWING = {
    "name",
    "layout",
    "columns",
    "columnwidth",
    "columnheight",
    "forcecolumns",
    "dice",
    "bestiary",
}
_NAMES_ANOTHER = ("monster", "creature", "extends")


def with_stat_blocks_as_boxes(text: str) -> str:
    """Write each stat block out. One that starts from a creature of the plugin's own is left for `check`."""

    def box(fence: re.Match[str]) -> str:
        values = yaml_values(fence[2])
        is_hidden = any(
            comment.start < fence.start() < comment.end for comment in comments_and_fences(text)[0]
        )
        if is_hidden or not values["name"].text or values.first(*_NAMES_ANOTHER):
            return fence[0]
        shown = [(key, value) for key, value in values.items() if value and key.lower() not in _ONLY_DRAWING]
        short = " · ".join(f"**{_label(key)}** {_line(value)}" for key, value in shown if _is_short(value))
        long = (
            paragraph
            for key, value in shown
            if not _is_short(value)
            for paragraph in (f"**{_label(key)}**", "\n".join(_items(value, "")))
        )
        return "\n\n".join([f"::: statblock {values['name'].text}", *filter(None, [short, *long]), ":::"])

    return _FENCE.sub(box, text)


def _label(key: str) -> str:
    return key.upper() if len(key) < 3 else re.sub("_|(?<=[a-z])(?=[A-Z])", " ", key).capitalize()


def _is_short(value: Values) -> bool:
    return not any(item["name"] or item["desc"] for item in value)


def _line(value: Values) -> str:
    if value.text or not value:
        return " ".join(value.text.split())
    return ", ".join([f"{key} {_line(inner)}" for key, inner in value.items()] or map(_line, value))


def _items(traits: Values, indent: str) -> Iterator[str]:
    for trait in traits:
        name = f"***{_line(trait['name'])}.*** " if trait["name"] else ""
        yield f"{indent}- {name}{_line(trait['desc'] if trait.items() else trait)}"
        for key, more in trait.items():
            if more and key not in ("name", "desc"):
                inner = f"{indent}  "
                yield from (
                    [f"{inner}- {_label(key)}: {_line(more)}"] if _is_short(more) else _items(more, inner)
                )
