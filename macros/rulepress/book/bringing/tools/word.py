"""Word's `.docx`, which Google Docs and Pages write too."""

import re
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, SubElement

from ..pandoc.tex import index_mark
from ..text import STAND_IN
from .office import OfficeDocument, attribute, name_of, with_parents

_TEXT = re.compile(r"word/(?:document\d*|footnotes|endnotes)\.xml")
_AROUND_THE_TEXT = re.compile(r"word/(?:header\d*|footer\d*|diagrams/data\d*|charts/chart\d*)\.xml")
# Those that Word puts in as one types, and the boxes and ticks of its forms.
_WINGDINGS = {"DF": "←", "E0": "→", "E8": "→", "6F": "□", "A8": "□", "FB": "✗", "FC": "✓", "FE": "☑"}
_HOLD_RUNS = ("hyperlink", "ins", "moveTo", "smartTag", "sdtContent", "customXml", "bdo", "dir")


class WordDocument(OfficeDocument):
    """It keeps back hidden text, whether a run or a style hides it; comments; and tracked deletions."""

    folder = "word"

    def prepare(self) -> list[str]:
        main = self.parts["word/document2.xml" if "word/document2.xml" in self.parts else "word/document.xml"]
        self._w = main.tag.removesuffix("document")
        styles = self.parts.get("word/styles.xml", Element("none"))
        self._styles = {attribute(style, "styleId"): style for style in styles.iterfind("{*}style")}
        self._drop_missing_bases()
        self._style_hides = cache(self._hides_by_style)
        self.language = (attribute(styles.find("{*}docDefaults//{*}lang"), "val") or "").partition("-")[0]
        comments = self.parts.get("word/comments.xml", Element("none"))
        self._comments = {attribute(comment, "id"): _words(comment) for comment in comments}
        for part in (part for name, part in self.parts.items() if _TEXT.fullmatch(name)):
            self._unwrap(part)
            self._spell_symbols(part)
            self._raise_text_boxes(part)
            self._fill_grids(part)
            for paragraph in part.iterfind(".//{*}p"):
                self._hide(paragraph)
                self._read_fields(paragraph)
        parts = (
            part
            for name, part in self.parts.items()
            if _TEXT.fullmatch(name) or _AROUND_THE_TEXT.fullmatch(name)
        )
        return [self._shown(paragraph) for part in parts for paragraph in part.iterfind(".//{*}p")]

    def _shown(self, paragraph: Element) -> str:
        return "".join(text.text or "" for text in paragraph.iterfind(".//{*}t") if "/math}" not in text.tag)

    def _drop_missing_bases(self) -> None:
        """Pandoc ignores a style that is based on one which is not defined. Word does not."""
        for style in self._styles.values():
            for base in style.findall("{*}basedOn"):
                if attribute(base, "val") not in self._styles:
                    style.remove(base)

    def _unwrap(self, part: Element) -> None:
        """Keep one form of what is written twice for older readers, and the words of simple fields."""
        for parent, both in with_parents(part, "AlternateContent"):
            if (choice := both.find("{*}Choice")) is not None:
                at = list(parent).index(both)
                parent[at : at + 1] = list(choice)
        for parent, field in with_parents(part, "fldSimple"):
            if to := re.match(r"\s*(?:PAGE)?REF\s+(\S+)", attribute(field, "instr") or ""):
                field.tag, field.attrib = f"{self._w}hyperlink", {f"{self._w}anchor": to[1]}
            else:
                at = list(parent).index(field)
                parent[at : at + 1] = list(field)

    def _spell_symbols(self, part: Element) -> None:
        """Pandoc drops an inserted symbol, unless its font is Symbol."""
        for symbol in part.iterfind(".//{*}sym"):
            font, code = attribute(symbol, "font"), (attribute(symbol, "char") or "").upper()
            if font != "Symbol":
                known = _WINGDINGS.get(code[-2:]) if font == "Wingdings" else None
                symbol.tag, symbol.attrib, symbol.text = f"{self._w}t", {}, known or f"({font} {code})"
                self.symbols += [] if known else [symbol.text]

    def _fill_grids(self, part: Element) -> None:
        """Pandoc drops the cells that are past a table's grid, which Word does without."""
        for table in part.iterfind(".//{*}tbl"):
            if (grid := table.find("{*}tblGrid")) is None:
                table.insert(0, grid := Element(f"{self._w}tblGrid"))
            widest = max((len(row.findall("{*}tc")) for row in table.iterfind("{*}tr")), default=0)
            for _ in range(widest - len(grid)):
                SubElement(grid, f"{self._w}gridCol", {f"{self._w}w": "900"})

    def _raise_text_boxes(self, parent: Element) -> None:
        """Put each text box after its paragraph, as a table of one cell."""
        children = []
        for child in parent:
            children.append(child)
            if name_of(child) != "p":
                self._raise_text_boxes(child)
                continue
            for box in filter(len, self._shown_boxes(child)):
                children.append(table := Element(f"{self._w}tbl"))
                SubElement(SubElement(table, f"{self._w}tr"), f"{self._w}tc").extend(box)
                box.clear()
                self._raise_text_boxes(table)
        parent[:] = children

    def _shown_boxes(self, paragraph: Element) -> Iterator[Element]:
        deleted = {*paragraph.iterfind(".//{*}del//{*}r"), *paragraph.iterfind(".//{*}moveFrom//{*}r")}
        for run in paragraph.iterfind(".//{*}r"):
            if run in deleted or self._is_hidden(run, paragraph):
                deleted.update(run.iterfind(".//{*}r"))
            else:
                yield from run.findall(".//{*}txbxContent")

    def _hide(self, paragraph: Element) -> None:
        """Leave one stand-in for each stretch of private runs."""
        for parent in [paragraph, *(inner for inner in paragraph.iter() if name_of(inner) in _HOLD_RUNS)]:
            kept, private = [], ""
            for child in parent:
                name = name_of(child)
                if name == "del" or (
                    name == "r" and self._is_hidden(child, paragraph) and not _is_field(child)
                ):
                    private += _words(child)
                elif name != "moveFrom" and not name.startswith("commentRange"):
                    kept += [*self._stand_in(private), child]
                    private = ""
                if (mark := child.find("{*}commentReference")) is not None:
                    child.remove(mark)
                    private += f" {self._comments.get(attribute(mark, 'id'), '')}"
            parent[:] = [*kept, *self._stand_in(private)]

    def _stand_in(self, words: str) -> list[Element]:
        return [self._run(stand_in)] if (stand_in := self.hide(words)) else []

    def _run(self, text: str) -> Element:
        SubElement(run := Element(f"{self._w}r"), f"{self._w}t").text = text
        return run

    def _is_hidden(self, run: Element, paragraph: Element) -> bool:
        own = _hides(run.find("{*}rPr/{*}vanish"))
        styles = (run.find("{*}rPr/{*}rStyle"), paragraph.find("{*}pPr/{*}pStyle"))
        return any(self._style_hides(attribute(style, "val")) for style in styles) if own is None else own

    def _hides_by_style(self, name: str | None) -> bool:
        for _ in self._styles:  # which ends a loop of styles
            if not name or (style := self._styles.get(name)) is None:
                break
            if (own := _hides(style.find("{*}rPr/{*}vanish"))) is not None:
                return own
            name = attribute(style.find("{*}basedOn"), "val")
        return False

    def _read_fields(self, paragraph: Element) -> None:
        """Pandoc makes a link of a reference to a page but not of one to a heading, and drops the index."""
        codes = paragraph.findall(".//{*}instrText")
        for code in codes:
            code.text = re.sub(
                r'^\s*(?:REF|HYPERLINK +\\l) +"?([\w.-]+).*', r" PAGEREF \1 \\h ", code.text or ""
            )
        if STAND_IN.fullmatch(self._shown(paragraph).strip()):
            return  # all of it is hidden
        for term in re.findall(r'\bXE\s+"([^"]+)"', "".join(code.text or "" for code in codes)):
            paragraph.append(self._run(self.marks.take(index_mark(term.replace(":", ", ")))))


def _hides(vanish: Element | None) -> bool | None:
    return None if vanish is None else attribute(vanish, "val") not in ("0", "false", "off")


def _is_field(run: Element) -> bool:
    return all(name_of(child) in ("rPr", "fldChar", "instrText") for child in run)


def _words(element: Element) -> str:
    pieces = {"t": None, "delText": None, "p": " ", "tab": " ", "br": " "}
    return "".join(
        pieces[name] or inner.text or "" for inner in element.iter() if (name := name_of(inner)) in pieces
    )
