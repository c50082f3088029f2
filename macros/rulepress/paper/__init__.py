"""Compose printed documents as HTML, and make PDFs of them. Only `weasy/` imports WeasyPrint."""

from .documents import compose
from .job import Document, MissingPango, Printed
from .printing import print_documents

__all__ = ["Document", "MissingPango", "Printed", "compose", "print_documents"]
