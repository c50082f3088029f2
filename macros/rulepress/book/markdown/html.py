"""Raw HTML. Angle brackets are markup only where they make a real tag: `<your name>` stays text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from .markers import line_text
from .raw import REFERENCE_LINK

_VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
# These are tags even with no attribute and no end tag.
_ALONE = {"br", "col", "dd", "dt", "hr", "li", "p", "tbody", "td", "tfoot", "th", "thead", "tr", "wbr"}
_PHRASING = {
    "a",
    "abbr",
    "b",
    "code",
    "em",
    "font",
    "i",
    "pre",
    "s",
    "small",
    "span",
    "strong",
    "sub",
    "sup",
    "u",
}
# Unless it is closed, one of these hides all that follows it.
_HIDING = {"details", "dialog", "iframe", "noframes", "script", "style", "textarea", "title"}
_ELEMENTS = {*block_names, *_VOID, *_PHRASING} - _HIDING
_FLAGS = {
    *(
        "allowfullscreen",
        "autoplay",
        "border",
        "checked",
        "compact",
        "contenteditable",
        "controls",
        "disabled",
    ),
    *(
        "download",
        "hidden",
        "loop",
        "markdown",
        "multiple",
        "muted",
        "noshade",
        "novalidate",
        "nowrap",
        "open",
    ),
    *("playsinline", "readonly", "required", "reversed", "scoped", "selected"),
}

# An element whose content is not HTML, from end to end.
_VERBATIM = (
    r"<(?P<verbatim>script|style|textarea)(?:\s[^<>]*)?>"
    r"(?:[^<]|<(?!/?(?P=verbatim)[\s>]))*+</(?P=verbatim)\s*>"
)
_TAG = (
    r"""<(?P<end>/?)(?P<name>[a-z][\w:-]*+)(?P<attributes>(?:[\s/](?:=\s*"[^"]*"|=\s*'[^']*'|[^<>])*+)?)>"""
)
_PIECE = re.compile(rf"{_VERBATIM}|{_TAG}|(?P<prologue><(?:\?xml|!doctype)\s[^<>]*>)|<", re.IGNORECASE)
_VALUED = re.compile(r"""[^\s=]++\s*=\s*(?:"[^"]*"|'[^']*'|\S*)""")
_RUNS_ON = re.compile(r"<(script|pre|style|textarea)(?![\w-])", re.IGNORECASE)
_HOLDS_MARKDOWN = re.compile(r"<\w+\s(?:[^<>]*\s)?markdown\b[^<>]*>\s*")

_ASIDE = re.compile(r"<aside\b[^<>]*>\s*", re.IGNORECASE)
_NOT_PROSE = re.compile(rf"{_VERBATIM}|<(pre|code)\b.*?</\2>|<(?!/>)[^<>]*>|&\w+;", re.IGNORECASE | re.DOTALL)
_MARKDOWN = re.compile(
    r"(?<![\w*])(\*\*?)[^\s*](?:[^*\n]*[^\s*])?\1(?![\w*])"
    r"|(?<![\w/])(__?)[^\W\d_][^_\n]*+(?<!\s)\2(?!\w)"
    # Over several lines. A tag has left a run of spaces, so this stays out of a table's next cell.
    r"|(?<![\w*/])(\*\*?|__?)[^\W\d_](?:[^\s*_]| (?! )|\n *+)*+(?<!\s)\3(?![\w*])"
    rf"|\[[^\[\]\n]+\]\([^()\s]+\)|\[\[[^\[\]\n]+\]\]|{REFERENCE_LINK}"
    r"|^ *#{1,6} +\S.*|^ *[-*] .*(?=\n *[-*] )|^ *\|[ :|]*-[-:| ]+$",
    re.MULTILINE,
)


class _Piece(NamedTuple):
    """Something in a token of raw HTML that starts with `<`."""

    token: Token
    found: re.Match[str]

    @property
    def name(self) -> str:
        return (self.found["name"] or "").lower()


def html_plugin(parser: MarkdownIt) -> None:
    """Have the parser keep real tags as HTML, and other angle brackets as text."""
    parser.block.ruler.at("html_block", _block, {"alt": ["paragraph", "reference", "blockquote"]})
    parser.core.ruler.before("text_join", "html", _keep_words)


def inline_html(state: StateInline, silent: bool) -> bool:
    """Read a tag inside a paragraph, if it could be real HTML."""
    found = _PIECE.match(state.src, state.pos, state.posMax)
    if not found or not _could_be_markup(found):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = found[0]
        if (found["name"] or "").lower() == "a":
            state.linkLevel = 0 if found["end"] else 1
    state.pos = found.end()
    return True


def _words(found: re.Match[str]) -> bool:
    """Whether a tag holds words that are no attributes."""
    bare = _VALUED.sub(" ", found["attributes"]).lower().replace("/", " ").split()
    return any(word not in _FLAGS and not word.startswith("data-") for word in bare)


def _could_be_markup(found: re.Match[str]) -> bool:
    if not found["name"]:
        return found[0] != "<"
    return "=" in found["attributes"] or not _words(found)


def _block(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """CommonMark's rule, for lines that start with markup. Any other line is Markdown."""
    start = state.bMarks[line] + state.tShift[line]
    found = _PIECE.match(state.src, start)
    if not found or not _could_be_markup(found) or not _opens_block(found, state):
        return False
    first_line = state.src[start : state.eMarks[line]]
    if silent or _RUNS_ON.match(first_line):
        return html_block(state, line, end, silent)
    end = next((below for below in range(line + 1, end) if line_text(state, below) in ("", ":::")), end)
    inner = range(line + 1, end)
    if _HOLDS_MARKDOWN.fullmatch(first_line):
        end = line + 1
    elif _ASIDE.fullmatch(first_line) and any(markdown_in("\n".join(line_text(state, at) for at in inner))):
        indent, end = state.sCount[line + 1] - state.blkIndent, line + 1
        for at in inner:  # text that is indented under its tag is no code block
            state.sCount[at] = max(state.sCount[at] - indent, state.blkIndent)
    return html_block(state, line, end, silent)


def markdown_in(html: str) -> Iterator[re.Match[str]]:
    """The Markdown in the text of raw HTML, where it is not read. Offsets are those of `html`."""
    return _MARKDOWN.finditer(prose_in(html))


def prose_in(html: str) -> str:
    """Raw HTML with spaces in place of its tags, its code and its entities."""
    return _NOT_PROSE.sub(lambda markup: re.sub(r"[^\n]", " ", markup[0]), html)


def _opens_block(found: re.Match[str], state: StateBlock) -> bool:
    if not found["name"] or found["end"]:
        return True
    if "last_end_tags" not in state.env:
        ends = re.finditer(r"</([\w:-]+)", state.src)
        state.env["last_end_tags"] = {end[1].lower(): end.start() for end in ends}
    name = found["name"].lower()
    closed: bool = state.env["last_end_tags"].get(name, -1) > found.start()
    if _RUNS_ON.match(found[0]):
        return closed and name == "pre"
    return closed or _stands_alone(found)


def _stands_alone(found: re.Match[str]) -> bool:
    """Whether an opening tag is markup though nothing closes it."""
    name, attributes = found["name"].lower(), found["attributes"]
    becomes_a_link = name == "iframe" and "://" in attributes
    if becomes_a_link or (name in _VOID and "=" in attributes):
        return True
    if _words(found) or name in _HIDING:
        return False
    return name in _ALONE or attributes.endswith("/") or (name in _ELEMENTS and "=" in attributes)


def _keep_words(state: StateCore) -> None:
    """Pair the page's tags. What is left over becomes text, or is closed so that it ends with the page."""
    unclosed: defaultdict[str, list[_Piece]] = defaultdict(list)
    text: list[_Piece] = []
    for piece in _pieces(state.tokens):
        if not _could_be_markup(piece.found):
            text.append(piece)
        elif not piece.found["end"]:
            if piece.name:
                unclosed[piece.name].append(piece)
        elif unclosed[piece.name]:
            unclosed[piece.name].pop()
        elif piece.name not in _VOID | _ALONE:
            text.append(piece)
    end_tags = ""
    for piece in (piece for pieces in unclosed.values() for piece in pieces):
        if not _stands_alone(piece.found):
            text.append(piece)
        elif piece.name not in {*_VOID, *_ALONE, "iframe"} and not piece.found["attributes"].endswith("/"):
            end_tags = f"</{piece.name}>{end_tags}"
    for piece in sorted(text, key=lambda piece: -piece.found.start()):
        _as_text(piece)
    if end_tags:
        state.tokens.append(Token("html_block", "", 0, content=end_tags))


def _pieces(tokens: list[Token]) -> Iterator[_Piece]:
    for block in tokens:
        for token in block.children or [block]:
            if token.type in ("html_block", "html_inline"):
                yield from (_Piece(token, found) for found in _PIECE.finditer(token.content))


def _as_text(piece: _Piece) -> None:
    token, (start, end) = piece.token, piece.found.span()
    # A spare `</div>` is a slip that holds no word, and would close one of the theme's.
    spare = piece.found["end"] and piece.name in _ELEMENTS
    if token.type == "html_inline":
        token.type, token.content = "text", "" if spare else token.content
    else:
        token.content = (
            token.content[:start] + ("" if spare else escape(piece.found[0])) + token.content[end:]
        )
