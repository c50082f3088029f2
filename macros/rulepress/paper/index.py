"""What the rulebook's index lists: the words that pages mark for it, the rules, and the chapters."""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.book.book import Book
from rulepress.book.contents import natural_order
from rulepress.book.page import Page
from rulepress.check.checked import rule_anchor
from rulepress.game.text import fold
from rulepress.play.grammar import typeset

from .links import RulebookLinks


class IndexTerm(NamedTuple):
    """One line of the index, with the anchors whose pages it lists."""

    initial: str  # what it is filed under
    text: str
    anchors: list[str]


def index_terms(book: Book, language: str, links: RulebookLinks) -> list[IndexTerm]:
    """The index, in alphabetical order whatever the accents, and numbers by size.

    Spellings that differ by case are one term.
    """
    terms: dict[str, IndexTerm] = {}
    for page in book.pages_in(language):
        for text, anchor in _entries(book, language, page, links):
            if key := _sort_key(text):
                term = IndexTerm(key[0].upper() if key[0].isalpha() else "#", typeset(language, text), [])
                terms.setdefault(text.casefold(), term).anchors.append(anchor)
    return sorted(terms.values(), key=lambda term: (term.initial, natural_order(_sort_key(term.text))))


def _entries(book: Book, language: str, page: Page, links: RulebookLinks) -> Iterator[tuple[str, str]]:
    """A page's terms, each with an element's id. One that is printed only inside another has its title."""
    if page.printed:
        yield from ((text, links.element_id(page, anchor)) for text, anchor in _marked(book, language, page))
    elif page.name in links.embedded:
        yield page.title, links.embedded[page.name]


def _marked(book: Book, language: str, page: Page) -> Iterator[tuple[str, str]]:
    yield page.title, ""
    yield from [(heading.text, heading.anchor) for heading in page.headings if heading.level == 1][1:]
    for rule in page.rules:
        if book.in_force(rule.id, language) is rule:
            yield rule.title, rule_anchor(rule.id)
    yield from page.index_entries


def _sort_key(text: str) -> str:
    return " ".join("".join(filter(str.isalnum, word)) for word in fold(text).split("-")).strip()
