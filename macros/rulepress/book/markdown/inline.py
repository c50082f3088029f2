"""Claims and macros, and what looks like one but is not. Each token notes its line in its paragraph."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, image, link

from rulepress.load.lines import Lines

from .attributes import give_attributes
from .html import inline_html
from .informal_links import informal_link, link_sites_and_mail, unwrap_embeds, web_address
from .meta import syntax_of

InlineRule = Callable[[StateInline, bool], bool]

LEFTOVER = re.compile(
    r"\{\{|:::|\{\s{0,9}(?:value\s?=[^{}\n]{0,80}?\s)?is\b|\{[:.#][^{}\n]{0,80}?\sis\s?="
    r"|(?<=\])\[is\s?=|\{\s?(?:play|outcome|flag|checked)\s?=",
    re.IGNORECASE,
)

_CLAIM = re.compile(
    r"\[([^\[\]]{0,500})\]\{(\s*\w+\s*=[^{}]{0,1000}|[\s:.#][^{}]{0,200}?\s(?i:is)\s*=[^{}]{0,1000})\}"
)
# What a claim's braces hold for its span. A value in quotes is passed over.
_OF_SPAN = re.compile(r"""(?<!\S)(?:term=(?:"[^"]*"|“[^”]*”|\S+)|[.#][\w-]+)|("[^"]*"|“[^”]*”)""")
_MACRO = re.compile(r"""\{\{((?:"[^"\n]{0,200}"|'[^'\n]{0,200}'|\{[^{}]{0,200}\}|[^{}]){0,500}+)\}\}""")
_HIGHLIGHT = re.compile(r"(?<![\w=])==(?=[^\s=>])[^=\n]{1,500}(?<![\s<])==(?![\w=])")


def inline_plugin(parser: MarkdownIt) -> None:
    """Teach the parser claims, macros, informal links and highlights."""
    rules = parser.inline.ruler
    rules.before("link", "claim", _with_line("[", _claim))
    rules.before("link", "macro", _with_line("{", _macro))
    rules.before("link", "leftover", _with_line("{:[", _leftover))
    for name, opener, rule in (("link", "[", link), ("image", "!", image), ("html_inline", "<", inline_html)):
        rules.at(name, _with_line(opener, rule))
    rules.after("image", "informal_link", _with_line("[!", informal_link))
    rules.after("image", "web_address", web_address)
    rules.before("link", "highlight", _highlight)
    parser.core.ruler.before("inline", "unwrap_embeds", unwrap_embeds)
    parser.core.ruler.after("text_join", "link_sites_and_mail", link_sites_and_mail)


def _with_line(openers: str, rule: InlineRule) -> InlineRule:
    def placed(state: StateInline, silent: bool) -> bool:
        start, first = state.pos, len(state.tokens)
        if state.src[start] not in openers or not rule(state, silent):
            return False
        if not silent:
            token = next(token for token in state.tokens[first:] if token.type != "text")
            syntax_of(token)["line"] = vars(state).setdefault("lines", Lines(state.src)).before(start)
        return True

    return placed


def _take(state: StateInline, silent: bool, pattern: re.Pattern[str], kind: str) -> bool:
    found = pattern.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.info = (*found.groups(), "", "")[:2]
        token.markup = found[0]
    state.pos = found.end()
    return True


def _claim(state: StateInline, silent: bool) -> bool:
    """Read `[words]{is=…}`. A class, an anchor or an index `term` in its braces goes to a span round it."""
    # Taken while a link's words are looked through, it would count as a link in a link.
    if silent or not _take(state, silent, _CLAIM, "claim"):
        return False
    claim = state.tokens[-1]
    braces = claim.info.lstrip(" :")
    claim.info = _OF_SPAN.sub(lambda part: part[1] or "", braces)
    if of_span := " ".join(part[0] for part in _OF_SPAN.finditer(braces) if not part[1]):
        state.tokens.pop()
        give_attributes(state.push("span_open", "span", 1), of_span)
        state.push("claim", "", 0)
        state.tokens[-1] = claim.copy(meta={"line": Lines(state.src).before(state.pos - len(claim.markup))})
        state.push("span_close", "span", -1)
    return True


def _macro(state: StateInline, silent: bool) -> bool:
    return _take(state, silent, _MACRO, "macro")


def _highlight(state: StateInline, silent: bool) -> bool:
    """Read `==words==` as highlighted text."""
    found = _HIGHLIGHT.match(state.src, state.pos, state.posMax)
    if silent or not found:
        return False
    wrap(state, "mark", found.start() + 2, found.end() - 2)
    state.pos = found.end()
    return True


def wrap(state: StateInline, tag: str, start: int, end: int) -> None:
    """Parse a stretch of the text as the content of an element."""
    limit, state.pos, state.posMax = state.posMax, start, end
    state.push(f"{tag}_open", tag, 1)
    state.md.inline.tokenize(state)
    state.push(f"{tag}_close", tag, -1)
    state.posMax = limit


def _leftover(state: StateInline, silent: bool) -> bool:
    return _take(state, silent, LEFTOVER, "leftover")
