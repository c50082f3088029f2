"""HTML tags that carry the attributes which an author gave in braces."""

import re
from collections.abc import Mapping

from markupsafe import escape

_LENGTH = re.compile(r"\d+(?:\.\d+)?(%|px|r?em|mm|cm|in|pt)?")


_STYLED = re.compile(r"<(/?)(table|aside)(?=[\s>])([^<>]*)>", re.IGNORECASE)
_CLASS = re.compile(r"""\sclass\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""", re.IGNORECASE)


def in_house_style(html: str) -> str:
    """An author's raw HTML, with its tables and asides given the classes of our own tables and boxes."""

    def styled(tag: re.Match[str]) -> str:
        is_table = tag[2].lower() == "table"
        if tag[1]:
            return f"{tag[0]}</div>" if is_table else tag[0]
        own = " ".join("".join(names) for names in _CLASS.findall(tag[3])).replace('"', "&quot;")
        classes = f"{'rp-table' if is_table else 'admonition'} {own}".strip()
        wrapper = '<div class="rp-scroll" tabindex="0">' if is_table else ""
        return f'{wrapper}<{tag[2]} class="{classes}"{_CLASS.sub("", tag[3])}>'

    return _STYLED.sub(styled, html)


def attributes(given: Mapping[str, object]) -> str:
    """HTML attributes, escaped. Those that are `None` are left out."""
    return "".join(f' {name}="{escape(value)}"' for name, value in given.items() if value is not None)


def image_tag(address: str | None, description: str, given: Mapping[str, object]) -> str:
    """An `<img>` that keeps its proportions. Its size is in CSS, which the site and paper read alike."""
    rest = {name: str(value) for name, value in given.items() if name not in ("src", "alt")}
    sizes = {side: _LENGTH.fullmatch(rest.pop(side, "")) for side in ("width", "height")}
    for side, size in sizes.items():
        if size:
            rest["style"] = f"{side}:{size[0]}{'' if size[1] else 'px'};{rest.get('style', '')}"
            break
    if rest.get("align") in ("left", "right"):
        rest["class"] = f"{rest.pop('align')} {rest.get('class', '')}".strip()
    return f"<img{attributes({'src': address or '', 'alt': given.get('alt') or description, **rest})}>"
