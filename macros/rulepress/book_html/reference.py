"""Which rules go in which part of the quick reference, on the site and on paper."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rulepress.book.book import Book
from rulepress.book.rule import Rule
from rulepress.game import Text
from rulepress.game.text import fold


class RuleEntry(NamedTuple):
    """A rule in force, with the rulings that travel with it."""

    rule: Rule
    rulings: list[Rule]

    @property
    def blocks(self) -> list[Rule]:
        return [self.rule, *self.rulings]


class ReferenceSection(NamedTuple):
    """A titled group of rules on the quick reference."""

    title: Text | None
    flow: bool
    entries: list[RuleEntry]
    repeat: int | None = None  # the number of the step that the next round starts at
    example: str | None = None  # the id of the one that is pictured
    only: tuple[str, ...] = ()  # the rules whose panels are shown, if not all


Wanted = Callable[[Rule], bool]


def entries(book: Book, names: Iterable[str], language: str, wanted: Wanted = bool) -> list[RuleEntry]:
    """The rules in force with these ids, each with its rulings, less those that are not `wanted`."""
    found = []
    for name in map(fold, names):
        rules = [rule for each in (name, *book.rulings(name)) if (rule := book.in_force(each, language))]
        if rules and wanted(rules[0]):
            found.append(RuleEntry(rules[0], list(filter(wanted, rules[1:]))))
    return found


def unlisted(book: Book, listed: Iterable[str]) -> list[str]:
    """The rules that `game.yml` leaves out, in page order. They are printed all the same."""
    taken = set(map(fold, listed))
    return [name for name in book.rule_ids() if name not in taken and not book.readings(name, None)[0].parent]


def reference_parts(book: Book, language: str, wanted: Wanted = bool) -> list[ReferenceSection]:
    """The sections of the quick reference: those of `game.yml`, then one for the other rules."""
    chosen, parts = book.game.manifest.reference, []
    for part in chosen:
        held = entries(book, part.rules, language, wanted)
        numbers = {entry.rule.id: number for number, entry in enumerate(held, 1)}
        repeat, only = numbers.get(fold(part.repeat or "")), tuple(map(fold, part.only))
        parts.append(ReferenceSection(part.title, part.flow, held, repeat, part.example, only))
    rest = entries(book, unlisted(book, (name for part in chosen for name in part.rules)), language, wanted)
    return [part for part in (*parts, ReferenceSection(None, False, rest)) if part.entries]
