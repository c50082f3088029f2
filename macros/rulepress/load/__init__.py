"""Load a game without its pages. Every value read here knows its file and line."""
