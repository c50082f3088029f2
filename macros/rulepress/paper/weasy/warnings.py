"""Catch the faults that WeasyPrint only logs, such as a missing glyph or image."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import unquote

from ..job import Fault
from .fetcher import Refused

_LOGGER = logging.getLogger("weasyprint")


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.faults: list[Fault] = []

    def emit(self, record: logging.LogRecord) -> None:
        if (fault := _fault(record)) and fault not in self.faults:
            self.faults.append(fault)


@contextmanager
def logged_faults() -> Iterator[list[Fault]]:
    listener = _Listener()
    _LOGGER.addHandler(listener)
    try:
        yield listener.faults
    finally:
        _LOGGER.removeHandler(listener)


def _fault(record: logging.LogRecord) -> Fault | None:
    said = record.getMessage()
    subject = str(record.args[0]) if isinstance(record.args, tuple) and record.args else ""
    if said.startswith(".notdef glyph"):
        remedy = "write it another way, or install a font that has it"
        return Fault(f"no font has `{subject}` (U+{ord(subject):04X}); {remedy}", subject)
    if said.startswith("Font-face"):
        return Fault(f"the font `{subject}` cannot be loaded; check its file", subject)
    if said.startswith(("Failed to load", "Failed to render")) and Refused.__name__ not in said:
        name = "data:" if subject.startswith("data:") else unquote(subject).rpartition("/")[2]
        return Fault(f"the image `{name}` cannot be drawn; save it again as PNG, JPEG or SVG", name)
    return None
