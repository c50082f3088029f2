"""Warn of the pages, rules, examples, claims and labels that one language has and another lacks."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import permutations

from rulepress.book.book import Book
from rulepress.game.text import fold
from rulepress.problems import Place, Problem

from .checked import Checked

Inventory = Mapping[Hashable, tuple[Place, str]]


def translation_problems(book: Book, checked: Checked) -> Iterator[Problem]:
    """A warning for each thing that one of the book's languages has and another lacks."""
    inventories: list[tuple[Callable[[Book, str, Checked], Inventory], str]] = [
        (_pages, "translate it"),
        (_rules, "translate it"),
        (_examples, "show it there with the `example` macro, by its id"),
        (_claims, "make the same claim there"),
        (_labels, "add it to that words.yml"),
    ]
    for take_inventory, remedy in inventories:
        held = {language: take_inventory(book, language, checked) for language in book.game.languages}
        for language, other in permutations(book.game.languages, 2):
            for key, (place, what) in held[language].items():
                if key not in held[other]:
                    yield Problem(
                        place,
                        "translation",
                        f"{what} is in {language} but not in {other}; {remedy}",
                        "warning",
                    )


def _pages(book: Book, language: str, checked: Checked) -> Inventory:
    return {page.name: (page.place, f"the page `{page.name}`") for page in book.written_in(language)}


def _rules(book: Book, language: str, checked: Checked) -> Inventory:
    rules = (rule for page in book.written_in(language) for rule in page.rules)
    return {
        (rule.id, book.condition(rule)): (
            rule.place,
            f"the {rule.kind} `{rule.id}`" + (f" for `{rule.when}`" if rule.when else ""),
        )
        for rule in rules
    }


def _examples(book: Book, language: str, checked: Checked) -> Inventory:
    held: dict[Hashable, tuple[Place, str]] = {}
    for page in book.written_in(language):
        unnamed = 0
        for example, showing in checked.showings(page).items():
            unnamed += example.id is None
            what = f"the example `{example.id}`" if example.id else "this example"
            held.setdefault(example.id or (page.name, unnamed), (showing.place, what))
    return held


def _claims(book: Book, language: str, checked: Checked) -> Inventory:
    return {
        (page.name, fold(claim.path)): (claim.place, f"this page's claim `{claim.path}`")
        for page in book.written_in(language)
        for claim in page.claims
    }


def _labels(book: Book, language: str, checked: Checked) -> Inventory:
    """A language's labels, less those that the original does without: there the key is the label."""
    original, labels = book.game.words[book.game.languages[0]].labels, book.game.words[language].labels
    return {key: (label.place, f"the label `{key}`") for key, label in labels.items() if key in original}
