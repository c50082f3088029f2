"""Write the tags of painted chapters into the book's PDF, with the links that they hold."""

from collections.abc import Container, Iterable, Sequence

import pydyf

from .leaves import Link, Mark, Tag
from .sides import Laid, Side


class Structure:
    """`anchors` are those that a link can lead to."""

    def __init__(self, pdf: pydyf.PDF, sides: Sequence[Side], anchors: Container[str]) -> None:
        self._pdf, self._sides, self._anchors = pdf, sides, anchors
        self._link_owners: list[bytes] = []

    def write(self, chapters: Iterable[tuple[Tag, Sequence[Laid]]]) -> None:
        root = self._added({"Type": "/StructTreeRoot"})
        document = self._added({"Type": "/StructElem", "S": "/Document", "P": root.reference})
        document["K"] = pydyf.Array([self._element(tag, document, leaves) for tag, leaves in chapters])
        owners = [*(pydyf.Array(side.owners) for side in self._sides), *self._link_owners]
        numbered = pydyf.Array([item for pair in enumerate(owners) for item in pair])
        root.update(K=pydyf.Array([document.reference]), ParentTree=self._added({"Nums": numbered}).reference)
        self._pdf.catalog.update(StructTreeRoot=root.reference, MarkInfo=pydyf.Dictionary({"Marked": "true"}))

    def _element(self, tag: Tag, parent: pydyf.Dictionary, leaves: Sequence[Laid]) -> bytes:
        element = self._added({"Type": "/StructElem", "S": f"/{tag.kind}", "P": parent.reference})
        element.update({name: pydyf.String(text) for name, text in tag.texts.items()})
        if tag.cell:
            element["A"] = pydyf.Dictionary({"O": "/Table", **tag.cell})
        kids = element["K"] = pydyf.Array()
        for kid in tag.kids:
            if isinstance(kid, Tag):
                kids.append(self._element(kid, element, leaves))
            elif isinstance(kid, Mark):
                kids.append(self._mark(kid, element, leaves[kid.leaf]))
            elif kid.external or kid.target in self._anchors:
                kids.append(self._link(kid, element, leaves[kid.leaf]))
        return bytes(element.reference)

    def _mark(self, mark: Mark, element: pydyf.Dictionary, leaf: Laid) -> int | pydyf.Dictionary:
        number, page = leaf.first_mark + mark.number, leaf.side.page.reference
        leaf.side.owners[number] = element.reference
        if element.setdefault("Pg", page) == page:
            return number
        return pydyf.Dictionary({"Type": "/MCR", "Pg": page, "MCID": number})

    def _link(self, link: Link, element: pydyf.Dictionary, leaf: Laid) -> pydyf.Dictionary:
        xs, ys = zip(*(leaf.matrix.transform_point(*corner) for corner in link.corners), strict=True)
        target, page = pydyf.String(link.target), leaf.side.page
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
