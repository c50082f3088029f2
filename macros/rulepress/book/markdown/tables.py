"""Tables. The parser drops the cells that a row has too many of; here they stay, in its last."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.token import Token

from .comments import is_comment

_MAY_HOLD_A_BAR = re.compile(r"\[\[[^\[\]]*\]\]|\{\{[^{}]*\}\}|`[^`]*`")
_BAR = re.compile(r"(?<!\\)\|")


def tables_plugin(parser: MarkdownIt) -> None:
    """Teach the parser tables that lose no cell."""
    parser.enable("table")
    parser.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})


def _table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    first = len(state.tokens)
    if not table(state, line, end, silent):
        return False
    kept: list[Token] = []
    row_start = 0
    for token in state.tokens[first:]:
        kept.append(token)
        if token.type == "tr_open":
            row_start, line = len(kept) - 1, token.map[0] if token.map else line
        elif token.type == "tr_close":
            source = getLine(state, line).strip()
            _refill([cell for cell in kept[row_start:] if cell.type == "inline"], source)
            if is_comment(source):
                del kept[row_start:]
        elif token.type == "thead_close" and not any(cell.content for cell in kept):
            del kept[1:]  # Markdown has no other way to write a table with no header
    state.tokens[first:] = kept
    return True


def _refill(cells: list[Token], source: str) -> None:
    if len(_split(source)) <= len(cells) and "[[" not in source:
        return
    texts = _split(_MAY_HOLD_A_BAR.sub(lambda whole: _BAR.sub(r"\\|", whole[0]), source))
    texts += [""] * (len(cells) - len(texts))
    texts[len(cells) - 1 :] = [" | ".join(filter(None, texts[len(cells) - 1 :]))]
    for cell, text in zip(cells, texts, strict=True):
        cell.content = text


def _split(row: str) -> list[str]:
    texts = [text.strip() for text in escapedSplit(row.removeprefix("|"))]
    return texts if texts[-1] else texts[:-1]
