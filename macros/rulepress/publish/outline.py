"""A finished page cut at its headings, for a table of contents and for search."""

import re
from collections.abc import Iterator
from html import unescape
from typing import NamedTuple

_HEADING = re.compile(r'<h([1-6])[^>]*? id="([^"]*)"[^>]*>(.*?)</h\1>', re.DOTALL)
_EXCLUDED = re.compile(r"<(?:(script|style)\b|(\w+)\s[^<>]*\bdata-search-exclude)[^<>]*>")
_BLOCK_TAG = re.compile(r"</?(?:p|div|li|tr|pre|h\d|caption|summary)\b[^<>]*>")
_BETWEEN_CELLS = re.compile(r"</t[dh]>\s*<t[dh]\b[^<>]*>")
_TAG = re.compile(r"<[^<>]*>")


class Section(NamedTuple):
    """`title` and `paragraphs` have no tags, and are still escaped."""

    level: int
    anchor: str
    title: str
    paragraphs: list[str]


def sections(html: str) -> Iterator[Section]:
    _, *pieces = _HEADING.split(_searchable(html))
    for level, anchor, title, text in zip(*[iter(pieces)] * 4, strict=True):
        blocks = _BLOCK_TAG.split(_BETWEEN_CELLS.sub(" · ", text))
        yield Section(int(level), unescape(anchor), _words(title), list(filter(None, map(_words, blocks))))


def _words(html: str) -> str:
    return (
        " ".join(filter(None, re.split("[ \n]", _TAG.sub("", html))))
        .replace("&#39;", "'")
        .replace("&#34;", '"')
    )


def _searchable(html: str) -> str:
    """Less the elements marked `data-search-exclude`: an example's source, pictures and figures."""
    kept, position = [], 0
    while opener := _EXCLUDED.search(html, position):
        kept.append(html[position : opener.start()])
        depth, position = 1, len(html)
        for tag in re.compile(rf"<(/?){opener[1] or opener[2]}\b[^<>]*>").finditer(html, opener.end()):
            depth += -1 if tag[1] else 1
            if depth == 0:
                position = tag.end()
                break
    return " ".join([*kept, html[position:]])
