"""Compose printed documents as HTML, and make PDFs of them. Only `weasy/` imports WeasyPrint."""

from typing import TYPE_CHECKING

from .job import Document, MissingPango, Printed
from .printing import print_documents

if TYPE_CHECKING:
    from .documents import Printable, compose

__all__ = ["Document", "MissingPango", "Printable", "Printed", "compose", "print_documents"]


def __getattr__(name: str) -> object:
    """Import what composes documents on demand, since each worker imports this package and reads no book."""
    if name not in __all__:
        raise AttributeError(name)
    from . import documents

    return getattr(documents, name)
