"""One side of a sheet of paper, as a page of a PDF on which leaves are laid."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import pydyf
from weasyprint.matrix import Matrix

from ..gaps import Marks
from .leaves import Leaf

_GAP_OR_MARK = re.compile(rb"(%s|/MCID )(\d+)" % Marks.GAP)
_NUMBERED_NAME = re.compile(rb"/([xps]\d+)\b")  # of a group, a pattern, a shading or a state


class Area(NamedTuple):
    left: float
    bottom: float
    width: float
    height: float


class Laid(NamedTuple):
    """Where a leaf has gone."""

    side: "Side"
    matrix: Matrix
    first_mark: int

    def destination(self, place: tuple[float, float]) -> pydyf.Array:
        return pydyf.Array([self.side.page.reference, "/XYZ", *self.matrix.transform_point(*place), 0])


class Embedder:
    """Adds leaves' resources to a PDF. A picture goes in once, however many chapters show it."""

    def __init__(self, pdf: pydyf.PDF, fonts: pydyf.Dictionary, page_of: Mapping[str, int]) -> None:
        self.pdf, self.fonts, self._page_of = pdf, fonts.reference, page_of
        self._streams: dict[object, bytes] = {}

    def operators(self, operators: bytes, leaf: Leaf, first_mark: int) -> bytes:
        """With the leaf's gaps filled, and its marks counted on from those of the leaves under it."""

        def replace(found: re.Match[bytes]) -> bytes:
            if found[1] != Marks.GAP:
                return b"/MCID %d" % (first_mark + int(found[2]))
            gap = leaf.gaps[int(found[2])]
            return gap.filled(self._page_of.get(gap.anchor))

        return _GAP_OR_MARK.sub(replace, operators)

    def embed(self, value: Any, leaf: Leaf, first_mark: int) -> Any:
        if isinstance(value, pydyf.Stream):
            (data,), is_picture = value.stream, value.extra.get("Subtype") == "/Image"
            extra = self.embed(value.extra, leaf, first_mark)
            data = data if is_picture else self.operators(data, leaf, first_mark)
            if (key := (data, extra.data)) not in self._streams:
                self.pdf.add_object(stream := pydyf.Stream([data], extra, value.compress))
                self._streams[key] = stream.reference
            return self._streams[key]
        if isinstance(value, dict):
            inner = {
                k: self.fonts if k == "Font" else self.embed(v, leaf, first_mark) for k, v in value.items()
            }
            return pydyf.Dictionary(inner)
        if isinstance(value, list):
            return pydyf.Array([self.embed(item, leaf, first_mark) for item in value])
        return value


class Side:
    def __init__(self, embedder: Embedder, width: float, height: float, bleed: float) -> None:
        self._embedder, pdf = embedder, embedder.pdf
        self._content = pydyf.Stream(compress=True)
        self._resources = pydyf.Dictionary({"Font": embedder.fonts})
        self.owners: list[bytes | str] = []  # the tag that holds each of its marks
        self.index = pdf.pages["Count"]
        pdf.add_object(self._content)
        whole = pydyf.Array([0, 0, width + 2 * bleed, height + 2 * bleed])
        self.page = pydyf.Dictionary(
            {
                "Type": "/Page",
                "Parent": pdf.pages.reference,
                "MediaBox": whole,
                "BleedBox": whole,
                "TrimBox": pydyf.Array([bleed, bleed, bleed + width, bleed + height]),
                "Contents": self._content.reference,
                "Resources": self._resources,
                "StructParents": self.index,
                "Tabs": "/S",
            }
        )
        pdf.add_page(self.page)

    def lay(self, leaf: Leaf, matrix: Matrix, clip: Area, *, artifact: bool = False) -> Laid:
        """An `artifact` is no part of the text, and screen readers skip it."""
        first_mark, suffix = len(self.owners), f"_{len(self._content.stream)}"
        self.owners += ["null"] * leaf.marks
        for kind, named in leaf.resources.items():
            for name, value in named.items():
                if kind == "Pattern":  # it lies on the paper, whatever the content's matrix
                    moved = pydyf.Array((Matrix(*value.extra["Matrix"]) @ matrix).values)
                    value = pydyf.Stream(value.stream, value.extra | {"Matrix": moved}, value.compress)
                unique = name + suffix if _NUMBERED_NAME.fullmatch(f"/{name}".encode()) else name
                embedded = self._embedder.embed(value, leaf, first_mark)
                self._resources.setdefault(kind, pydyf.Dictionary())[unique] = embedded
        operators = self._embedder.operators(leaf.operators, leaf, first_mark)
        operators = _NUMBERED_NAME.sub(rb"/\1" + suffix.encode(), operators)
        self._content.push_state()
        self._content.rectangle(*clip)
        self._content.clip()
        self._content.end()
        self._content.set_matrix(*matrix.values)
        self._content.stream.append(b"/Artifact BMC\n%s\nEMC" % operators if artifact else operators)
        self._content.pop_state()
        return Laid(self, matrix, first_mark)
