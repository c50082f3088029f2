"""A laid-out document's structure, as PDF tags. Spans, and boxes that only serve the layout, get none."""

from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure.boxes import BlockBox, LineBox

from ..boxes import Box, children
from ..page_references import PageMarks
from .painted import LinkArea, MarkedContent, StructureTag

_KINDS = {
    **{name: name.upper() for name in ("p", "h1", "h2", "h3", "h4", "h5", "h6", "li", "tr", "th", "td")},
    **dict.fromkeys(("ul", "ol", "dl"), "L"),
    **dict.fromkeys(("dt", "dd"), "LI"),
    **dict.fromkeys(("caption", "figcaption"), "Caption"),
    "section": "Sect",
    "blockquote": "BlockQuote",
    "table": "Table",
    "thead": "THead",
    "tbody": "TBody",
    "tfoot": "TFoot",
    "li::marker": "Lbl",
    "a": "Link",
}
_SVG = "{http://www.w3.org/2000/svg}"


class Tagger:
    """Builds a document's tags, page by page. An element that runs over several pages gets one tag."""

    def __init__(self) -> None:
        self.root = StructureTag("Part", {}, {}, [])
        self._tags: dict[tuple[Element, str], StructureTag] = {}

    def add(
        self, page_index: int, page: Box, marks: PageMarks, links: Mapping[Box, Sequence[LinkArea]]
    ) -> None:
        pending = [(page, self.root)]
        while pending:
            box, tag = pending.pop()
            if tag.kind != "Figure" and box.element is not None:
                tag = self._tag_for(box, tag)
            tag.kids.extend(links.get(box, ()))
            if box in marks:
                tag.kids.append(MarkedContent(page_index, marks[box]["mcid"]))
            pending += ((child, tag) for child in reversed(children(box)))

    def _tag_for(self, box: Box, parent: StructureTag) -> StructureTag:
        kind = _kind(box, parent)
        if parent.kind == "LI" and kind != "Lbl" and not _is_list_item(box):
            parent = self._tag(box.element, "LBody", parent)
        return self._tag(box.element, kind, parent) if kind else parent

    def _tag(self, element: Element, kind: str, parent: StructureTag) -> StructureTag:
        if (
            kind == "LBody"
            and parent.kids
            and isinstance(last := parent.kids[-1], StructureTag)
            and last.kind == kind
        ):
            return last
        if kind == "LBody" or (element, kind) not in self._tags:
            self._tags[element, kind] = StructureTag(kind, _texts(element, kind), _cell(element, kind), [])
            parent.kids.append(self._tags[element, kind])
        return self._tags[element, kind]


def _is_list_item(box: Box) -> bool:
    return box.element_tag in ("li", "dt", "dd") and isinstance(box, BlockBox)


def _kind(box: Box, parent: StructureTag) -> str | None:
    if _description(box.element):
        return "Figure"
    if box.element_tag in ("li", "dt", "dd") and not _is_list_item(box):
        return None
    bare_text = isinstance(box, LineBox) and parent.kind in ("Part", "Sect", "BlockQuote")
    return _KINDS.get(box.element_tag) or ("P" if bare_text else None)


def _description(element: Element) -> str | None:
    if element.get("role") == "img":
        return element.get("aria-label")
    if element.tag == "img":
        return element.get("alt")
    return element.findtext(f"{_SVG}title") if element.tag == f"{_SVG}svg" else None


def _texts(element: Element, kind: str) -> dict[str, str]:
    description = _description(element) if kind == "Figure" else None
    return {name: text for name, text in (("Alt", description), ("Lang", element.get("lang"))) if text}


def _cell(element: Element, kind: str) -> dict[str, str | int]:
    if kind not in ("TH", "TD"):
        return {}
    spans = {name: element.get(name.lower(), "") for name in ("ColSpan", "RowSpan")}
    scope = {"Scope": "/Row" if element.get("scope") == "row" else "/Column"} if kind == "TH" else {}
    return {**scope, **{name: int(span) for name, span in spans.items() if span.isdecimal()}}
