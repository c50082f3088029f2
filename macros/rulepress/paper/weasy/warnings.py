"""Catch the faults that WeasyPrint only logs, such as a missing glyph or image."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import unquote

from fontTools import unicodedata

from ..job import PrintFault
from .fetcher import RefusedFile

_LOGGER = logging.getLogger("weasyprint")
_EMOJI = range(0x1F000, 0x1FB00)
_SYMBOLS = range(0x2600, 0x27C0), range(0x231A, 0x2400), range(0x2B00, 0x2C00)  # some are emoji too
_EAST_ASIAN = {"Hani", "Hira", "Kana", "Hang", "Bopo"}


class _FaultCollector(logging.Handler):
    """Keeps, once each, the log records that mean a fault on paper."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.faults: list[PrintFault] = []

    def emit(self, record: logging.LogRecord) -> None:
        if (fault := _fault(record)) and fault not in self.faults:
            self.faults.append(fault)


@contextmanager
def logged_faults() -> Iterator[list[PrintFault]]:
    """The list of the faults that WeasyPrint logs inside the block."""
    listener = _FaultCollector()
    _LOGGER.addHandler(listener)
    try:
        yield listener.faults
    finally:
        _LOGGER.removeHandler(listener)


def _fault(record: logging.LogRecord) -> PrintFault | None:
    said = record.getMessage()
    subject = str(record.args[0]) if isinstance(record.args, tuple) and record.args else ""
    if said.startswith(".notdef glyph"):
        remedy = f"write it another way, or install {_font_for(subject)}"
        return PrintFault(f"no font has `{subject}` (U+{ord(subject):04X}); {remedy}", subject)
    if said.startswith("Font-face"):
        return PrintFault(f"the font `{subject}` cannot be loaded; check its file", subject)
    if said.startswith(("Failed to load", "Failed to render")) and RefusedFile.__name__ not in said:
        name = "data:" if subject.startswith("data:") else unquote(subject).rpartition("/")[2]
        return PrintFault(f"the image `{name}` cannot be drawn; save it again as PNG, JPEG or SVG", name)
    return None


def _font_for(character: str) -> str:
    """A free font that is likely to have this character, with its Debian package."""
    if unicodedata.category(character) == "Co":
        return "the font that it was made for"
    if any(ord(character) in block for block in _SYMBOLS):
        return "Noto Sans Symbols (fonts-noto-core) or Noto Color Emoji (fonts-noto-color-emoji)"
    if ord(character) in _EMOJI:
        return "a font that has it, such as Noto Color Emoji (fonts-noto-color-emoji)"
    if _EAST_ASIAN & unicodedata.script_extension(character):
        return "a font that has it, such as Noto Sans CJK (fonts-noto-cjk)"
    return "a font that has it, such as one of the Noto family (fonts-noto-core)"
