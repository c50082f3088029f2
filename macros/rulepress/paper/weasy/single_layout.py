"""Print a document that is laid out in one piece, on A4 and on Letter.

Pages are laid out on the area that the two have in common, which is then centred on each. That halves
the work, and what fits on one paper fits on the other, under the same page numbers.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from io import BytesIO
from typing import Any

import pydyf
from weasyprint import DEFAULT_OPTIONS, Document
from weasyprint.pdf import generate_pdf

from rulepress.game_html.theme import Theme

from ..formats import MM, PaperFormat
from ..job import JobResult, Printed, Proof, SingleJob
from .fitting import fit
from .metadata import metadata_of
from .preview import preview
from .resolution import coarse_pictures
from .typesetter import Typesetter
from .widgets import finish_form


def print_job(job: SingleJob, formats: Sequence[PaperFormat]) -> JobResult:
    """Lay a document out once, and write it on each paper."""
    with Typesetter(job.html, job.resources, job.css, job.layout) as typesetter:
        document = fit(typesetter.html, typesetter.lay_out)
        typesetter.inspect(document)
        printed = dict(_on_each(formats, document, job.resources.theme))
    return JobResult({} if typesetter.report.failed else printed, typesetter.report)


def _on_each(
    formats: Sequence[PaperFormat], document: Document, theme: Theme
) -> Iterator[tuple[PaperFormat, Proof]]:
    if formats[0].for_a_shop:
        for page in document.pages:
            page.links = []
    pdf = generate_pdf(document, None, 1, **DEFAULT_OPTIONS | {"pdf_tags": True})
    finish_form(document, pdf, theme)
    pdf.info.update({name: pydyf.String(text) for name, text in metadata_of(document).items()})
    for tag in pdf.objects:  # a picture with no description is an ornament, such as an icon beside its word
        if isinstance(tag, dict) and tag.get("S") == "/Figure" and "Alt" not in tag:
            tag["S"] = "/NonStruct"
    picture = b""
    for one in formats:
        _centre(pdf, one)
        twin = copy(pdf)  # writing uses a PDF up
        twin.objects = list(pdf.objects)
        twin.write(file := BytesIO(), compress=True)
        picture = picture or preview(file.getvalue())
        coarse = coarse_pictures(document) if one.for_a_shop else ()
        yield one, Proof(Printed(file.getvalue(), len(document.pages), picture), coarse)


def _centre(pdf: pydyf.PDF, on: PaperFormat) -> None:
    """Put every page in the middle of this paper and its bleed.

    The content moves, and not the corner of the page, which some printer drivers take to be at zero.
    """
    pages = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
    bleed = on.bleed * MM
    width, height = (side + 2 * bleed for side in on.sheet)
    _, _, old_width, old_height = pages[0]["TrimBox"]
    across, up = (width - old_width) / 2, (height - old_height) / 2
    pdf.add_object(shift := pydyf.Stream([f"1 0 0 1 {across:.3f} {up:.3f} cm"]))
    for page in pages:
        contents = page["Contents"]
        page["Contents"] = pydyf.Array(
            [shift.reference, *(contents if isinstance(contents, list) else [contents])]
        )
        page.update(dict.fromkeys(("MediaBox", "BleedBox"), pydyf.Array([0, 0, width, height])))
        page["TrimBox"] = pydyf.Array([bleed, bleed, width - bleed, height - bleed])
    for array, indices in {id(found[0]): found for found in _points(pdf, pages)}.values():
        for index in indices:
            array[index] += up if index % 2 else across


def _points(pdf: pydyf.PDF, pages: Sequence[pydyf.Dictionary]) -> Iterator[tuple[list[Any], range]]:
    """The arrays that hold places on a page, outside its content, each with where its x and y stand."""

    def referred(reference: bytes) -> Any:
        return pdf.objects[int(reference.split()[0])]

    # Only the pages' own patterns: one inside a group or another pattern moves with that.
    for pattern in referred(pages[0]["Resources"])["Pattern"].values():
        yield referred(pattern).extra["Matrix"], range(4, 6)
    for annotation in (one for page in pages for one in page.get("Annots", ())):
        yield referred(annotation)["Rect"], range(4)
    named = pdf.catalog.get("Names", {}).get("Dests", {}).get("Names", [])[1::2]
    bookmarks = (
        one["Dest"] for one in pdf.objects if isinstance(one, dict) and {"Title", "Dest"} <= one.keys()
    )
    for destination in (*named, *bookmarks):
        yield destination, range(2, 4)
