"""`!!! note`, made more lenient than its plugin is."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from mdit_py_plugins.admon import admon_plugin

_QUOTED = re.compile("[“„«]([^“”«»]*)[“”»]")


def admonition_plugin(parser: MarkdownIt) -> None:
    parser.use(admon_plugin)
    parser.block.ruler.before("admonition", "admonition_gaps", _indent_blank_lines)
    parser.core.ruler.after("block", "admonition_quotes", _unquote_titles)


def _indent_blank_lines(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """The plugin ends an admonition at two blank lines, even in the middle of an example."""
    if state.src.startswith(("!!! ", "??? ", "???+ "), state.bMarks[line] + state.tShift[line]):
        indent = state.sCount[line] + 4
        for inner in range(line + 1, end):
            if state.isEmpty(inner):
                state.sCount[inner] = max(state.sCount[inner], indent)
            elif state.sCount[inner] < indent:
                break
    return False


def _unquote_titles(state: StateCore) -> None:
    """The plugin knows only straight quotes."""
    for opener, title in pairwise(state.tokens):
        if opener.type == "admonition_title_open" and (inside := _QUOTED.fullmatch(title.content)):
            title.content = inside[1].strip()
