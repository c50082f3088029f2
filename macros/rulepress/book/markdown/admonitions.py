"""Material's `!!! note` and `??? note`, and the `> [!note]` of GitHub and Obsidian.

Each becomes an `admonition_open` token. Its `meta` has `fold`: `None`, "open" or "closed". A title that
the author left to us is a `callout_title` token, whose `info` is one of the `_KINDS`.
"""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin

from .meta import syntax_of

_KINDS = (
    *("abstract", "bug", "caution", "danger", "example", "failure", "important", "info", "note"),
    *("question", "quote", "success", "tip", "warning"),
)

_QUOTED = re.compile("[“„«]([^“”«»]*)[“”»]")
_CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[^\]]*)?\]([-+]?)(?:[ \t]+(.*))?(?:\n|$)")
_FOLDS = {"-": "closed", "+": "open", "???": "closed", "???+": "open"}


def admonition_plugin(parser: MarkdownIt) -> None:
    """Teach the parser `!!! note` and `> [!note]`."""
    parser.use(admon_plugin)
    parser.block.ruler.before("admonition", "admonition_gaps", _indent_blank_lines)
    parser.core.ruler.before("inline", "admonition_titles", _mend_titles)
    parser.core.ruler.before("inline", "callouts", _callouts)


def _indent_blank_lines(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Keep an admonition open over blank lines: the plugin ends it at two, even inside an example."""
    if state.src.startswith(("!!! ", "??? ", "???+ "), state.bMarks[line] + state.tShift[line]):
        indent = state.sCount[line] + 4
        for inner in range(line + 1, end):
            if state.isEmpty(inner):
                state.sCount[inner] = max(state.sCount[inner], indent)
            elif state.sCount[inner] < indent:
                break
    return False


def _mend_titles(state: StateCore) -> None:
    """Read titles in curly quotes or in none: the plugin drops the first word of `!!! Mind the gap`."""
    for index, opener in enumerate(state.tokens):
        if opener.type != "admonition_open" or not opener.markup.startswith(("!", "?")):
            continue
        syntax_of(opener)["fold"] = _FOLDS.get(opener.markup) if opener.content else None
        if opener.content:
            title, written = state.tokens[index + 2], opener.info.strip()
            if inside := _QUOTED.fullmatch(title.content):
                title.content = inside[1].strip()
            elif written.lower() in _KINDS:
                title.type, title.info = "callout_title", written.lower()
            elif " " in written and '"' not in written and written.split()[0] not in _KINDS:
                title.content = written


def _callouts(state: StateCore) -> None:
    if "[!" not in state.src:
        return
    tokens: list[Token] = []
    quotes: list[Token] = []
    for token in state.tokens:
        tokens.append(token)
        if token.type == "blockquote_open":
            quotes.append(token)
        elif token.type == "blockquote_close" and quotes.pop().type == "admonition_open":
            token.type, token.tag = "admonition_close", "div"
        elif token.type == "paragraph_close" and quotes:
            before, opener, words, closer = tokens[-4:]
            if before is quotes[-1] and (found := _CALLOUT.match(words.content)):
                tokens[-3:] = _open_callout(before, [opener, words, closer], found)
    state.tokens = tokens


def _open_callout(quote: Token, paragraph: list[Token], found: re.Match[str]) -> list[Token]:
    """Turn a quote into an admonition. Gives its title, then what is left of its first paragraph."""
    kind, words = found[1].lower(), paragraph[1]
    quote.type, quote.tag, quote.attrs = "admonition_open", "div", {"class": f"admonition {kind}"}
    syntax_of(quote)["fold"] = _FOLDS.get(found[2])
    title = (found[3] or "").strip() or ("" if kind in _KINDS else found[1].capitalize())
    words.content = words.content[found.end() :]
    words.map = [words.map[0] + 1, words.map[1]] if words.map else None
    return [*title_tokens(quote, kind, title), *(paragraph if words.content else ())]


def title_tokens(opener: Token, kind: str, title: str) -> list[Token]:
    """The title of an admonition: the author's, or else ours if we have a word for its `kind`."""
    if not title and kind not in _KINDS:
        return []
    level = opener.level + 1
    return [
        Token("admonition_title_open", "p", 1, level=level),
        Token(
            "inline" if title else "callout_title",
            "",
            0,
            map=opener.map,
            level=level,
            content=title,
            info=kind,
        ),
        Token("admonition_title_close", "p", -1, level=level),
    ]
