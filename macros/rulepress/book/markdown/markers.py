"""Lines that only mark a place: the `:::` around a rule or a box, a page break, and a block's `^id`.

The `:::` are paired after parsing, so a fence between them hides none.
"""

import re
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

RuleKind = Literal["rule", "ruling"]

RULE_KINDS: dict[str, RuleKind] = {"rule": "rule", "regle": "rule", "ruling": "ruling", "arbitrage": "ruling"}
# A shorter id may well be a power, as in `r ^2`.
SURE_BLOCK_ID = re.compile(r"\^(?!\d{1,5}$)[A-Za-z0-9][A-Za-z0-9-]{2,}")

_PAGE_BREAKS = ("\\newpage", "\\page", "\\pagebreak")


def markers_plugin(parser: MarkdownIt) -> None:
    """Teach the parser the lines that only mark a place."""
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "marker", _marker, {"alt": interrupts})


def line_text(state: StateBlock, line: int) -> str:
    """A line of the block that is being parsed, with no space at either end."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def _marker(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    text = line_text(state, line)
    kind = _kind(text)
    if not kind or state.is_code_block(line):
        return False
    if not silent:
        token = state.push(kind, "", 0)
        token.info = text.lstrip(":").strip()
        token.map = [line, line + 1]
        state.line = line + 1
    return True


def _kind(text: str) -> str | None:
    if text.startswith(":::"):
        return "rule_marker"
    if text in _PAGE_BREAKS:
        return "page_break"
    return "block_id" if SURE_BLOCK_ID.fullmatch(text) else None
