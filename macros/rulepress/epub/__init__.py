"""The rulebook as an EPUB 3. It has paper's chapters, made valid as XHTML, and needs no Pango."""

from .ebook import Ebook, make_ebook

__all__ = ["Ebook", "make_ebook"]
