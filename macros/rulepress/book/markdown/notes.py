"""Words that say what they are: a sentence that is an example, an outcome, a figure that is not checked.

`[words]{play=…}` stands between a `note_open` and a `note_close` token, and a lone `{outcome=…}` is a `note`.
The first has its attributes as its `info`, and its line in its paragraph as `line` in its `meta`.
"""

import re
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.helpers import parseLinkLabel
from markdown_it.rules_inline import StateInline

from .meta import syntax_of

_VALUE = r"""(?:"[^"]*"|“[^”]*”|[^{}"“])"""
_AFTER_WORDS = re.compile(
    rf"\{{(?!{_VALUE}*?(?<![\w-])is\s*=)(?={_VALUE}*?(?<![\w-])(?:play|outcome|flag|checked)\s*=)({_VALUE}{{1,1000}})\}}",
    re.IGNORECASE,
)
_ALONE = re.compile(
    rf"\{{(?=(?:\s*if\s*={_VALUE}*?)?\s*(?:outcome|flag)\s*=)({_VALUE}{{1,1000}})\}}", re.IGNORECASE
)
_HAS_NOTES = re.compile(r"(?:play|outcome|flag|checked)\s*=", re.IGNORECASE)


def notes_plugin(parser: MarkdownIt) -> None:
    """Teach the parser `[words]{play=…}`, `[words]{outcome=…}`, `{outcome=…}` and `[words]{checked=no}`."""
    parser.inline.ruler.before("claim", "note", _note)


def _note(state: StateInline, silent: bool) -> bool:
    start = state.pos
    if state.src[start] not in "[{" or not _has_notes(state):
        return False
    if alone := _ALONE.match(state.src, start, state.posMax):
        if not silent:
            state.pending = state.pending.rstrip(" |")  # a mark may stand after a row's last cell
            _push(state, "note", 0, alone)
        state.pos = alone.end()
        return True
    end = parseLinkLabel(state, start) if state.src[start] == "[" else -1
    if end < 0 or not (braces := _AFTER_WORDS.match(state.src, end + 1, state.posMax)):
        return False
    if silent:  # a plain bracket, so that these words may stand inside a link
        state.pos += 1
        return True
    _push(state, "note_open", 1, braces)
    limit, state.pos, state.posMax = state.posMax, start + 1, end
    state.md.inline.tokenize(state)
    state.push("note_close", "", -1)
    state.pos, state.posMax = braces.end(), limit
    return True


def _has_notes(state: StateInline) -> bool:
    """Looked for once in each paragraph, so that a book with none pays nothing."""
    if "has_notes" not in vars(state):
        vars(state)["has_notes"] = "=" in state.src and bool(_HAS_NOTES.search(state.src))
    return bool(vars(state)["has_notes"])


def _push(state: StateInline, kind: str, nesting: Literal[0, 1], braces: re.Match[str]) -> None:
    token = state.push(kind, "", nesting)
    token.info, syntax_of(token)["line"] = braces[1], state.src.count("\n", 0, state.pos)
