"""HTML as a browser reads it, rewritten as the strict XHTML of an EPUB. Every word stays, in its order.

Only a few elements are written. Any other, and any that stands where it may not, becomes a `span` or a `div`.
"""

import re
from collections.abc import Callable
from pathlib import PurePosixPath
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement, tostring

import tinyhtml5

from .attributes import given_style, kept_attributes
from .styles import Locate, clean_declarations, clean_sheet
from .tables import fit_to_the_page

DEEPEST = 100  # elements within one another

_SVG = "{http://www.w3.org/2000/svg}"
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_INLINE = {
    *("a", "abbr", "b", "bdi", "br", "cite", "code", "del", "em", "i", "img", "ins", "kbd", "mark", "q", "s"),
    *("samp", "small", "span", "strong", "sub", "sup", "u", "var", "wbr"),
}
_TABLE = {
    "table": ("caption", "thead", "tbody", "tfoot"),
    **dict.fromkeys(("thead", "tbody", "tfoot"), ("tr",)),
    "tr": ("th", "td"),
}
_PARTS = _TABLE | {"ul": ("li",), "ol": ("li",), "dl": ("dt", "dd")}  # which stand nowhere else
_PART_NAMES = {part for parts in _PARTS.values() for part in parts}
_BLOCKS = {"aside", "blockquote", "div", "figure", "hr", "p", "pre", "section"}
_BLOCKS |= {*_HEADINGS, *_PARTS, *_PART_NAMES}
_HOLDS_ONLY_WORDS = {"p", "pre", *_HEADINGS, *_INLINE} - {"a"}  # a link may hold what its parent may
_NOT_WITHIN = {
    "a": {"a"},
    "caption": {"table"},
    **{tag: {"aside", "section", *_HEADINGS} for tag in ("th", "dt")},
}
_RENAMED = {
    **dict.fromkeys(("address", "article", "center", "details", "dialog", "fieldset", "figcaption"), "div"),
    **dict.fromkeys(("footer", "form", "header", "hgroup", "legend", "main", "nav", "summary"), "div"),
    **dict.fromkeys(("listing", "plaintext", "xmp"), "pre"),
    "acronym": "abbr",
    "dfn": "i",
    "dir": "ul",
    "menu": "ul",
    "rt": "sup",
    "strike": "s",
    "tt": "code",
}
_LOOKS = {"center": "text-align:center", "summary": "font-weight:bold", "figcaption": "font-style:italic"}
_DISPLAYS = {"table": "table", "tr": "table-row", "td": "table-cell", "th": "table-cell", "li": "list-item"}
_DISPLAYS |= dict.fromkeys(("thead", "tbody", "tfoot"), "table-row-group")
_UNSEEN = ("script", "template", "title", "meta", "link", "base", "source", "track", "param", "datalist")
_PLAYERS = ("iframe", "video", "audio", "embed", "object")
_ON_THE_WEB = re.compile(r"(?:https?:)?//", re.IGNORECASE)


class Rewriter:
    """Rewrites one document. It gathers its `css`, and counts its `undescribed` pictures."""

    def __init__(self, locate: Locate, add_drawing: Callable[[bytes], str | None]) -> None:
        self._locate, self._add_drawing = locate, add_drawing
        self.css: list[str] = []
        self.undescribed = 0

    def body(self, html: str) -> Element:
        """The body of an HTML document. Its links and ids are still as they were written."""
        body = Element("body", {"class": "rp"})
        self._fill(body, tinyhtml5.parse(html, namespace_html_elements=False).find("body"), ())
        for table in body.iter("table"):
            if "rp-table" in table.get("class", "").split():
                fit_to_the_page(table)
        return body

    def _fill(self, element: Element, source: Element, around: tuple[str, ...]) -> None:
        within = (*around, element.tag)
        if len(within) > DEEPEST:
            _write(element, " ".join(source.itertext()))
        else:
            _write(element, source.text)
            for child in source:
                self._add(element, child, within)
                _write(element, child.tail)
        _put_in_order(element)

    def _add(self, parent: Element, source: Element, within: tuple[str, ...]) -> None:
        if not isinstance(source.tag, str) or source.tag in _UNSEEN:  # a comment's tag is a function
            return
        if source.tag == "style":
            self.css.append(clean_sheet(source.text or "", self._locate))
        elif parent.tag in _TABLE and source.tag not in _TABLE[parent.tag]:
            pass  # the parser has moved all words out, in front of the table
        elif source.tag == "img":
            self._picture(parent, source, self._locate(source.get("src", "")), self._description(source))
        elif source.tag == f"{_SVG}svg":
            self._picture(parent, source, self._add_drawing(_as_a_file(source)), _words_in(source))
        elif source.tag == "input":
            _write(parent, _shown_by(source))
        else:
            self._fill(self._element(parent, source, _tag_for(source, within)), source, within)
            address = source.get("src") or source.get("data") or ""
            if source.tag in _PLAYERS and _ON_THE_WEB.match(address):
                SubElement(parent, "a", href=address).text = source.get("title") or address

    def _element(self, parent: Element, source: Element, tag: str) -> Element:
        given = dict(source.attrib)
        if source.tag == "a" and "name" in given:
            given.setdefault("id", given["name"])
        if parent.tag != "ol":
            given.pop("value", None)
        element = SubElement(parent, tag, kept_attributes(tag, given))
        is_displaced = _RENAMED.get(source.tag, source.tag) in _BLOCKS and tag == "span"
        display = f"display:{_DISPLAYS.get(source.tag, 'block')}" if is_displaced else ""
        style = ";".join(filter(None, (display, _LOOKS.get(source.tag), given_style(tag, given))))
        if style and (clean := clean_declarations(style, self._locate)):
            element.set("style", clean)
        return element

    def _picture(self, parent: Element, source: Element, path: str | None, description: str) -> None:
        """A picture that the e-book cannot hold leaves its description, as a link if it is on the web."""
        if path:
            self._element(parent, source, "img").attrib.update(src=path, alt=description)
        else:
            address = source.get("src", "")
            stand_in = self._element(parent, source, "a" if _ON_THE_WEB.match(address) else "span")
            stand_in.attrib.update({"href": address} if stand_in.tag == "a" else {})
            stand_in.text = description

    def _description(self, image: Element) -> str:
        """One that has none goes by its name, as on paper. A portrait or an icon stands beside its word."""
        described = image.get("alt", "").strip() or image.get("title", "")
        if described or not {"rp-portrait", "rp-icon"}.isdisjoint(image.get("class", "").split()):
            return described
        self.undescribed += 1
        address = image.get("src", "")
        return (
            "" if address.startswith("data:") else re.sub("[-_]", " ", PurePosixPath(unquote(address)).stem)
        )


