"""A checked book on paper. Documents are composed here as HTML; only `press` imports WeasyPrint."""

from .composing import compose, compose_sheets
from .document import Document, MissingPango, Printed
from .printing import print_documents

__all__ = ["Document", "MissingPango", "Printed", "compose", "compose_sheets", "print_documents"]
