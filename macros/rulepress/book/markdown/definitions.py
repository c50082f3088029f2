"""Definition lists, and lines such as `[Optional]: reroll` that the parser takes for a link's definition."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph, reference
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin

from .depth import parse_inline

# An address; or nothing much, as in the comment `[//]: # (private)`.
_ADDRESS = re.compile(r"[a-z]+:\S|\.{0,2}/|www\.|#|-?$|.*\.[a-z]\w{1,7}(?:[#?].*)?$", re.IGNORECASE)


def definitions_plugin(parser: MarkdownIt) -> None:
    """Teach the parser definition lists, and have it show the link definitions that are really text."""
    parser.use(deflist_plugin)
    parser.block.ruler.before("deflist", "signature", _signature)
    parser.options.update(inline_definitions=True, store_labels=True)
    parser.block.ruler.at("reference", _reference)
    parser.core.ruler.after("inline", "unused_definitions", _show_unused)


def _signature(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Keep `~ The author` or `~ 10 coins` a paragraph: the plugin would take it for a definition."""
    below = min(state.skipEmptyLines(line + 1), end)
    return state.src.startswith("~", state.bMarks[below] + state.tShift[below]) and paragraph(
        state, line, end, silent
    )


def _reference(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    found = reference(state, line, end, silent)
    if found and not silent:
        state.tokens[-1].content = state.getLines(line, state.line, state.blkIndent, False).strip()
    return found


def _show_unused(state: StateCore) -> None:
    if "references" not in state.env:
        return
    used = {child.meta.get("label") for token in state.tokens for child in token.children or ()}
    state.env["references"] = {
        label: link for label, link in state.env["references"].items() if label in used
    }
    tokens = []
    for token in state.tokens:
        if token.type != "definition":
            tokens.append(token)
        elif token.meta["id"] in used:
            used.remove(token.meta["id"])
        elif not _ADDRESS.match(token.meta["url"]):
            words = Token("inline", "", 0, map=token.map, level=token.level + 1, content=token.content)
            parse_inline(state, words)
            opener = Token("paragraph_open", "p", 1, map=token.map, level=token.level, block=True)
            tokens += [opener, words, Token("paragraph_close", "p", -1, level=token.level, block=True)]
    state.tokens = tokens
