"""Find the pictures that have too few pixels for a print shop."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from weasyprint import Document
from weasyprint.formatting_structure.boxes import ReplacedBox
from weasyprint.layout.replaced import replacedbox_layout

from ..formats import DOTS_PER_INCH
from ..job import CoarsePicture
from .boxes import Box, page_boxes, within
from .rasters import PrintedImage

_INCH = 96  # px


def coarse_pictures(document: Document) -> tuple[CoarsePicture, ...]:
    """Each one once, where it is printed largest."""
    found: dict[str, CoarsePicture] = {}
    for box in (box for page in page_boxes(document) for box in within(page)):
        for address, image, width in _drawn(box):
            if isinstance(image, PrintedImage) and image.width * _INCH < (DOTS_PER_INCH - 0.5) * width:
                name = "data:" if address.startswith("data:") else unquote(address).rpartition("/")[2]
                picture = CoarsePicture(name, image.width * _INCH / width, image.width)
                found[name] = min(picture, found.get(name, picture))
    return tuple(found.values())


def _drawn(box: Box) -> Iterator[tuple[str, Any, float]]:
    """The address, the image and the width of a box's picture, and of each of its backgrounds."""
    if isinstance(box, ReplacedBox):
        yield box.element.get("src", ""), box.replacement, replacedbox_layout(box)[0]
    if background := getattr(box, "background", None):
        for (kind, address), layer in zip(
            background.style["background_image"], background.layers, strict=False
        ):
            if kind == "url" and layer.image:
                yield address, layer.image, layer.size[0]
