"""What a phone needs to put the site on its home screen: a manifest, and an icon."""

import io
import json

from PIL import Image, ImageDraw

ICON_SIZES = (192, 512)

_PIPS = ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1))


def manifest(name: str, language: str, colour: str, icons: dict[int, str]) -> bytes:
    """For one language's site, beside whose home page it stands. `icons` has their addresses, by size."""
    return json.dumps(
        {
            "name": name,
            "lang": language,
            "start_url": "./",
            "display": "standalone",
            "theme_color": colour,
            "icons": [
                {"src": src, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
                for size, src in icons.items()
            ],
        }
    ).encode()


def icon(size: int, colour: str) -> bytes:
    """A white die, small enough for whatever shape a phone cuts its icons to."""
    image = Image.new("RGB", (800, 800), colour)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((170, 170, 630, 630), 90, "white")
    for across, down in _PIPS:
        x, y = 400 + 120 * across, 400 + 120 * down
        pen.ellipse((x - 46, y - 46, x + 46, y + 46), colour)
    png = io.BytesIO()
    image.resize((size, size), Image.Resampling.BILINEAR).save(png, "PNG")
    return png.getvalue()
