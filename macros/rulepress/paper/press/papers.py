"""One layout on both papers.

Pages are laid out on the area that A4 and Letter have in common, which is then centred on each. That halves
the work, and what fits on one paper fits on the other, under the same page numbers.
"""

from copy import copy
from io import BytesIO

import pydyf
import pypdfium2
from weasyprint import Document

from ..document import Printed
from .widgets import finish_form

SIZES = {"a4": (595.276, 841.89), "letter": (612, 792)}  # points
PREVIEW_WIDTH = 420
PREVIEW_BYTES = 25_000


def on_each_paper(document: Document) -> dict[str, Printed]:
    pdfs = {}

    def finish(document: Document, pdf: pydyf.PDF) -> None:
        finish_form(document, pdf)
        _centre(pdf, *SIZES["letter"])
        twin = copy(pdf)  # writing uses a PDF up
        twin.objects = list(pdf.objects)
        twin.write(letter := BytesIO(), compress=True)
        pdfs["letter"] = letter.getvalue()
        _centre(pdf, *SIZES["a4"])

    pdfs["a4"] = document.write_pdf(finisher=finish, pdf_tags=True)
    return {paper: Printed(pdf, len(document.pages), _preview(pdf)) for paper, pdf in pdfs.items()}


def _centre(pdf: pydyf.PDF, width: float, height: float) -> None:
    for number in pdf.pages["Kids"][::3]:
        page = pdf.objects[number]
        left, bottom, right, top = page["MediaBox"]
        x, y = (left + right - width) / 2, (bottom + top - height) / 2
        for box in ("MediaBox", "TrimBox", "BleedBox"):
            page[box] = pydyf.Array([round(edge, 3) for edge in (x, y, x + width, y + height)])


def _preview(pdf: bytes) -> bytes:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        image = page.render(scale=2 * PREVIEW_WIDTH / page.get_width()).to_pil().reduce(2)
    for quality in (70, 45, 25, 10, 0):
        image.save(preview := BytesIO(), "WEBP", quality=quality)
        if preview.tell() < PREVIEW_BYTES:
            break
    return preview.getvalue()
