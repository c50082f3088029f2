"""CSS as an e-book may have it. What a browser would pass over makes an EPUB invalid, so it is left out."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

import tinycss2

from .selectors import plain_selectors

# Gives where the e-book holds a file that CSS names, if it does.
Locate: TypeAlias = Callable[[str], str | None]

_FORBIDDEN = ("direction", "unicode-bidi")
_PROPERTY = re.compile(r"-{0,2}[a-z][a-z\d-]*")
_VALUES = ("ident", "number", "percentage", "dimension", "string", "whitespace", "unicode-range")
_TEXTS = ("url", "string")
_UNSOUND = re.compile(r"^[,/*]|[-+,/*]$|\\")  # a sign at either end, or an escape
_COLOUR = re.compile("[0-9a-fA-F]{3,8}")


def clean_sheet(css: str, locate: Locate) -> str:
    """A stylesheet's rules and fonts, less those for pages, prints and other sheets."""
    return "\n".join(_rules(css, locate))


def clean_declarations(css: Any, locate: Locate) -> str:
    """The declarations of a rule or of a `style` attribute."""
    parts = tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True)
    return "; ".join(filter(None, (_declaration(one, locate) for one in parts if one.type == "declaration")))


def _rules(css: Any, locate: Locate) -> Iterator[str]:
    for rule in tinycss2.parse_rule_list(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "error" or not rule.content:
            continue
        prelude = tinycss2.serialize(rule.prelude).strip()
        if rule.type == "qualified-rule":
            selectors = ", ".join(plain_selectors(rule.prelude))
            if selectors and (body := clean_declarations(rule.content, locate)):
                yield f"{selectors} {{ {body} }}"
        elif rule.lower_at_keyword == "font-face":
            if "src:" in (body := clean_declarations(rule.content, locate)):
                yield f"@font-face {{ {body} }}"
        elif rule.lower_at_keyword == "layer" or prelude.lower() in ("screen", "all"):
            yield from _rules(rule.content, locate)


def _declaration(declaration: Any, locate: Locate) -> str | None:
    name, value = declaration.lower_name, (_value(declaration.value, locate) or "").strip()
    if name in _FORBIDDEN or not _PROPERTY.fullmatch(name) or not value or _UNSOUND.search(value):
        return None
    if name == "position" and value.lower() == "fixed":
        return None
    return f"{name}: {value}{' !important' if declaration.important else ''}"


def _value(tokens: Iterable[Any], locate: Locate) -> str | None:
    pieces = [_piece(token, locate) for token in tokens if token.type != "comment"]
    return None if None in pieces else "".join(filter(None, pieces))


def _piece(token: Any, locate: Locate) -> str | None:
    if token.type == "url" or (token.type == "function" and token.lower_name == "url"):
        address = "".join(
            str(one.value) for one in getattr(token, "arguments", [token]) if one.type in _TEXTS
        )
        return (found := locate(address)) and f'url("{found}")'
    if token.type in ("function", "() block"):
        inner = _value(token.arguments if token.type == "function" else token.content, locate)
        return inner and f"{getattr(token, 'lower_name', '')}({inner})"
    is_colour = token.type == "hash" and _COLOUR.fullmatch(token.value)
    is_sign = token.type == "literal" and token.value in (",", "/", "*", "+", "-")
    return str(token.serialize()) if token.type in _VALUES or is_colour or is_sign else None
