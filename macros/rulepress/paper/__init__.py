"""Compose printed documents as HTML, and make PDFs of them. Only `weasy/` imports WeasyPrint."""

from .documents import Printable, compose
from .job import Document, MissingPango, Printed
from .printing import print_documents

__all__ = ["Document", "MissingPango", "Printable", "Printed", "compose", "print_documents"]
