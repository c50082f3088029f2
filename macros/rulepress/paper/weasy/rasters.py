"""Put pictures into a PDF at the resolution that print needs, and photographs as JPEG."""

from io import BytesIO
from math import hypot
from typing import Any

import pydyf
from PIL import Image
from weasyprint.images import RasterImage, rotate_pillow_image

from ..formats import DOTS_PER_INCH

_LOSSY = ("JPEG", "MPO", "WEBP", "AVIF")
_SMALL = 500_000  # pixels, up to which a picture costs little however it is stored
_DRAWING = 4096  # colours


class PrintedImage:
    """Stands in for WeasyPrint's `RasterImage`, which stores all but JPEG without loss, at any size."""

    def __init__(
        self, image: Image.Image, name: str, data: bytes, _path: Any, _cache: Any, turn: Any, _: Any
    ):
        self.id, self._data, self._turn = name, data, turn
        self.width, self.height = rotate_pillow_image(image, turn).size
        self.ratio = self.width / self.height
        image.load()  # so that a damaged file is found now

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        return self.width / resolution, self.height / resolution, self.ratio

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        # Inside a group the stream counts in CSS pixels, not points, which only errs toward more dots.
        (a, b, _), (c, d, _), _ = stream.ctm
        points = max(width * hypot(a, b) / self.width, height * hypot(c, d) / self.height)
        name = stream.add_image(self, style["image_rendering"] == "auto", points * DOTS_PER_INCH / 72)
        stream.transform(width, 0, 0, -height, 0, height)
        stream.draw_x_object(name)

    def get_x_object(self, smooth: bool, scale: float) -> pydyf.Stream:
        source = Image.open(BytesIO(self._data))
        image = rotate_pillow_image(source, self._turn)
        shrinks = scale < 0.9
        if source.format == "JPEG" and image is source and not shrinks:
            return _stream(self._data, smooth)
        grey = image.mode in ("1", "L", "LA")
        mode = "L" if grey else "RGB"
        image = _in_eight_bits(image).convert(f"{mode}A" if image.has_transparency_data else mode)
        photograph = source.format in _LOSSY or image.getcolors(_DRAWING) is None
        if shrinks:
            size = max(1, round(self.width * scale)), max(1, round(self.height * scale))
            image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
        as_jpeg = source.format == "JPEG" or (photograph and image.width * image.height > _SMALL)
        stream = _stream(_encoded(image.convert(mode), as_jpeg), smooth)
        if image.has_transparency_data and image.getchannel("A").getextrema() != (255, 255):
            stream.extra["SMask"] = _stream(_encoded(image.getchannel("A"), as_jpeg=False), smooth)
        return stream


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Scale sixteen bits of grey down to eight. Pillow's own conversion would clip them."""
    return image.point(lambda value: value / 257) if image.mode.startswith("I;16") else image


def _encoded(image: Image.Image, as_jpeg: bool) -> bytes:
    image.save(file := BytesIO(), "JPEG" if as_jpeg else "PNG", quality=82, optimize=as_jpeg)
    return file.getvalue()


def _stream(data: bytes, smooth: bool) -> pydyf.Stream:
    return with_data(RasterImage(Image.open(BytesIO(data)), "", data).get_x_object(smooth, 1))


def with_data(picture: pydyf.Stream) -> pydyf.Stream:
    """The picture with its bytes in it, fit for the cache. WeasyPrint's own, such as emoji, load late."""
    (data,) = picture.stream
    mask = {"SMask": with_data(picture.extra["SMask"])} if "SMask" in picture.extra else {}
    return pydyf.Stream([data if isinstance(data, bytes) else data.data], picture.extra | mask)
