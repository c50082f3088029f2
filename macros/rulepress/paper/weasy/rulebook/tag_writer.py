"""Write the tags of painted chapters into the book's PDF, with the links that they hold."""

from collections.abc import Container, Iterable, Sequence

import pydyf

from .painted import LinkArea, MarkedContent, StructureTag
from .sides import Placement, SheetSide


class TagWriter:
    """Writes a PDF's structure tree. Links can lead to `anchors`; with `None`, no link is written."""

    def __init__(self, pdf: pydyf.PDF, sides: Sequence[SheetSide], anchors: Container[str] | None) -> None:
        self._pdf, self._sides, self._anchors = pdf, sides, anchors
        self._link_owners: list[bytes] = []

    def write(self, chapters: Iterable[tuple[StructureTag, Sequence[Placement]]]) -> None:
        root = self._added({"Type": "/StructTreeRoot"})
        document = self._added({"Type": "/StructElem", "S": "/Document", "P": root.reference})
        document["K"] = pydyf.Array(
            [self._element(tag, document, placements) for tag, placements in chapters]
        )
        owners = [*(pydyf.Array(side.owners) for side in self._sides), *self._link_owners]
        numbered = pydyf.Array([item for pair in enumerate(owners) for item in pair])
        root.update(K=pydyf.Array([document.reference]), ParentTree=self._added({"Nums": numbered}).reference)
        self._pdf.catalog.update(StructTreeRoot=root.reference, MarkInfo=pydyf.Dictionary({"Marked": "true"}))

    def _element(self, tag: StructureTag, parent: pydyf.Dictionary, placements: Sequence[Placement]) -> bytes:
        element = self._added({"Type": "/StructElem", "S": f"/{tag.kind}", "P": parent.reference})
        element.update({name: pydyf.String(text) for name, text in tag.texts.items()})
        if tag.cell:
            element["A"] = pydyf.Dictionary({"O": "/Table", **tag.cell})
        kids = element["K"] = pydyf.Array()
        for kid in tag.kids:
            if isinstance(kid, StructureTag):
                kids.append(self._element(kid, element, placements))
            elif isinstance(kid, MarkedContent):
                kids.append(self._mark(kid, element, placements[kid.page_index]))
            elif self._anchors is not None and (kid.external or kid.target in self._anchors):
                kids.append(self._link(kid, element, placements[kid.page_index]))
        return bytes(element.reference)

    def _mark(
        self, mark: MarkedContent, element: pydyf.Dictionary, placement: Placement
    ) -> int | pydyf.Dictionary:
        number, page = placement.first_mark + mark.number, placement.side.page.reference
        placement.side.owners[number] = element.reference
        if element.setdefault("Pg", page) == page:
            return number
        return pydyf.Dictionary({"Type": "/MCR", "Pg": page, "MCID": number})

    def _link(self, link: LinkArea, element: pydyf.Dictionary, placement: Placement) -> pydyf.Dictionary:
        xs, ys = zip(*(placement.matrix.transform_point(*corner) for corner in link.corners), strict=True)
        target, page = pydyf.String(link.target), placement.side.page
        action = {"A": pydyf.Dictionary({"S": "/URI", "URI": target})} if link.external else {"Dest": target}
        annotation = self._added(
            {
                "Type": "/Annot",
                "Subtype": "/Link",
                "Rect": pydyf.Array([min(xs), min(ys), max(xs), max(ys)]),
                "BS": pydyf.Dictionary({"W": 0}),
                "Contents": target,
                "StructParent": len(self._sides) + len(self._link_owners),
                **action,
            }
        )
        self._link_owners.append(element.reference)
        page.setdefault("Annots", pydyf.Array()).append(annotation.reference)
        return pydyf.Dictionary({"Type": "/OBJR", "Obj": annotation.reference, "Pg": page.reference})

    def _added(self, entries: dict[str, object]) -> pydyf.Dictionary:
        self._pdf.add_object(dictionary := pydyf.Dictionary(entries))
        return dictionary
