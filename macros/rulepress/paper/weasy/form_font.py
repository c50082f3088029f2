"""Embed a font for form fields: whole, and in the one encoding that every PDF viewer can type in."""

from functools import cache
from io import BytesIO
from pathlib import Path

import pydyf
from fontTools.ttLib import TTFont

from rulepress.game_html.form import ENCODING


def embed_font(pdf: pydyf.PDF, file: Path) -> bytes:
    """Add a font to the PDF, and return the reference to it."""
    font, data = _unpacked(file)
    name, scale, head = f"/{font['name'].getDebugName(6)}", 1000 / font["head"].unitsPerEm, font["head"]
    letters = bytes(range(32, 256)).decode(ENCODING, errors="replace")
    glyphs = [font.getBestCmap().get(ord(letter), ".notdef") for letter in letters]
    # A viewer takes a letter from another font only if this one does not claim to have it.
    lacking = pydyf.Array(f"{code} /space" for code, glyph in enumerate(glyphs, 32) if glyph == ".notdef")
    pdf.add_object(stream := pydyf.Stream([data], {"Length1": len(data)}, compress=True))
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 32,  # text, not symbols
        "FontBBox": pydyf.Array([edge * scale for edge in (head.xMin, head.yMin, head.xMax, head.yMax)]),
        "ItalicAngle": 0,
        "Ascent": font["hhea"].ascent * scale,
        "Descent": font["hhea"].descent * scale,
        "CapHeight": font["OS/2"].sCapHeight * scale,
        "StemV": font["OS/2"].usWeightClass // 5,
        "FontFile2": stream.reference,
    }
    pdf.add_object(described := pydyf.Dictionary(descriptor))
    entries = {
        "Type": "/Font",
        "Subtype": "/TrueType",
        "BaseFont": name,
        "Encoding": pydyf.Dictionary({"BaseEncoding": "/WinAnsiEncoding", "Differences": lacking}),
        "FirstChar": 32,
        "LastChar": 255,
        "Widths": pydyf.Array([round(font["hmtx"][glyph][0] * scale) for glyph in glyphs]),
        "FontDescriptor": described.reference,
    }
    pdf.add_object(embedded := pydyf.Dictionary(entries))
    return bytes(embedded.reference)


@cache
def _unpacked(file: Path) -> tuple[TTFont, bytes]:
    """A WOFF2 font as TrueType, which is what a PDF can hold."""
    font = TTFont(file, recalcTimestamp=False)
    font.flavor = None
    font.save(data := BytesIO())
    return font, data.getvalue()
