"""What a page's running text holds for the checker: claims, macros, links and anchors."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from html import unescape
from typing import NamedTuple

from markdown_it.token import Token

from rulepress.game_html.own_style import css_addresses
from rulepress.game_html.style_elements import style_sheets
from rulepress.problems import Place, Problem, error, quoted

from .markdown.attributes import read_attributes
from .markdown.inline import LEFTOVER

_OUTSIDE = re.compile(r"//|[a-z][a-z\d+.-]*:", re.IGNORECASE)
_BARE_SITE = re.compile(
    r"(?:www\.[\w-]+(?:\.[\w-]+)+|(?:[\w-]+\.)+(?:com|org|net|io))(?<!\.md)(?:[/?#]|$)", re.IGNORECASE
)
_SOURCE = re.compile(r"""(?:^["']?|,)\s*([^\s,"']+)""")  # of a `srcset`
_TAG = re.compile(r"<(\w+)\s[^<>]*>")
_OUTSIDE_FRAME = re.compile(
    r"""<iframe\s[^<>]*?\bsrc\s*=\s*["']?(https?://([^\s"'<>?#]+)[^\s"'<>]*)[^<>]*>"""
    r"""(?:((?:[^<]|<(?!/?iframe))*+)</iframe\s*>)?""",
    re.IGNORECASE,
)
_ATTRIBUTE = re.compile(
    r"""\s(?:xlink:)?(href|src|poster|srcset|style|id|name)\s*=\s*("[^"]*"|'[^']*'|[^\s"'>]+)""",
    re.IGNORECASE,
)


@dataclass(eq=False)
class Claim:
    """Words that are held to a value, as in `[two]{is="duel.hits"}`."""

    place: Place
    wording: str
    path: str
    value: str | None
    within: str | None = None
    inputs: Mapping[str, str] = field(default_factory=dict)  # of its formula, or the row of its odds


@dataclass(eq=False)
class Macro:
    """What a page has between `{{` and `}}`."""

    place: Place
    expression: str
    in_rule: bool
    in_paragraph: bool


@dataclass(eq=False)
class Link:
    """A link or an image in a page, as it is written."""

    place: Place
    address: str
    embeds: bool  # it is shown in place, as opposed to being somewhere to go
    may_stay_text: bool = False  # if it leads nowhere, it stays text
    by_name: bool = False
    in_paragraph: bool = False  # so that another page's text can stand here
    tag: str = ""  # of the raw HTML element that it is in

    @property
    def outside(self) -> str | None:
        """Its whole address, if it names another site. An image must give that in full."""
        return outside_address(self.address) if ":" in self.address or not self.embeds else None


class IndexEntry(NamedTuple):
    """A term that a page marks for the rulebook's index."""

    term: str
    anchor: str


class HtmlAttribute(NamedTuple):
    """An address or an id in raw HTML, with its offsets in that HTML."""

    tag: str
    name: str
    value: str
    name_start: int
    start: int
    end: int

    @property
    def is_whole(self) -> bool:
        """Whether it is all of an attribute's value, and not one address inside some CSS or a `srcset`."""
        return self.name_start < self.start


def outside_address(written: str) -> str | None:
    """The whole address that a link to another site means, even one written `www.example.org`."""
    if _OUTSIDE.match(written):
        return written
    return f"https://{written}" if _BARE_SITE.match(written) else None


def read_claim(token: Token, place: Place) -> Claim:
    """The claim that a token holds. Raises a problem if it is wrongly written."""
    known = ("is", "value", "within")
    bare, attributes = read_attributes(token.info, known, place, takes_others=True)
    if "is" not in attributes:  # so the others are no inputs, and one may be a slip for it
        read_attributes(token.info, (*known, "audience"), place)
    if bare or not attributes.get("is") or not token.content.strip():
        raise error(place, "claim", 'cannot read this claim; write it like `[two]{is="example-id.path"}`')
    if inner := LEFTOVER.search(token.content):
        raise error(place, "claim", f"`{inner[0]}` is not read inside a claim; write the words themselves")
    path, value, within = (attributes.pop(name, None) for name in ("is", "value", "within"))
    return Claim(place, token.content, str(path), value, within, attributes)


def leftover(markup: str, place: Place) -> Problem:
    """The problem of a piece of Rulepress's own markup that was not read as such."""
    if markup == ":::":
        remedy = "the `:::` of a rule or a box stands at the start of its own line"
    elif markup == "{{":
        remedy = "close the macro with `}}`"
    elif re.search("play|outcome|flag|checked", markup, re.IGNORECASE):
        remedy = "put it straight after its `[words]`, and close its quotes and its brace"
    else:
        remedy = 'write a claim like `[two]{is="example-id.path"}`, with no space before the brace'
    return Problem(
        place, "unchecked", f"{quoted(markup)} is left over in the text; {remedy}, or put it in `backticks`"
    )


def unread_in_html(html: str, place: Place) -> Iterator[Problem]:
    """An error for each claim, macro or `:::` inside raw HTML, where it would go unchecked."""
    for number, line in enumerate(html.split("\n")):
        if found := LEFTOVER.search(line):
            remedy = "leave a blank line between the HTML and it"
            yield Problem(
                place.down(number), "unchecked", f"`{found[0]}` is not read inside raw HTML; {remedy}"
            )


def frames_as_links(html: str) -> str:
    """Turn each `<iframe>` that shows another site into a link, as our site fetches nothing from others."""

    def link(frame: re.Match[str]) -> str:
        inside = frame[3] or ""
        line_ends = "\n" * (frame[0].count("\n") - inside.count("\n"))
        if "href=" in inside:  # what its maker wrote for readers who get no frame
            return line_ends + inside
        return f'<a href="{frame[1]}"{line_ends}>{frame[2]}</a> {inside}'

    return _OUTSIDE_FRAME.sub(link, html)


def html_attributes(html: str) -> list[HtmlAttribute]:
    """The addresses and ids in raw HTML, in order, each with the span of its quoted value."""
    found = [
        inner for start, css in style_sheets(html) for inner in _inside("style", start, css_addresses(css))
    ]
    for tag in _TAG.finditer(html):
        for attribute in _ATTRIBUTE.finditer(html, *tag.span()):
            name, value, element = attribute[1].lower(), attribute[2], tag[1].lower()
            if name == "style":
                found += _inside(name, attribute.start(2) + 1, css_addresses(value[1:-1]))
            elif name == "srcset":
                found += _inside(
                    name, attribute.start(2), ((s.start(1), s[1]) for s in _SOURCE.finditer(value))
                )
            elif element == "a" or not value.lstrip("\"'").startswith("#"):  # as in a drawing's `<use>`
                found.append(
                    HtmlAttribute(
                        element, name, unescape(value.strip("\"'")), attribute.start(), *attribute.span(2)
                    )
                )
    return sorted(found, key=lambda attribute: attribute.start)


def _inside(name: str, start: int, addresses: Iterable[tuple[int, str]]) -> Iterator[HtmlAttribute]:
    """Of the addresses in a value that starts here, those of the project's own files."""
    for offset, address in addresses:
        if not (address.startswith(("/", "&")) or _OUTSIDE.match(address)):
            at = start + offset
            yield HtmlAttribute(name, name, unescape(address), at, at, at + len(address))
