"""What Word's and LibreOffice's documents have in common."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar
from xml.etree.ElementTree import Element

from ..text import STAND_IN, Aside

Parts = dict[str, Element]  # a document's XML, by its names in the archive
_MAIN_PART = r"word/document\d*\.xml|content\.xml"
_OBJECTS = ("object", "object-ole", "chart", "relIds")  # the last is a diagram of Word's


class OfficeDocument(ABC):
    """A document that is made ready for pandoc, which passes hidden text on and drops text boxes."""

    folder: ClassVar[str] = ""  # in the archive, that the addresses of its pictures start from

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.private = Aside()  # to come back as comments
        self.marks = Aside("\ufdd4")  # to come back as Markdown
        self.facts: dict[str, list[str]] = {}  # a title and the like that pandoc would take for text
        self.symbols: list[str] = []  # the words that stand for those that pandoc would drop
        self.language = ""

    @abstractmethod
    def prepare(self) -> list[str]:
        """Change the `parts`, and give the text of each paragraph that the book should then have."""

    def properties(self) -> dict[str, str]:
        """The title and the author in the file's properties."""
        found = self.parts.get("docProps/core.xml", self.parts.get("meta.xml", Element("none")))
        return {"title": found.findtext(".//{*}title", ""), "author": found.findtext(".//{*}creator", "")}

    def objects(self) -> Iterator[str]:
        """For each spreadsheet, chart or the like that is set in the text, the words before it."""
        before = ""
        for part in (part for name, part in self.parts.items() if re.fullmatch(_MAIN_PART, name)):
            for element in part.iter():
                if name_of(element) in ("p", "h"):
                    before = STAND_IN.sub("", "".join(element.itertext())).strip() or before
                elif name_of(element) in _OBJECTS and not self._is_formula(element):
                    yield before

    def _is_formula(self, element: Element) -> bool:
        """LibreOffice's formulas are objects, which pandoc reads."""
        inside = self.parts.get(f"{attribute(element, 'href')}/content.xml".removeprefix("./"))
        return inside is not None and name_of(inside) == "math"

    def hide(self, words: str) -> str:
        """A stand-in for private words."""
        return self.private.take(" ".join(words.split())) if words.strip() else ""


def name_of(element: Element) -> str:
    """An element's tag, less its namespace."""
    return element.tag.rpartition("}")[2]


def attribute(element: Element | None, name: str) -> str | None:
    """An attribute in any namespace. `None` if there is no such element or attribute."""
    values = element.attrib.items() if element is not None else ()
    return next((value for key, value in values if key.rpartition("}")[2] == name), None)


def with_parents(top: Element, *names: str) -> Iterator[tuple[Element, Element]]:
    """Each element of these names with its parent, which may be changed meanwhile."""
    return iter([(parent, child) for parent in top.iter() for child in parent if name_of(child) in names])
