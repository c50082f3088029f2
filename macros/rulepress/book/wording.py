"""The words of a page as its reader gets them, whatever their wrapping, emphasis and comments."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from html import unescape
from typing import TypeAlias

from markdown_it.token import Token

from rulepress.game_html.style_elements import without_code

from .finds import finds_of
from .prose import Macro

# Gives the words that stand for a macro.
FillMacro: TypeAlias = Callable[[Macro], str]

_TAG = re.compile(r"<[^<>]*>")


def passages(tokens: Sequence[Token], fill: FillMacro) -> list[str]:
    """Each paragraph, heading or row of a table on one line. Rules and examples are left out."""
    return [words for text in _blocks(tokens, fill) if (words := " ".join(text.split()))]


def _blocks(tokens: Iterable[Token], fill: FillMacro) -> Iterator[str]:
    row: list[str] | None = None
    for token in tokens:
        if token.type == "tr_open":
            row = []
        elif token.type == "tr_close":
            yield " · ".join(filter(None, row or ()))
            row = None
        elif token.type == "inline" and row is not None:
            row.append(inline_words(token, fill))
        elif token.type == "inline":
            yield inline_words(token, fill)
        elif token.type == "html_block":
            yield unescape(_TAG.sub(" ", without_code(token.content)))
        elif token.type in ("fence", "code_block") and "example" not in token.meta:
            yield token.content


def inline_words(token: Token, fill: FillMacro) -> str:
    """The words of a line, or of one token of it."""
    if token.type in ("inline", "image"):
        return "".join(inline_words(child, fill) for child in token.children or ())
    if token.type == "macro":
        return fill(finds_of(token)["macro"]) if "macro" in token.meta else ""
    if token.type.endswith("break") or token.content.lower().startswith("<br"):
        return " "
    return "" if token.type == "html_inline" else token.content
