"""A page's text as HTML, cut where its chapters start."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from rulepress.book.headings import Heading
from rulepress.book.markdown.meta import syntax_of
from rulepress.book.page import Page
from rulepress.book_html.context import PageContext
from rulepress.book_html.markdown import pieces_html

_RAW_BOX = re.compile(r"<(/?)(?:div|aside|section|blockquote|details|table|ul|ol)\b", re.IGNORECASE)


class ChapterText(NamedTuple):
    """The part of a page that makes one chapter, with the `#` headings that stand in it."""

    html: Markup
    titles: list[Heading]


def chapter_texts(context: PageContext, page: Page) -> list[ChapterText]:
    """Each `#` heading after the first starts a chapter, unless it is in a box."""
    titles = {heading.anchor: heading for heading in page.headings if heading.level == 1}
    pieces = [page.tokens[start:end] for start, end in pairwise([0, *_starts(page), len(page.tokens)])]
    anchors = ([syntax_of(token).get("anchor") for token in piece if token.tag == "h1"] for piece in pieces)
    return [
        ChapterText(html, [titles[anchor] for anchor in held if anchor in titles])
        for html, held in zip(pieces_html(context, page, pieces), anchors, strict=True)
    ]


def _starts(page: Page) -> Iterator[int]:
    """The index of each token that starts a chapter. A box in raw HTML spans several tokens."""
    raw_boxes, has_title = 0, False
    for index, token in enumerate(page.tokens):
        if token.type == "html_block":
            raw_boxes += sum(-1 if closes else 1 for closes in _RAW_BOX.findall(token.content))
        elif token.type == "heading_open" and token.tag == "h1":
            if has_title and not token.level and raw_boxes <= 0:
                yield index
            has_title = True
