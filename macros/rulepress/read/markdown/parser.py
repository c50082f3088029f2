"""CommonMark with tables, footnotes and admonitions, plus rules, claims and macros."""

import re
from functools import cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from ..nodes import MAX_DEPTH
from ..problems import Place, error
from .inline import inline_plugin
from .rule_marker import rule_marker_plugin

_CONTAINERS = ("blockquote", "list_item", "admonition", "footnote_reference")
_STRAY_SPACE = re.compile("[\u00a0\u202f] *+$", re.MULTILINE)
_QUOTED = re.compile("[“„«]([^“”«»]*)[”“»]")


def parse_markdown(text: str, start: Place) -> list[Token]:
    if _STRAY_SPACE.search(text):  # it would keep a fence from closing, or a line from being blank
        text = "\n".join(line.rstrip() if _STRAY_SPACE.search(line) else line for line in text.split("\n"))
    return markdown().parse(text if text.endswith("\n") else text + "\n", {"start": start})


@cache
def markdown() -> MarkdownIt:
    # Past maxNesting the parser drops text in silence, so our limit comes first. A list is two levels.
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_DEPTH + 10}).enable("table")
    parser.use(front_matter_plugin).use(admon_plugin).use(footnote_plugin, inline=False)
    parser.use(rule_marker_plugin).use(inline_plugin)
    parser.block.ruler.before("front_matter", "depth", _limit_depth)
    parser.core.ruler.after("block", "admonition_quotes", _unquote_titles)
    return parser


def _unquote_titles(state: StateCore) -> None:
    """The admonition plugin knows only straight quotes."""
    for opener, title in pairwise(state.tokens):
        if opener.type == "admonition_title_open" and (inside := _QUOTED.fullmatch(title.content)):
            title.content = inside[1].strip()


def _limit_depth(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if state.level > MAX_DEPTH and _depth(state) > MAX_DEPTH:
        place = state.env["start"].down(line)
        raise error(
            place, f"this page is over the limit of nesting {MAX_DEPTH} deep; flatten its lists and quotes"
        )
    return False


def _depth(state: StateBlock) -> int:
    depth, level = 0, state.level
    for token in reversed(state.tokens):
        if token.nesting == 1 and token.level < level:
            level = token.level
            depth += token.type.startswith(_CONTAINERS)
        if level == 0:
            break
    return depth
