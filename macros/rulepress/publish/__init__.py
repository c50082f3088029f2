"""Turn a checked project into finished pages and files with their addresses. MkDocs is not known here."""

from .pages import WebPage
from .publication import Publication, publish

__all__ = ["Publication", "WebPage", "publish"]
