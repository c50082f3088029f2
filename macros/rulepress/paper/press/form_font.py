"""The text font, whole and in the one encoding that every PDF viewer can type in."""

from functools import cache
from io import BytesIO

import pydyf
from fontTools.ttLib import TTFont

from rulepress.render import ASSETS

from ..form import ENCODING


def embed_font(pdf: pydyf.PDF, weight: int) -> bytes:
    font, data = _unpacked(weight)
    name, scale, head = f"/{font['name'].getDebugName(6)}", 1000 / font["head"].unitsPerEm, font["head"]
    letters = bytes(range(32, 256)).decode(ENCODING, errors="replace")
    glyphs = [font.getBestCmap().get(ord(letter), ".notdef") for letter in letters]
    pdf.add_object(file := pydyf.Stream([data], {"Length1": len(data)}, compress=True))
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 32,  # text, not symbols
        "FontBBox": pydyf.Array([edge * scale for edge in (head.xMin, head.yMin, head.xMax, head.yMax)]),
        "ItalicAngle": 0,
        "Ascent": font["hhea"].ascent * scale,
        "Descent": font["hhea"].descent * scale,
        "CapHeight": font["OS/2"].sCapHeight * scale,
        "StemV": weight // 5,
        "FontFile2": file.reference,
    }
    pdf.add_object(described := pydyf.Dictionary(descriptor))
    entries = {
        "Type": "/Font",
        "Subtype": "/TrueType",
        "BaseFont": name,
        "Encoding": "/WinAnsiEncoding",
        "FirstChar": 32,
        "LastChar": 255,
        "Widths": pydyf.Array([round(font["hmtx"][glyph][0] * scale) for glyph in glyphs]),
        "FontDescriptor": described.reference,
    }
    pdf.add_object(embedded := pydyf.Dictionary(entries))
    return bytes(embedded.reference)


@cache
def _unpacked(weight: int) -> tuple[TTFont, bytes]:
    file = ASSETS / "fonts" / f"atkinson-hyperlegible-next-latin-{weight}-normal.woff2"
    font = TTFont(file, recalcTimestamp=False)
    font.flavor = None
    font.save(data := BytesIO())
    return font, data.getvalue()
