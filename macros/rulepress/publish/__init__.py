"""A checked book as finished pages and files, with no site generator in sight."""

from .pages import WebPage
from .publication import Publication, publish

__all__ = ["Publication", "WebPage", "publish"]
