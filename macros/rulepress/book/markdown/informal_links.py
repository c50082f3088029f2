"""Links that CommonMark takes for text: `[[Page]]`, `![[map.png]]`, `![Map](old map.png)`, a bare address."""

import re
from collections.abc import Iterator

from markdown_it.common.utils import normalizeReference
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_BY_NAME = re.compile(r"(!?)\[\[([^\[\]{}|\n]{1,300}?)(?:\\?\|([^\[\]{}\n]{0,300}))?\]\]")
_SPACED = re.compile(
    r"""(!?)\[([^\[\]{}]{0,500})\]"""
    r"""\( *((?:[^()<>{}"\n]|\(\w+\)){1,300}?\.[A-Za-z]\w{1,7}(?:#[^()"\n]{0,200}?)?)"""
    r"""(?: +"([^"\n]*)")? *\)"""
)
_BARE = re.compile(r"://[\w-](?:[^\s<>()\[\]{}\"»]|\(\w*\))*(?<![.,:;!?*_~'’”])")
_SITE_OR_MAIL = re.compile(
    r"(?<![\w./@+-])(?:(?P<site>www\.(?:[\w-]+\.)+[a-z]{2,}\b(?:/(?:[^\s<>()\"»]*[\w/])?)?)"
    r"|[\w.+-]++@(?:[\w-]+\.)+[a-z]{2,}\b)"
)
_SIZE = re.compile(r"(?:^|\|) *(\d{1,5})(?:x\d{1,5})? *$")

_EMBEDDED_PAGE = re.compile(r"!\[\[(?![^\[\]|#]*\.(?!md\b)\w{3,6}[]|#])[^\[\]]+\]\]")


def unwrap_embeds(state: StateCore) -> None:
    """Make `## ![[Page]]` a paragraph: the page brings its own headings."""
    for index, token in enumerate(state.tokens if "![[" in state.src else ()):
        if token.type == "heading_open" and _EMBEDDED_PAGE.fullmatch(state.tokens[index + 1].content):
            for end in (token, state.tokens[index + 2]):
                end.type, end.tag = end.type.replace("heading", "paragraph"), "p"


def web_address(state: StateInline, silent: bool) -> bool:
    """Read `https://…` as a link. The parser calls this at the colon, with the scheme taken as text."""
    found = _BARE.match(state.src, state.pos, state.posMax)
    if silent or not found or state.linkLevel or not state.pending.endswith(("http", "https")):
        return False
    state.pending, http, secure = state.pending.rpartition("http")
    address = http + secure + found[0]
    state.push("link_open", "a", 1).attrs["href"] = state.md.normalizeLink(address)
    state.push("text", "", 0).content = address
    state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def link_sites_and_mail(state: StateCore) -> None:
    """Make links of `www.example.org` and `ana@example.org`, as GitHub does."""
    for block in state.tokens:
        if block.children and ("www." in block.content or "@" in block.content):
            block.children = list(_with_links(state, block.children))


def _with_links(state: StateCore, tokens: list[Token]) -> Iterator[Token]:
    in_link = False
    for token in tokens:
        if token.tag == "a" or (token.type == "html_inline" and re.match(r"</?a\b", token.content, re.I)):
            in_link = token.nesting == 1 or token.content[1:2].isalpha()
        end = 0
        for found in _SITE_OR_MAIL.finditer(token.content) if token.type == "text" and not in_link else ():
            address = state.md.normalizeLink(("https://" if found["site"] else "mailto:") + found[0])
            yield token.copy(content=token.content[end : found.start()])
            yield Token("link_open", "a", 1, attrs={"href": address}, level=token.level)
            yield token.copy(content=found[0])
            yield Token("link_close", "a", -1, level=token.level)
            end = found.end()
        yield token.copy(content=token.content[end:]) if end else token


def informal_link(state: StateInline, silent: bool) -> bool:
    """Read `[[Page]]`, or a link with spaces in it. If it leads nowhere, its `markup` is shown as typed."""
    named = _BY_NAME.match(state.src, state.pos, state.posMax)
    found = named or _SPACED.match(state.src, state.pos, state.posMax)
    if silent or not found or (named and normalizeReference(named[2]) in state.env.get("references", ())):
        return False
    token = state.push("informal_link", "", 0)
    token.markup, token.meta = found[0], {"embeds": bool(found[1]), "by_name": bool(named)}
    if named:
        token.info, words = named[2].strip(), named[3] or ""
        if found[1] and (size := _SIZE.search(words)):
            token.attrs["width"], words = size[1], words[: size.start()]
        token.content = words.strip() or token.info.strip("#").replace("#", " › ")
    else:
        token.info, token.content = found[3], found[2]
        token.attrs |= {"title": found[4]} if found[4] else {}
    state.pos = found.end()
    return True
