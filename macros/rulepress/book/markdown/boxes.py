"""Boxes: `::: tip Careful` as in VuePress, Docusaurus and Pandoc, and Obsidian's fences tagged `ad-note`.

Each becomes an admonition. A `:::` that opens a rule, or nearly does, is left for `gather_rules`.
"""

import re
from difflib import SequenceMatcher

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, fence
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rulepress.game.text import fold
from rulepress.load.nodes import MAX_DEPTH

from .admonitions import title_tokens
from .attributes import IN_BRACES
from .depth import too_deep
from .fences import BOX_TAG, is_closed
from .markers import RULE_KINDS, line_text
from .meta import syntax_of

_OPENER = re.compile(r"(?:\{?(?P<kind>[\w-]+)\}?)?\s*(?P<rest>.*?)[\s:]*")
# Braces that end the line are the box's, unless they are a word, a claim's or a span's.
_OWN_BRACES = re.compile(rf"\{{:?(?:\s*(?:{IN_BRACES.pattern}))*\s*\}}$|^\{{\s*[.#][^{{}}]*\}}$")
_ENDS_WITH_SPAN = re.compile(r"\s\[[^\[\]]*\]\{[^{}]*\}$")
_WRAPPED = re.compile(r'\[(.*)\]|["“„«]\s*(.*?)\s*["“”»]')
_LIKE_A_RULE = re.compile(r'[\w-]+\s+["“„«]')
_OPTION = re.compile(r"(title|collapse|icon|color):\s*(.*)", re.IGNORECASE)


def boxes_plugin(parser: MarkdownIt) -> None:
    """Teach the parser `::: tip` and fences tagged `ad-note`."""
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("fence", "fenced_box", _fenced_box, {"alt": interrupts})
    parser.core.ruler.before("inline", "boxes", _pair_markers)


def _pair_markers(state: StateCore) -> None:
    """Turn the `:::` lines of boxes into tokens that open and close them. A bare one ends the innermost."""
    if ":::" not in state.src:
        return
    tokens: list[Token] = []
    opened: list[Token] = []
    for token in state.tokens:
        while opened and token.level < opened[-1].level:
            _unclosed(state, opened.pop(), tokens)
        tokens.append(token)
        if token.type != "rule_marker":
            continue
        if token.info:
            opened.append(token)
            tokens += _open_box(token)
            if len(opened) > MAX_DEPTH:
                raise too_deep(state.env["start"].down(token.map[0] if token.map else 0), "close its boxes")
        elif opened and opened[-1].type == "rule_marker":
            opened.pop()
        elif opened and opened[-1].level == token.level:
            opened.pop()
            token.type, token.tag, token.nesting = "admonition_close", "div", -1
    while opened:
        _unclosed(state, opened.pop(), tokens)
    state.tokens = tokens


def _unclosed(state: StateCore, opener: Token, tokens: list[Token]) -> None:
    if opener.type == "admonition_open":
        place = state.env["start"].down(opener.map[0] if opener.map else 0)
        remedy = "end it with a line of `:::`, indented as this one is"
        state.env["problems"].error(place, "unclosed", f"this box is never closed; {remedy}")
        tokens.append(Token("admonition_close", "div", -1, level=opener.level))


def _open_box(marker: Token) -> list[Token]:
    """Make a marker the opening of a box, unless it is meant for a rule. Gives the tokens of its title."""
    found = _OPENER.fullmatch(marker.info[:1000])
    if not found:
        return []
    title, braces = found["rest"], ""
    if not _ENDS_WITH_SPAN.search(title) and (own := _OWN_BRACES.search(title)):
        title, braces = title[: own.start()].rstrip(), own[0][1:-1]
    classes = [*filter(None, [found["kind"]]), *re.findall(r"(?<!\S)\.([\w-]+)", braces)]
    if not (classes or braces) or any(_means_a_rule(fold(word), title) for word in classes):
        return []
    marker.type, marker.tag, marker.nesting = "admonition_open", "div", 1
    marker.attrs = {"class": " ".join(["admonition", *classes])}
    if anchor := re.search(r"(?<!\S)#([\w-]+)", braces):
        marker.attrs["id"] = anchor[1]
    if given := re.search(r"""\btitle=("[^"]*"|“[^”]*”|\S+)""", braces):
        title = given[1]
    if wrapped := _WRAPPED.fullmatch(title):
        title = wrapped[1] or wrapped[2] or ""
    syntax_of(marker)["fold"] = "closed" if title and classes[:1] == ["details"] else None
    return title_tokens(marker, "".join(classes[:1]).lower(), title)


def _means_a_rule(word: str, rest: str) -> bool:
    """Whether a word is `rule`, `ruling`, or a slip for one. `rune` is one only before an id and a title."""
    closeness = 0.6 if _LIKE_A_RULE.match(rest) else 0.8
    return any(
        sorted(word) == sorted(kind) or SequenceMatcher(None, word, kind).ratio() >= closeness
        for kind in RULE_KINDS
    )


def _fenced_box(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Read what a fence tagged `ad-KIND` holds as Markdown, after its lines of options."""
    tag = BOX_TAG.fullmatch(line_text(state, line).lstrip("`~ "))
    if not tag or not fence(state, line, end, silent):
        return False
    if silent or not is_closed(state.tokens[-1]):
        return True
    state.tokens.pop()
    first, last, options = line + 1, state.line - 1, {}
    while first < last and (option := _OPTION.fullmatch(line_text(state, first))):
        options[option[1].lower()], first = option[2], first + 1
    opener = state.push("admonition_open", "div", 1)
    opener.map, opener.attrs = [line, last + 1], {"class": f"admonition {tag[1].lower()}"}
    title = title_tokens(opener, tag[1].lower(), options.get("title", tag[2]))
    folds = {"open": "open", "closed": "closed", "close": "closed", "true": "closed"}
    syntax_of(opener)["fold"] = folds.get(options.get("collapse", "").lower()) if title else None
    state.tokens += title
    line_max, state.lineMax = state.lineMax, last
    state.md.block.tokenize(state, first, last)
    state.push("admonition_close", "div", -1)
    state.lineMax, state.line = line_max, last + 1
    return True
