"""Carry fonts from painted chapters to the book, which embeds each once with the glyphs that any has used."""

from collections.abc import Iterable, Mapping

from weasyprint.pdf.fonts import Font
from weasyprint.text.ffi import ffi, harfbuzz

from .painted import FontUse

ffi.cdef("""
    hb_blob_t * hb_blob_create (const char *data, unsigned int length, int mode, void *user, void *destroy);
    hb_face_t * hb_face_create (hb_blob_t *blob, unsigned int index);
""")

_COPY = 0  # HB_MEMORY_MODE_DUPLICATE


def use_of(font: Font) -> FontUse:
    """What must be kept of a font that a chapter has used."""
    left_out = ("hb_font", "hb_face", "file_content")
    return FontUse(font.hash, {name: value for name, value in vars(font).items() if name not in left_out})


def merged(uses: Iterable[FontUse], files: Mapping[str, bytes]) -> dict[str, Font]:
    """One of WeasyPrint's fonts for each name, with the glyphs of all its uses."""
    fonts: dict[str, Font] = {}
    for name, attributes in uses:
        if name not in fonts:
            font = fonts[name] = Font.__new__(Font)
            vars(font).update(attributes, file_content=files[name], widths={}, to_unicode={})
            blob = harfbuzz.hb_blob_create(files[name], len(files[name]), _COPY, ffi.NULL, ffi.NULL)
            font.hb_face = ffi.gc(harfbuzz.hb_face_create(blob, font.index), harfbuzz.hb_face_destroy)
            harfbuzz.hb_blob_destroy(blob)
        fonts[name].widths.update(attributes["widths"])
        fonts[name].to_unicode.update(attributes["to_unicode"])
    return fonts
