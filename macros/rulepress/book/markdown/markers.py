"""Lines that only mark a place: the `:::` around a rule, and a page break.

A rule's markers are paired after parsing, so a fence between them hides none.
"""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

_PAGE_BREAKS = ("\\newpage", "\\page", "\\pagebreak")


def markers_plugin(parser: MarkdownIt) -> None:
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "marker", _marker, {"alt": interrupts})


def _marker(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()
    if not (text.startswith(":::") or text in _PAGE_BREAKS) or state.is_code_block(line):
        return False
    if not silent:
        token = state.push("page_break" if text in _PAGE_BREAKS else "rule_marker", "", 0)
        token.info = text.lstrip(":").strip()
        token.map = [line, line + 1]
        state.line = line + 1
    return True
