"""Tell fonts apart by their files.

WeasyPrint goes by family and style alone, and so mixes up the glyphs of two files that share those.
"""

from hashlib import sha256
from typing import Any

from weasyprint.pdf.fonts import Font
from weasyprint.text.ffi import ffi, gobject
from weasyprint.text.fonts import get_pango_font_key

ffi.cdef("void *g_object_ref (void *object);")

# The name in PDFs, and the size, of each of Pango's fonts. They are held, so that no address is used again.
_KNOWN: dict[Any, tuple[str, float]] = {}


def add_font(stream: Any, pango_font: Any) -> tuple[Font, float]:
    """The document's font for this one of Pango's, and its size."""
    name, size = _KNOWN.get(pango_font, ("", 0))
    if name not in stream._fonts:
        _, description, size = get_pango_font_key(pango_font)
        font = Font(pango_font, description, size)
        if not name:
            digest = sha256(font.hash.encode() + font.file_content).digest()
            name = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
            gobject.g_object_ref(pango_font)
            _KNOWN[pango_font] = name, size
        font.hash, font.name = name, font.name.replace(font.hash.encode(), name.encode(), 1)
        stream._fonts.setdefault(name, font)
    return stream._fonts[name], size
