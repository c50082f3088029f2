"""Which rules go in which part of the quick reference, on the site and on paper."""

from collections.abc import Iterable
from typing import NamedTuple

from rulepress.book.book import Book
from rulepress.book.rule import Rule
from rulepress.game import Text
from rulepress.game.text import fold


class Entry(NamedTuple):
    """A rule in force, with the rulings that travel with it."""

    rule: Rule
    rulings: list[Rule]


class Part(NamedTuple):
    title: Text | None
    flow: bool
    entries: list[Entry]


def entries(book: Book, names: Iterable[str], language: str) -> list[Entry]:
    found = []
    for name in map(fold, names):
        rules = [rule for each in (name, *book.rulings(name)) if (rule := book.in_force(each, language))]
        if rules:
            found.append(Entry(rules[0], rules[1:]))
    return found


def unlisted(book: Book, listed: Iterable[str]) -> list[str]:
    """The rules that `game.yml` leaves out, in page order. They are printed all the same."""
    taken = set(map(fold, listed))
    return [name for name in book.rule_ids() if name not in taken and not book.readings(name, None)[0].parent]


def reference_parts(book: Book, language: str) -> list[Part]:
    chosen = book.game.manifest.reference
    parts = [Part(part.title, part.flow, entries(book, part.rules, language)) for part in chosen]
    rest = entries(book, unlisted(book, (name for part in chosen for name in part.rules)), language)
    return [part for part in (*parts, Part(None, False, rest)) if part.entries]
