"""Check that a rule gives the same numbers in every language, whether by a macro, in digits or in words."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from markdown_it.token import Token

from rulepress.book.book import Book
from rulepress.book.finds import finds_of
from rulepress.book.headings import plain_text
from rulepress.book.macros import ShowDice, ShowText
from rulepress.book.rule import Rule
from rulepress.problems import Problem

from .checked import Checked
from .numbers import WrittenNumber, numbers_in


class _Figures(NamedTuple):
    certain: Counter[Decimal]
    possible: Counter[Decimal]  # the certain ones too
    computed: set[Decimal]  # by macros


def figure_problems(book: Book, checked: Checked) -> Iterator[Problem]:
    """Warn of each translated rule whose numbers differ from its original's."""
    first, *others = book.game.languages
    for language in others:
        for rule in (rule for page in book.written_in(language) for rule in page.rules):
            for original in book.rules.get(first, {}).get(rule.id, ()):
                if book.condition(original) == book.condition(rule) and _all_resolved(
                    checked, original, rule
                ):
                    yield from _compare(
                        rule, _figures(book, checked, original), _figures(book, checked, rule), first
                    )


def _compare(rule: Rule, original: _Figures, own: _Figures, first: str) -> Iterator[Problem]:
    """Warn if two texts of a rule give different numbers. Saying one in words, or twice, is no fault."""
    there, here = set(original.certain - own.possible), set(own.certain - original.possible)
    if not (there and here):
        there, here = original.computed - set(own.possible), own.computed - set(original.possible)
    if there or here:
        cause = f"the {rule.kind} `{rule.id}` says {_listed(here)} here, and {_listed(there)} in {first}"
        remedy = "give both the same figures, with the same macros"
        yield Problem(rule.place, "translation", f"{cause}; {remedy}", "warning")


def _listed(numbers: set[Decimal]) -> str:
    return ", ".join(map(str, sorted(numbers))) or "no such number"


def _inlines(rule: Rule) -> Iterator[list[Token]]:
    return (token.children for token in rule.tokens if token.children)


def _all_resolved(checked: Checked, *rules: Rule) -> bool:
    children = (child for rule in rules for inline in _inlines(rule) for child in inline)
    return all(finds_of(child)["macro"] in checked.displays for child in children if child.type == "macro")


def _figures(book: Book, checked: Checked, rule: Rule) -> _Figures:
    words = [book.game.words[book.game.language_for(book.home(rule).language)]]
    written: list[WrittenNumber] = []
    computed: list[WrittenNumber] = []
    for inline in _inlines(rule):
        written += numbers_in(plain_text(inline), words)
        for display in (
            checked.displays[finds_of(child)["macro"]] for child in inline if child.type == "macro"
        ):
            if isinstance(display, ShowText):
                computed += numbers_in(display.text, [])
            elif isinstance(display, ShowDice):
                written += numbers_in("; ".join(map(str, display.faces)), [])
    return _Figures(
        Counter(number.value for number in (*written, *computed) if number.certain),
        Counter(number.value for number in (*written, *computed)),
        {number.value for number in computed},
    )
