"""Which files are pictures, and whether paper can show them."""

import warnings
from functools import cache
from pathlib import Path
from typing import IO, TYPE_CHECKING
from xml.etree import ElementTree

from rulepress.load.game import PICTURE_SUFFIXES
from rulepress.problems import quoted

from .checked import Checked

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

_SHOWN_BY_BROWSERS = (
    *PICTURE_SUFFIXES,
    ".gif",
    ".avif",
    ".bmp",
    ".ico",
    ".jfif",
    ".apng",
    ".tif",
    ".tiff",
    "",
)


def is_picture(file: Path) -> bool:
    """Whether a file's name is that of a picture."""
    return file.suffix.lower() in _SHOWN_BY_BROWSERS


def set_aside_unprintable(checked: Checked) -> None:
    """Warn of the pictures that cannot be read. Paper then has their descriptions in their place."""
    causes = cache(_why_unprintable)
    for link, (file, _) in checked.targets.items():
        shown = link.embeds and link.tag in ("", "img", "embed")
        if shown and isinstance(file, Path) and file.is_file() and (cause := causes(file)):
            checked.unprintable.add(file)
            message = f"{quoted(file.name)} is left out on paper, as {cause}"
            checked.problems.warning(
                link.place, "printing", f"{message}; save it again as a PNG, JPEG or SVG"
            )


def opened_picture(file: Path | IO[bytes]) -> "ImageFile":
    """Open a picture. Pillow's own warning, from half of the pixels that it refuses, is not for authors."""
    from PIL import Image

    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        return Image.open(file)


def _why_unprintable(file: Path) -> str | None:
    """What keeps a file from being read as a picture, if anything does."""
    from PIL import Image  # slow to import, and many books have no picture

    try:
        if file.suffix.lower() == ".svg":
            ElementTree.parse(file)
        else:
            with opened_picture(file) as image:
                image.verify()
    except Image.DecompressionBombError:
        return f"it has over {2 * (Image.MAX_IMAGE_PIXELS or 0) // 10**6} million pixels"
    except Exception:  # each of Pillow's readers has its own
        return "it is damaged, or is no picture"
    return None
