"""LibreOffice's `.odt`."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from ..pandoc.tex import index_mark
from .office import OfficeDocument, attribute, name_of

_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_READ_IN_A_PARAGRAPH = (
    *("span", "a", "s", "tab", "line-break", "note", "frame", "sequence", "bookmark", "bookmark-start"),
    *("bookmark-ref", "reference-mark", "reference-mark-start", "reference-ref"),
)
_NOT_IN_THE_LINE = ("note", "frame", "custom-shape")


class OpenDocument(OfficeDocument):
    """It keeps back hidden text, paragraphs and sections; comments; and tracked deletions."""

    def prepare(self) -> list[str]:
        content, shared = self.parts["content.xml"], self.parts.get("styles.xml", Element("none"))
        styles = (style for part in (shared, content) for style in part.iterfind(".//{*}style"))
        self._styles = {attribute(style, "name"): style for style in styles}
        self.language = (
            attribute(
                shared.find(
                    ".//{*}default-style/{*}text-properties[@{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}language]"
                ),
                "language",
            )
            or ""
        )
        self._deleted = {
            attribute(change, "id"): " ".join(
                _words(p) for p in change.iterfind("{*}deletion/*") if name_of(p) != "change-info"
            )
            for change in content.iterfind(".//{*}changed-region")
        }
        for body in content.iterfind("{*}body/{*}text"):
            self._blocks(body)
        parts = (content, *shared.iterfind("{*}master-styles"))
        return ["".join(_line(p)) for part in parts for p in part.iter() if name_of(p) in ("p", "h")]

    def _blocks(self, parent: Element) -> None:
        """Leave only blocks that pandoc reads. It drops sections' wrappers, header rows and text boxes."""
        parent[:] = [block for child in parent for block in self._block(child)]

    def _block(self, block: Element) -> Iterator[Element]:
        name = name_of(block)
        if name in ("tracked-changes", "table-of-content") or name.endswith("-index"):
            return
        if name == "change" or self._is_hidden(block):
            (paragraph := Element(f"{_TEXT}p")).text = self.hide(self._private_words(block))
            yield paragraph
        elif name in ("section", "table-header-rows", "table-rows", "table-row-group"):
            yield from (inner for child in block for inner in self._block(child))
        elif name in ("frame", "custom-shape"):
            (paragraph := Element(f"{_TEXT}p")).append(block)
            yield from self._block(paragraph)
        elif name in ("p", "h"):
            yield from self._paragraph(block)
        else:
            self._blocks(block)
            yield block

    def _paragraph(self, paragraph: Element) -> Iterator[Element]:
        boxes: list[Element] = []
        self._inlines(paragraph, boxes)
        styles = [attribute(style, "name") for style in self._lineage(paragraph)]
        fact = next((name.lower() for name in ("Subtitle", "Title") if name in styles), None)
        if fact and fact not in self.facts and (words := _words(paragraph)) and "\ufdd0" not in words:
            self.facts[fact] = [words]
        else:
            yield paragraph
        for box in boxes:
            table = Element(f"{_TABLE}table")
            cell = SubElement(SubElement(table, f"{_TABLE}table-row"), f"{_TABLE}table-cell")
            cell.extend(part for block in box for part in _apart_from_its_caption(block))
            self._blocks(cell)
            yield from cell if cell.find(".//{*}image") is not None else [table]  # a picture with its caption

    def _inlines(self, parent: Element, boxes: list[Element]) -> None:
        for child in parent:
            name = name_of(child)
            if name in ("annotation", "change", "hidden-text") or self._is_hidden(child):
                _become_text(child, self.hide(self._private_words(child)))
            elif name == "alphabetical-index-mark":
                _become_text(child, self.marks.take(index_mark(attribute(child, "string-value") or "")))
            elif name == "note":
                for body in child.iterfind("{*}note-body"):
                    self._blocks(body)
            elif (box := child if name == "custom-shape" else child.find("{*}text-box")) is not None:
                boxes.append(Element("box"))
                boxes[-1].extend(block for block in box if name_of(block) != "enhanced-geometry")
                _become_text(child, "")
            elif name != "frame":
                if name not in _READ_IN_A_PARAGRAPH:  # a field, whose words pandoc would drop
                    child.tag, child.attrib = f"{_TEXT}span", {}
                self._inlines(child, boxes)

    def _private_words(self, element: Element) -> str:
        if name_of(element) == "change":
            return self._deleted.get(attribute(element, "change-id"), "")
        return (attribute(element, "string-value") or "") + _words(element)

    def _is_hidden(self, element: Element) -> bool:
        """What is hidden on a condition is in doubt."""
        properties = (style.find("{*}text-properties") for style in self._lineage(element))
        display = next(
            filter(None, (attribute(holder, "display") for holder in (element, *properties))), None
        )
        is_paragraph = name_of(element) in ("p", "h")
        return display in ("none", "condition") or (
            is_paragraph and element.find(".//{*}hidden-paragraph") is not None
        )

    def _lineage(self, element: Element) -> list[Element]:
        """An element's style, and those that it inherits from."""
        styles: list[Element] = []
        name = attribute(element, "style-name")
        while name and (style := self._styles.get(name)) is not None and style not in styles:
            styles.append(style)
            name = attribute(style, "parent-style-name")
        return styles


def _become_text(element: Element, text: str) -> None:
    element.tag, element.attrib, element.text, element[:] = f"{_TEXT}span", {}, text, []


def _words(element: Element) -> str:
    def pieces(inner: Element) -> Iterator[str]:
        yield ("" if name_of(inner) in ("span", "a") else " ") + (inner.text or "")
        for child in inner:
            yield from (
                *(pieces(child) if name_of(child) not in ("creator", "date") else ()),
                child.tail or "",
            )

    return " ".join("".join(pieces(element)).split())


def _line(element: Element) -> Iterator[str]:
    """A paragraph's own text."""
    yield " " if name_of(element) in ("s", "tab", "line-break") else element.text or ""
    for child in element:
        yield from (*(() if name_of(child) in _NOT_IN_THE_LINE else _line(child)), child.tail or "")


def _apart_from_its_caption(block: Element) -> Iterator[Element]:
    """In a text box, a picture opens the paragraph that is its caption."""
    if name_of(block) == "p" and not block.text and len(block) and name_of(picture := block[0]) == "frame":
        block.remove(picture)
        block.text, picture.tail = picture.tail, None
        yield picture
    yield block
