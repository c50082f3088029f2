"""Which files are pictures, and whether paper can show them."""

import warnings
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import IO, TYPE_CHECKING
from xml.etree import ElementTree

from rulepress.game_html.own_style import own_style_files
from rulepress.load.game import PICTURE_SUFFIXES
from rulepress.problems import Problem, Problems, quoted, start_of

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
_LFS_POINTER, _LONGEST_POINTER = b"version https://git-lfs", 1024  # bytes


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


def shape_of_picture(file: Path) -> float | None:
    """Its width over its height, as it is shown. A drawing or a damaged picture gives none."""
    from PIL import ExifTags

    if file.suffix.lower() == ".svg" or _why_unprintable(file):
        return None
    with opened_picture(file) as image:
        is_on_its_side = image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
        return image.height / image.width if is_on_its_side else image.width / image.height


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


def lfs_problems(checked: Checked) -> Iterator[Problem]:
    """An error for each file in use that is only Git LFS's note of where the real one is."""
    used = [to for to, _ in checked.targets.values() if isinstance(to, Path)]
    for game in checked.games:
        used += filter(
            None, [game.cover, *game.portraits.values(), *own_style_files(game, Problems()).values()]
        )
    for file in dict.fromkeys(used):
        if (
            file.is_file()
            and file.stat().st_size < _LONGEST_POINTER
            and file.read_bytes().startswith(_LFS_POINTER)
        ):
            remedy = "run `git lfs pull`, or give the workflow's checkout `lfs: true`"
            yield Problem(
                start_of(file), "wrong-file", f"this is a Git LFS pointer, and not the file; {remedy}"
            )
