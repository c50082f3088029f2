"""Text in, a book out: every value read here knows its file and line."""
