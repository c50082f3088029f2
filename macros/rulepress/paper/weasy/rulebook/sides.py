"""One side of a sheet of paper, as a page of a PDF on which painted pages are placed."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import pydyf
from weasyprint.matrix import Matrix

from ..page_references import PageMarks
from .painted import PaintedPage

_REFERENCE_OR_MARK = re.compile(rb"(%s|/MCID )(\d+)" % PageMarks.REFERENCE)
_NUMBERED_NAME = re.compile(rb"/([xps]\d+)\b")  # of a group, a pattern, a shading or a state


class Rectangle(NamedTuple):
    """Part of a side, in points."""

    left: float
    bottom: float
    width: float
    height: float


class Placement(NamedTuple):
    """Where a painted page has gone: its side, how it was moved, and the number of its first mark there."""

    side: "SheetSide"
    matrix: Matrix
    first_mark: int

    def destination(self, place: tuple[float, float]) -> pydyf.Array:
        return pydyf.Array([self.side.page.reference, "/XYZ", *self.matrix.transform_point(*place), 0])


class Embedder:
    """Adds painted pages' resources to a PDF. A picture goes in once, however many chapters show it."""

    def __init__(self, pdf: pydyf.PDF, fonts: pydyf.Dictionary, page_of: Mapping[str, int]) -> None:
        self.pdf, self.fonts, self._page_of = pdf, fonts.reference, page_of
        self._streams: dict[object, bytes] = {}

    def operators(self, operators: bytes, painted: PaintedPage, first_mark: int) -> bytes:
        """The operators with their page references filled in, and their marks numbered from `first_mark`."""

        def replace(found: re.Match[bytes]) -> bytes:
            if found[1] != PageMarks.REFERENCE:
                return b"/MCID %d" % (first_mark + int(found[2]))
            reference = painted.references[int(found[2])]
            return reference.filled(self._page_of.get(reference.anchor))

        return _REFERENCE_OR_MARK.sub(replace, operators)

    def embed(self, value: Any, painted: PaintedPage, first_mark: int) -> Any:
        """A resource as the PDF holds it, with each stream in it added and replaced by its reference."""
        if isinstance(value, pydyf.Stream):
            (data,), is_picture = value.stream, value.extra.get("Subtype") == "/Image"
            extra = self.embed(value.extra, painted, first_mark)
            data = data if is_picture else self.operators(data, painted, first_mark)
            if (key := (data, extra.data)) not in self._streams:
                self.pdf.add_object(stream := pydyf.Stream([data], extra, value.compress))
                self._streams[key] = stream.reference
            return self._streams[key]
        if isinstance(value, dict):
            inner = {
                k: self.fonts if k == "Font" else self.embed(v, painted, first_mark) for k, v in value.items()
            }
            return pydyf.Dictionary(inner)
        if isinstance(value, list):
            return pydyf.Array([self.embed(item, painted, first_mark) for item in value])
        return value


class SheetSide:
    """A page of the PDF. It holds one page of the book, or two in a booklet."""

    def __init__(self, embedder: Embedder, width: float, height: float, trim: Rectangle) -> None:
        self._embedder, pdf = embedder, embedder.pdf
        self._content = pydyf.Stream(compress=True)
        self._resources = pydyf.Dictionary({"Font": embedder.fonts})
        self.owners: list[bytes | str] = []  # the tag that holds each of its marks
        self.index = pdf.pages["Count"]
        pdf.add_object(self._content)
        whole = pydyf.Array([0, 0, width, height])
        self.page = pydyf.Dictionary(
            {
                "Type": "/Page",
                "Parent": pdf.pages.reference,
                "MediaBox": whole,
                "BleedBox": whole,
                "TrimBox": pydyf.Array([*trim[:2], trim.left + trim.width, trim.bottom + trim.height]),
                "Contents": self._content.reference,
                "Resources": self._resources,
                "StructParents": self.index,
                "Tabs": "/S",
            }
        )
        pdf.add_page(self.page)

    def place(
        self, painted: PaintedPage, matrix: Matrix, clip: Rectangle, *, artifact: bool = False
    ) -> Placement:
        """Draw a painted page here. An `artifact` is no part of the text, and screen readers skip it."""
        first_mark, suffix = len(self.owners), f"_{len(self._content.stream)}"
        self.owners += ["null"] * painted.marks
        for kind, named in painted.resources.items():
            for name, value in named.items():
                if kind == "Pattern":  # it lies on the paper, whatever the content's matrix
                    moved = pydyf.Array((Matrix(*value.extra["Matrix"]) @ matrix).values)
                    value = pydyf.Stream(value.stream, value.extra | {"Matrix": moved}, value.compress)
                unique = name + suffix if _NUMBERED_NAME.fullmatch(f"/{name}".encode()) else name
                embedded = self._embedder.embed(value, painted, first_mark)
                self._resources.setdefault(kind, pydyf.Dictionary())[unique] = embedded
        operators = self._embedder.operators(painted.operators, painted, first_mark)
        operators = _NUMBERED_NAME.sub(rb"/\1" + suffix.encode(), operators)
        self._content.push_state()
        self._content.rectangle(*clip)
        self._content.clip()
        self._content.end()
        self._content.set_matrix(*matrix.values)
        self._content.stream.append(b"/Artifact BMC\n%s\nEMC" % operators if artifact else operators)
        self._content.pop_state()
        return Placement(self, matrix, first_mark)
