"""The one Markdown parser: it finds what is checked, and its tokens are what is shown."""

from .parser import parse_markdown

__all__ = ["parse_markdown"]
