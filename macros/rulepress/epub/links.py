"""Links in an e-book: between its files, to its notes and back, and to the web."""

import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit
from xml.etree.ElementTree import Element, SubElement

from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.check.checked import Checked, Target
from rulepress.game_html.theme import Output
from rulepress.paper.links import RulebookLinks

_PLAIN_ID = re.compile(r"[A-Za-z][A-Za-z0-9_-]*")
_HOST = re.compile(
    r"(?:[a-z\d](?:[\w-]*[a-z\d])?\.)*[a-z](?:[a-z\d-]*[a-z\d])?|\d{1,3}(?:\.\d{1,3}){3}", re.ASCII
)
_STRAY_PERCENT = re.compile("%(?![0-9a-fA-F]{2})")


class EbookLinks(RulebookLinks):
    """The rulebook's links, with no page numbers. It notes the `files` that pages show, by address."""

    output: Output = "epub"

    def __init__(self, checked: Checked, book: Book, language: str) -> None:
        super().__init__(checked, book, language)
        self.files: dict[str, Path] = {}

    def href(self, target: Target, *, embeds: bool = False) -> str | None:
        address = super().href(target, embeds=embeds)
        if address and isinstance(target.to, Path):
            self.files[address] = target.to
        return address

    def after_link(self, target: Target) -> Markup:
        return Markup() if self._id(target) else super().after_link(target)


class EbookAnchors:
    """The ids of all an e-book's files. It respells each so that any reader can follow a link to it."""

    def __init__(self, bodies: Mapping[str, Element]) -> None:
        self._bodies = bodies
        self._own = {file: _respell_ids(body) for file, body in bodies.items()}
        self._homes = {anchor: file for file in reversed(self._own) for anchor in self._own[file]}

    def address(self, anchor: str, start: str = "") -> str | None:
        """Where an anchor is. One in the file `start` comes before any other of its name."""
        file = start if anchor in self._own.get(start, ()) else self._homes.get(anchor)
        return file and f"{file}#{self._own[file][anchor].get('id')}"

    def follow_links(self) -> None:
        """Give each link its address. One that leads nowhere keeps its words."""
        for file, body in self._bodies.items():
            for number, mark in enumerate(body.iterfind(".//sup[@class='rp-footnote']/a[@href]"), 1):
                self._link_back(mark, file, f"note.{number}")
            inner = {id(nested) for link in body.iter("a") for nested in link.iterfind(".//a")}
            for link in body.iter("a"):
                if link.get("role") != "doc-backlink":
                    written = link.attrib.pop("href", "").strip()
                    is_own = written.startswith("#")
                    address = self.address(unquote(written[1:]), file) if is_own else _web_address(written)
                    if id(link) in inner:
                        link.tag = "span"
                    elif address:
                        link.set("href", address)

    def _link_back(self, mark: Element, file: str, name: str) -> None:
        """Say that this leads to a note, which readers may show in place. The note gets a way back."""
        anchor = unquote(mark.attrib["href"][1:])
        if anchor in self._homes and (note := self._own[self._homes[anchor]][anchor]).tag == "li":
            mark.attrib.update({"id": name, "epub:type": "noteref", "role": "doc-noteref"})
            note.set("epub:type", "footnote")
            last = note[-1] if len(note) and note[-1].tag == "p" else note
            SubElement(last, "a", {"href": f"{file}#{name}", "role": "doc-backlink"}).text = "\u00a0↑"


def _respell_ids(body: Element) -> dict[str, Element]:
    """The first element that had each id. Ours are numbered, with a dot that no plain id has."""
    found: dict[str, Element] = {}
    for element in body.iterfind(".//*[@id]"):
        if (written := element.attrib.pop("id")) not in found:
            found[written] = element
            element.set("id", written if _PLAIN_ID.fullmatch(written) else f"at.{len(found)}")
    return found


def _web_address(written: str) -> str | None:
    """An address as a strict URI, or `None` if it is none that a reader can open."""

    def quoted(part: str) -> str:
        return quote(_STRAY_PERCENT.sub("%25", part), safe="%/?:@!$&'()*+,;=")

    try:
        parts = urlsplit(written)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        return None
    rest = quoted(parts.path) + "".join(
        sign + quoted(part) for sign, part in (("?", parts.query), ("#", parts.fragment)) if part
    )
    if parts.scheme in ("mailto", "tel") and parts.path and not parts.netloc:
        return f"{parts.scheme}:{rest}"
    if parts.scheme in ("", "http", "https", "ftp") and _HOST.fullmatch(host):
        return f"{parts.scheme or 'https'}://{host}{f':{port}' if port else ''}{rest}"
    return None
