"""The Markdown that Google Docs downloads."""

import re
from functools import partial

from rulepress.game.text import slug

from ..brought import BroughtBook
from ..references import mend_references
from ..text import with_working_bold
from .tool import Tool

_SIGNS = re.compile(
    r"^\[image\d+\]: <data:|^#+ .*\{#[^\s{}]*(?:[^\w\s{}.:-]|:-)|\t\d+\**\]\(#|^#+ ?\n", re.MULTILINE
)
_HEADING = re.compile(
    r"^(?: *(\d+\. ) *| *[*-] +)?(#{1,6})(?: +(.*?))?(?: *\{#([^\s{}]*)\})? *$", re.MULTILINE
)
_BOOKMARK = re.compile(r"^([^#\n].*?) \{#([^\s{}]+)\}(?= *$)", re.MULTILINE)
_LINK = re.compile(r"\]\(#((?:[^\s()\\]|\\.|\([^\s()]*\))*)\)")


class GoogleDocs(Tool):
    """Its anchors keep their punctuation, and a blank line in a heading's style is a heading."""

    name = "Google Docs"

    @classmethod
    def wrote(cls, book: BroughtBook) -> bool:
        return any(map(_SIGNS.search, book.pages.values()))

    def rewrite(self, book: BroughtBook) -> None:
        names = [name for name, text in book.pages.items() if _SIGNS.search(text)]
        for name in names:
            book.rewrite(name, _with_plain_anchors)
            book.rewrite(name, with_working_bold)
        mend_references(book, names)


def _with_plain_anchors(text: str) -> str:
    text = _HEADING.sub(partial(_heading, set()), text)
    text = _BOOKMARK.sub(lambda line: f"{line[1]}[]{{#{slug(line[2])}}}", text)
    return _LINK.sub(lambda link: f"](#{slug(link[1])})", text)


def _heading(taken: set[str], found: re.Match[str]) -> str:
    """A heading less the bold that its style gave it. It keeps its anchor only if ours would differ."""
    number, level, words, anchor = found.groups("")
    words = re.sub(r"^\*\*([^*]*)\*\*$", r"\1", words).strip()
    if not words.replace("&nbsp;", "").strip("* "):
        return f"[]{{#{slug(anchor)}}}" if anchor.strip("-") else ""
    words = number + words
    is_ours = not anchor or slug(anchor) == slug(words) or slug(anchor) in taken
    taken.add(slug(anchor or words))
    return f"{level} {words}" + ("" if is_ours else f" {{#{slug(anchor)}}}")
