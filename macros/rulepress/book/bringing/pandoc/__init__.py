"""Pandoc reads a manuscript, and what it read is written as our Markdown."""
