"""Emoji that are typed by name, as in `:game_die:`."""

import re

from pymdownx import twemoji_db  # type: ignore[import-untyped]

EMOJI_NAME = r"(?<![\w:\\]):[\w+-]+:(?!\w)"


def emoji(name: re.Match[str]) -> str:
    """The emoji that has this name, or else the name."""
    known = twemoji_db.emoji.get(twemoji_db.aliases.get(name[0], name[0]), {})
    return "".join(chr(int(point, 16)) for point in known.get("unicode", "").split("-") if point) or name[0]
