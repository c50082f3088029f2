"""The `:::` lines around a rule. They are paired after parsing, so a fence between them hides none."""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock


def rule_marker_plugin(parser: MarkdownIt) -> None:
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "rule_marker", _rule_marker, {"alt": interrupts})


def _rule_marker(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    start = state.bMarks[line] + state.tShift[line]
    if not state.src.startswith(":::", start) or state.is_code_block(line):
        return False
    if not silent:
        token = state.push("rule_marker", "", 0)
        token.info = state.src[start : state.eMarks[line]].lstrip(":").strip()
        token.map = [line, line + 1]
        state.line = line + 1
    return True