def _tag_for(source: Element, within: tuple[str, ...]) -> str:
    """What an element becomes inside these, of which the last is its parent."""
    tag = _RENAMED.get(source.tag, source.tag)
    only_words = not _HOLDS_ONLY_WORDS.isdisjoint(within)
    is_barred = any(tag in _NOT_WITHIN.get(outer, ()) for outer in within)
    if tag in _BLOCKS:
        is_astray = tag in _PART_NAMES and tag not in _PARTS.get(within[-1], ())
        return "span" if only_words else "div" if is_barred or is_astray else tag
    if tag in _INLINE and tag != "span" and not is_barred:
        return tag
    holds_blocks = any(_RENAMED.get(child.tag, child.tag) in _BLOCKS for child in source)
    return "div" if holds_blocks and not only_words else "span"


def _write(element: Element, text: str | None) -> None:
    """Add text after all that an element holds."""
    if text and len(element):
        element[-1].tail = (element[-1].tail or "") + text
    elif text:
        element.text = (element.text or "") + text


def _put_in_order(element: Element) -> None:
    """Mend a list or a table whose parts are not in the order that XHTML asks for."""
    if element.tag in ("ul", "ol"):
        _gather_items(element)
    elif element.tag == "dl":
        loose = "".join([element.text or "", *(child.tail or "" for child in element)]).strip()
        if loose or not re.fullmatch("((dt )+(dd )+)*", "".join(f"{child.tag} " for child in element)):
            for part in (element, *(child for child in element if child.tag in _PARTS["dl"])):
                part.tag = "div"
    elif element.tag == "table":
        for index, part in enumerate(element):
            if part.tag == "caption" and index:
                row = Element("tr")
                row.append(cell := Element("td"))
                cell.text, cell[:], part.text, part[:] = part.text, list(part), None, [row]
            opens = all(before.tag == "caption" for before in element[:index])
            if not {"caption": not index, "thead": opens, "tfoot": part is element[-1]}.get(part.tag):
                part.tag = "tbody"


def _gather_items(listing: Element) -> None:
    """Put what stands between a list's items in the item before it."""
    items = [Element("li", style="list-style: none")]
    items[0].text, listing.text = listing.text, None
    for child in listing:
        if child.tag == "li":
            items.append(child)
            tail, child.tail = child.tail, "\n"
            _write(child, tail and tail.strip() and f" {tail}")
        else:
            items[-1].append(child)
    listing[:] = items if len(items[0]) or (items[0].text or "").strip() else items[1:]


def _as_a_file(drawing: Element) -> bytes:
    alone = Element(drawing.tag, drawing.attrib)
    alone.text, alone[:] = drawing.text, list(drawing)
    return tostring(alone).replace(b"<ns0:", b"<").replace(b"</ns0:", b"</").replace(b"xmlns:ns0", b"xmlns")


def _words_in(drawing: Element) -> str:
    said = (
        inner
        for inner in drawing.iter()
        if inner.tag in (f"{_SVG}title", f"{_SVG}text", f"{_SVG}foreignObject")
    )
    return " ".join(word for inner in said for word in " ".join(inner.itertext()).split())


def _shown_by(field: Element) -> str:
    kind = field.get("type", "").lower()
    if kind in ("checkbox", "radio"):
        return "☑ " if "checked" in field.attrib else "☐ "
    return "" if kind == "hidden" else field.get("value", "")
