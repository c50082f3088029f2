"""The pictures and fonts of an e-book, each in a form that every reader takes."""

import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from urllib.request import urlopen
from xml.etree import ElementTree

from PIL import ExifTags, ImageOps

from rulepress.check.pictures import opened_picture

LONGEST_SIDE = 2400  # pixels

_KEPT_AS_THEY_ARE = ("PNG", "JPEG", "GIF")
_FONTS = {b"wOF2": "woff2", b"wOFF": "woff", b"OTTO": "otf", b"\0\1\0\0": "ttf", b"true": "ttf"}
_LENGTH = re.compile(r"(\d+(?:\.\d+)?)(px|pt|mm|cm|in)?")
_PIXELS = {None: 1, "px": 1, "pt": 96 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_VIEW_BOX = re.compile(r"\s*(?:[-+\d.e]+[\s,]+){2}(\d+(?:\.\d+)?)[\s,]+(\d+(?:\.\d+)?)\s*")

MEDIA_TYPES = {
    "xhtml": "application/xhtml+xml",
    "css": "text/css",
    "svg": "image/svg+xml",
    **{suffix: f"image/{suffix}" for suffix in ("png", "jpeg", "gif")},
    **{suffix: f"font/{suffix}" for suffix in _FONTS.values()},
}


class Assets:
    """Gathers `files`, by their paths in the e-book. It holds each once, however often it is shown."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._paths: dict[bytes | Path, str | None] = {}

    def locate(self, address: str, known: Mapping[str, Path]) -> str | None:
        """The path of what a `data:` address holds, or of one of the `known` files. No other is read."""
        if not address.startswith("data:"):
            return self.add(known[address]) if address in known else None
        try:
            with urlopen(address) as held:
                return self.add(held.read())
        except ValueError:
            return None

    def add(self, source: bytes | Path) -> str | None:
        """The path of a picture or a font, or `None` if it is neither."""
        if source not in self._paths:
            self._paths[source] = None
            if converted := _converted(source):
                suffix, data = converted
                path = self._paths[source] = f"media/{sha256(data).hexdigest()[:12]}.{suffix}"
                self.files[path] = data
        return self._paths[source]


def _converted(source: bytes | Path) -> tuple[str, bytes] | None:
    """A file's suffix and content. What it holds decides, since a name may be wrong."""
    try:
        data = source.read_bytes() if isinstance(source, Path) else source
        if data[:4] in _FONTS:
            return _FONTS[data[:4]], data
        return (
            _drawing(data)
            if b"<svg" in data and data[:100].strip(b"\xef\xbb\xbf \t\r\n")[:1] == b"<"
            else _raster(data)
        )
    except Exception:  # each of Pillow's readers has its own; the check has warned of the picture
        return None


def _raster(data: bytes) -> tuple[str, bytes]:
    with opened_picture(BytesIO(data)) as source:
        source.load()
        is_plain = source.mode != "CMYK" and source.getexif().get(ExifTags.Base.Orientation, 1) == 1
        if source.format in _KEPT_AS_THEY_ARE and is_plain and max(source.size) <= LONGEST_SIDE:
            return source.format.lower(), data
        image = ImageOps.exif_transpose(source).convert("RGBA" if source.has_transparency_data else "RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    kind = "png" if image.mode == "RGBA" or image.getcolors(4096) else "jpeg"
    image.save(file := BytesIO(), kind, quality=85)
    return kind, file.getvalue()


def _drawing(data: bytes) -> tuple[str, bytes]:
    """An SVG that shows this one as a picture. Drawing programs write much that an EPUB may not hold."""
    root = ElementTree.fromstring(data)
    box = _VIEW_BOX.fullmatch(root.get("viewBox", ""))
    given = [_LENGTH.fullmatch(root.get(side, "")) for side in ("width", "height")]
    lengths = [float(length[1]) * _PIXELS[length[2]] for length in given if length]
    width, height = lengths if len(lengths) == 2 else map(float, box.groups()) if box else (300, 150)
    size = f'width="{width:.2f}" height="{height:.2f}"'
    return "svg", (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {size}'
        f' viewBox="0 0 {width:.2f} {height:.2f}">'
        f'<image {size} xlink:href="data:image/svg+xml;base64,{b64encode(data).decode()}"/></svg>'
    ).encode()
