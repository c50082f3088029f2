"""A small picture of a PDF, for the site's downloads."""

from io import BytesIO

import pypdfium2

PREVIEW_WIDTH = 420
PREVIEW_BYTES = 25_000


def preview(pdf: bytes) -> bytes:
    """The first page of a PDF, as WebP."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        image = page.render(scale=2 * PREVIEW_WIDTH / page.get_width()).to_pil().reduce(2)
    for quality in (70, 45, 25, 10, 0):
        image.save(file := BytesIO(), "WEBP", quality=quality)
        if file.tell() < PREVIEW_BYTES:
            break
    return file.getvalue()
