"""Walking WeasyPrint's layout tree, which has no types."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from weasyprint import Document
from weasyprint.formatting_structure.boxes import TextBox
from weasyprint.layout.absolute import AbsolutePlaceholder

Box: TypeAlias = Any


def page_boxes(document: Document) -> list[Box]:
    """The outermost box of each page."""
    return [page._page_box for page in document.pages]


def children(box: Box) -> list[Box]:
    """The boxes in a box. Unlike WeasyPrint's own walk, this enters absolutely positioned ones."""
    return [c._box if isinstance(c, AbsolutePlaceholder) else c for c in getattr(box, "children", ())]


def within(box: Box) -> Iterator[Box]:
    """The box and all that it holds, in the order of the document."""
    pending = [box]
    while pending:
        yield (box := pending.pop())
        pending += reversed(children(box))


def texts(box: Box) -> Iterator[Box]:
    """The boxes of text in a box, however deep."""
    return (inner for inner in within(box) if isinstance(inner, TextBox))
