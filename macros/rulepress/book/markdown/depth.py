"""The limit on nesting. Past its own, the parser drops text in silence, so ours comes first."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rulepress.load.nodes import MAX_DEPTH
from rulepress.problems import InputError, Place, error

_CONTAINERS = ("blockquote", "list_item", "admonition", "footnote_reference", "dd_")
# The parser would scan such a line anew at each level. A row of dashes alone is a horizontal rule.
_TOO_MANY_BULLETS = re.compile(rf"(?![-* ]*+\n)(?:[-*+] {{1,4}}){{{MAX_DEPTH + 1}}}")


def depth_plugin(parser: MarkdownIt) -> None:
    """Have the parser raise a problem at the limit on nesting."""
    parser.options["maxNesting"] = 2 * MAX_DEPTH + 10  # a list is two levels
    parser.block.ruler.before(parser.block.ruler.get_all_rules()[0], "depth", _limit_blocks)
    parser.core.ruler.at("inline", _parse_inlines)
    parser.inline.ruler.before("link", "depth", _limit_brackets)


def too_deep(place: Place, remedy: str) -> InputError:
    """The problem of a page that is past the limit on nesting."""
    return error(place, "limit", f"this page is over the limit of nesting {MAX_DEPTH} deep; {remedy}")


def _limit_blocks(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if (state.level > MAX_DEPTH and _depth(state) > MAX_DEPTH) or (
        _TOO_MANY_BULLETS.match(state.src, state.bMarks[line] + state.tShift[line])
        and not state.is_code_block(line)
    ):
        raise too_deep(state.env["start"].down(line), "flatten its lists and quotes")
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


def _parse_inlines(state: StateCore) -> None:
    for token in state.tokens:
        if token.type == "inline":
            parse_inline(state, token)


def parse_inline(state: StateCore, token: Token) -> None:
    """As the parser does, but noting the paragraph's line, which inline rules are not told."""
    state.env["line"] = token.map[0] if token.map else 0
    token.children = state.md.inline.parse(token.content, state.md, state.env, [])


def _limit_brackets(state: StateInline, silent: bool) -> bool:
    if state.level > MAX_DEPTH:
        raise too_deep(state.env["start"].down(state.env["line"]), "close or escape its square brackets")
    return False
