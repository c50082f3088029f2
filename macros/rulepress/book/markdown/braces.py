"""Attributes in braces, as in Material, Jekyll and Pandoc: `{#anchor .class width=40%}`."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from .attributes import IN_BRACES, give_attributes
from .inline import wrap
from .meta import syntax_of

_BRACES = re.compile(rf"\{{:? *+(?:(?:{IN_BRACES.pattern})(?: ++|(?=\}}))){{1,20}}\}}")
_SPAN = re.compile(r"\[[^\[\]]{0,500}\](?=\{:? *[.#])")
_TAKE_ATTRIBUTES = ("image", "informal_link", "link_close", "code_inline", "span_close")


def braces_plugin(parser: MarkdownIt) -> None:
    """Teach the parser attributes in braces."""
    parser.block.ruler.before("table", "braces", _line, {"alt": ["paragraph", "blockquote", "list"]})
    parser.core.ruler.before("inline", "braces", _give_to_blocks)
    parser.inline.ruler.before("link", "span", _span)
    parser.inline.ruler.before("link", "braces", _after_inline)


def _opener(tokens: list[Token]) -> Token:
    """The token that opens what the last one ends; or the last one, if it stands alone."""
    last = tokens[-1]
    return next(token for token in reversed(tokens) if token.level == last.level and token.nesting >= 0)


def _span(state: StateInline, silent: bool) -> bool:
    """Read `[words]{.class}` as a span."""
    found = _SPAN.match(state.src, state.pos, state.posMax)
    if silent or not found or not _BRACES.match(state.src, found.end(), state.posMax):
        return False
    wrap(state, "span", found.start() + 1, found.end() - 1)
    state.pos = found.end()
    return True


def _after_inline(state: StateInline, silent: bool) -> bool:
    found = _BRACES.match(state.src, state.pos, state.posMax)
    if (
        silent
        or not found
        or state.pending
        or not state.tokens
        or state.tokens[-1].type not in _TAKE_ATTRIBUTES
    ):
        return False
    give_attributes(_opener(state.tokens), found[0])
    state.pos = found.end()
    return True


def _line(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Read `{: .class}` alone on a line. It is for the block just above it, or else for the next."""
    start = state.bMarks[line] + state.tShift[line]
    if not state.src.startswith("{:", start) or state.is_code_block(line):
        return False
    found = _BRACES.fullmatch(state.src[start : state.eMarks[line]].rstrip())
    if found and not silent:
        if state.tokens and state.tokens[-1].nesting <= 0 and not state.isEmpty(line - 1):
            give_attributes(_opener(state.tokens), found[0])
        else:
            state.push("braces", "", 0).content = found[0]
        state.line = line + 1
    return bool(found)


def _give_to_blocks(state: StateCore) -> None:
    tokens: list[Token] = []
    for token in state.tokens:
        if tokens and tokens[-1].type == "braces":
            braces = tokens.pop().content
            if token.nesting == 1:
                give_attributes(token, braces)
        elif token.type == "inline" and tokens[-1].type == "heading_open":
            words, brace, rest = token.content.rpartition("{")
            if _BRACES.fullmatch(brace + rest) and not words.endswith(("]", ")", "{", "\\")):
                give_attributes(tokens[-1], brace + rest)
                syntax_of(tokens[-1])["braces"], token.content = brace + rest, words.rstrip()
        tokens.append(token)
    state.tokens = [token for token in tokens if token.type != "braces"]
