"""Astro's Starlight."""

import re
from pathlib import Path

from ..brought import BroughtBook
from ..values import script_of
from .tool import UNDERSCORED, MenuEntry, Reasons, Tool, section

_ENTRY = re.compile(
    r"""\b(?:link|slug): *["'](?P<page>[^"']+)"""
    r"""|(?:\blabel: *(["'])(?P<label>(?:\\.|(?!\2).)*+)\2(?:(?!link:|slug:)[^{}]|\{[^{}]*\})*?)?"""
    r"""\bautogenerate: *\{[^{}]*?\bdirectory: *["'](?P<folder>[^"']+)"""
)


class Starlight(Tool):
    """Its pages are in `src/content/docs/`."""

    name = "Starlight"
    marks = r"astro\.config\.\w+"

    def is_used(self) -> bool:
        return self.folder != self.top

    @property
    def folder(self) -> Path:
        return self.under("src/content/docs")

    @property
    def roots(self) -> list[Path]:
        return [self.top / "public"]

    def kept_back(self, book: BroughtBook) -> Reasons:
        yield "Astro does not publish what starts with `_`", self.matching(book, UNDERSCORED)

    def rewrite(self, book: BroughtBook) -> None:
        for name in book.pages:
            if order := book.front(name)["sidebar"]["order"].text:
                book.set_front_matter(name, "nav_order", order)

    def menu(self, book: BroughtBook) -> list[MenuEntry]:
        return [
            section(book, found["folder"], (found["label"] or "").replace("\\", ""))
            if found["folder"]
            else MenuEntry("", book.page_at(found["page"]))
            for found in _ENTRY.finditer(script_of(self.mark))
        ]
