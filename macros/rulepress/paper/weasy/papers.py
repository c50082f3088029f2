"""One layout on both papers.

Pages are laid out on the area that A4 and Letter have in common, which is then centred on each. That halves
the work, and what fits on one paper fits on the other, under the same page numbers.
"""

from collections.abc import Iterator
from copy import copy
from io import BytesIO
from typing import Any

import pydyf
import pypdfium2
from weasyprint import Document

from rulepress.draw.theme import Theme

from ..job import Printed
from .widgets import finish_form

SIZES = {"a4": (595.276, 841.89), "letter": (612, 792)}  # points
PREVIEW_WIDTH = 420
PREVIEW_BYTES = 25_000


def on_each_paper(document: Document, theme: Theme) -> dict[str, Printed]:
    pdfs = {}

    def finish(document: Document, pdf: pydyf.PDF) -> None:
        finish_form(document, pdf, theme)
        _centre(pdf, *SIZES["letter"])
        twin = copy(pdf)  # writing uses a PDF up
        twin.objects = list(pdf.objects)
        twin.write(letter := BytesIO(), compress=True)
        pdfs["letter"] = letter.getvalue()
        _centre(pdf, *SIZES["a4"])

    pdfs["a4"] = document.write_pdf(finisher=finish, pdf_tags=True)
    return {paper: Printed(pdf, len(document.pages), _preview(pdf)) for paper, pdf in pdfs.items()}


def _centre(pdf: pydyf.PDF, width: float, height: float) -> None:
    """The content moves, and not the corner of the page, which some printer drivers take to be at zero."""
    pages = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
    _, _, old_width, old_height = pages[0]["MediaBox"]
    across, up = (width - old_width) / 2, (height - old_height) / 2
    pdf.add_object(shift := pydyf.Stream([f"1 0 0 1 {across:.3f} {up:.3f} cm"]))
    for page in pages:
        contents = page["Contents"]
        page["Contents"] = pydyf.Array(
            [shift.reference, *(contents if isinstance(contents, list) else [contents])]
        )
        page.update(dict.fromkeys(("MediaBox", "TrimBox", "BleedBox"), pydyf.Array([0, 0, width, height])))
    for array, indices in {id(found[0]): found for found in _points(pdf.objects)}.values():
        for index in indices:
            array[index] += up if index % 2 else across


def _points(part: object) -> Iterator[tuple[list[Any], range]]:
    """The arrays that hold places on a page, outside its content, each with where its x and y stand."""
    if isinstance(part, pydyf.Stream):
        if part.extra.get("Type") == "/Pattern":
            yield part.extra["Matrix"], range(4, 6)
    elif isinstance(part, dict):
        for key, value in part.items():
            yield from [(value, range(4))] if key in ("Rect", "BBox") else _points(value)
    elif isinstance(part, list):
        if part[1:2] == ["/XYZ"]:
            yield part, range(2, 4)
        for item in part:
            yield from _points(item)


def _preview(pdf: bytes) -> bytes:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        image = page.render(scale=2 * PREVIEW_WIDTH / page.get_width()).to_pil().reduce(2)
    for quality in (70, 45, 25, 10, 0):
        image.save(preview := BytesIO(), "WEBP", quality=quality)
        if preview.tell() < PREVIEW_BYTES:
            break
    return preview.getvalue()
