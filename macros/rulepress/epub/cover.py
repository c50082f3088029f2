"""An e-book's cover, for a game that has no picture of its own. Shops and shelves want pixels."""

import textwrap
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont, ImageOps

from rulepress.game_html.theme import Theme, load_theme
from rulepress.paper.ornaments import burst_corners

WIDTH, HEIGHT = 1600, 2400
_EDGE = 110


def drawn_cover(theme: Theme, title: str, byline: str, publisher: str) -> bytes:
    """A PNG of these words on a white panel, framed by the game's accent."""
    image = Image.new("RGB", (WIDTH, HEIGHT), theme.accent)
    pen, fonts = ImageDraw.Draw(image), (theme.title_font, load_theme("classic").title_font)
    panel = _EDGE, _EDGE, WIDTH - _EDGE, HEIGHT - _EDGE
    if theme.bursts:
        pen.rectangle(panel, "white", theme.ink, 14)
        star = [(WIDTH / 2 + x, 950 + y) for x, y in burst_corners(1560, 1300, 21)]
        pen.polygon([(x + 18, y + 20) for x, y in star], theme.ink)
        pen.polygon(star, theme.highlight)
        pen.line([*star, star[0]], theme.ink, 10, "curve")
    else:
        pen.rectangle(panel, "white")
        for height in (600, 1300):
            pen.line((2 * _EDGE, height, WIDTH - 2 * _EDGE, height), theme.ink, 6)
    _letter(pen, title, fonts, 950, (980, 560), 330, theme.accent if theme.bursts else theme.ink)
    _letter(pen, byline, fonts, 1830, (1160, 340), 120, theme.ink)
    _letter(pen, publisher, fonts, 2140, (1160, 140), 70, theme.accent)
    image.save(file := BytesIO(), "PNG", compress_level=3)
    return file.getvalue()


def _letter(
    pen: ImageDraw.ImageDraw,
    text: str,
    fonts: Sequence[Path],
    middle: int,
    room: tuple[int, int],
    largest: int,
    colour: str | None,
) -> None:
    """Write as large as the room allows, in the first font that has every letter, if any has."""
    text = " ".join(text.split())
    file = next(
        (font for font in fonts if text and set(map(ord, text)) <= TTFont(font).getBestCmap().keys()), None
    )
    if file is None:
        return
    font = ImageFont.truetype(file, largest)

    def scale(lines: str) -> float:
        left, top, right, bottom = pen.multiline_textbbox((0, 0), lines, font, spacing=largest / 5)
        return min(1, room[0] / max(1, right - left), room[1] / max(1, bottom - top))

    widths = (len(text) // count + 3 for count in range(1, 6))
    lines = max((textwrap.fill(text, width, break_long_words=False) for width in widths), key=scale)
    size = max(1, largest * scale(lines))
    pen.multiline_text(
        (WIDTH / 2, middle), lines, colour, font.font_variant(size=size), "mm", size / 5, "center"
    )


def preview(picture: bytes) -> bytes:
    """A cover as the site's downloads show it, as WebP."""
    with Image.open(BytesIO(picture)) as image:
        ImageOps.contain(image.convert("RGB"), (420, 594)).save(file := BytesIO(), "WEBP", quality=70)
    return file.getvalue()
