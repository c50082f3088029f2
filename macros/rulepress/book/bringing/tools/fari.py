"""Fari Community, whose books are one file each. `splitting.py` reads the parts in their titles."""

import re
from functools import partial

from ..brought import BroughtBook
from .tool import Tool

_TITLE_AND_PART = re.compile(r"^# .*\|.*\n(?s:.*?)^# .*\|", re.MULTILINE)
_UNLISTED_HEADING = re.compile(r"^([> \t]*)\\(?=#{2,6} )", re.MULTILINE)


class Fari(Tool):
    """A backslash before a heading only keeps it out of the contents."""

    name = "Fari Community"

    @classmethod
    def wrote(cls, book: BroughtBook) -> bool:
        return any(map(_TITLE_AND_PART.search, book.pages.values()))

    def rewrite(self, book: BroughtBook) -> None:
        for name in book.pages:
            book.rewrite(name, partial(_UNLISTED_HEADING.sub, r"\1"))
