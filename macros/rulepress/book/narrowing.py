"""A book as one edition has it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeAlias

from rulepress.game.text import fold
from rulepress.load.audience import Audiences, admits
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.load.narrowing import Presence, narrowed_game, without_labels
from rulepress.load.rolling.engine import add_rolls
from rulepress.problems import Place, Problems

from .audiences import example_marks
from .book import Book
from .cells import CellKey
from .contents import branches, read_listing
from .cutting import cut_page
from .page import Page
from .rule import Rule
from .scope import Scope, gather

# Each page that an edition has, with what it has of it.
Kept: TypeAlias = dict[Page, Page]


def narrowed_book(book: Book, audiences: Audiences) -> tuple[Book, Kept]:
    """The book of the edition for these audiences, with a game of its own."""
    kept = kept_pages(dict.fromkeys(book.pages, book), lambda page: audiences)
    pages = list(kept.values())
    rules = {rule.id for page in pages for rule in page.rules}
    examples = {example.id for page in pages for example in page.examples}
    names = {branch for page in pages for branch in branches(fold(page.name))}
    has = Presence(
        rule=lambda name: fold(name) in rules,
        example=lambda name: fold(name) in examples,
        page=lambda name: fold(name).removesuffix(".md").strip("/") in names,
    )
    game = narrowed_game(book.game, audiences, has)
    places = {rule.place for page in pages for rule in page.rules}
    rolls = [roll.written for rule in game.rolls.values() for roll in rule.readings]
    if not places.issuperset(roll.place for roll in rolls):
        add_rolls(game, [roll for roll in rolls if roll.place in places], Problems())
        lacking = () if game.has_engine else _labelled(book.game) - _labelled(game)  # an engine may use any
        game.words = {code: without_labels(words, lacking) for code, words in game.words.items()}
    narrow = Book(game, pages, listing=read_listing(game, None, Problems()))
    narrow.cells = dict(_cells(book, game, audiences))
    gather(narrow, Problems())
    return narrow, kept


def _labelled(game: Game) -> set[str]:
    """The keys that a game with no engine may show a label for."""
    names: list[object] = [*game.manifest.character]
    inputs = [*game.declared_character.inputs.values()]
    for roll in (roll for rule in game.rolls.values() for roll in rule.readings):
        names += [
            f"play-{roll.written.rule}",
            *roll.written.names,
            *(each.name for each in roll.written.outcomes),
        ]
        inputs += roll.inputs.values()
    names += (value for each in inputs if not each.limits for value in each.values)
    return {fold(str(name)) for name in names}


def kept_pages(
    scopes: Mapping[Page, Scope], audiences: Callable[[Page], Audiences], besides: Iterable[Page] = ()
) -> Kept:
    """What an edition has of these pages, whose originals come first. It has others `besides` them."""
    gone: set[Rule | Example] = {
        example
        for page, scope in scopes.items()
        for example in page.examples
        if not admits(audiences(page), example_marks(scope.game, example))
    }
    cut = {page: cut_page(page, audiences(page), gone) for page in scopes}
    present = {rule.place for page in (*cut.values(), *besides) if page for rule in page.rules}
    orphans = {
        rule for page, scope in scopes.items() for rule in page.rules if _is_orphan(rule, scope, present)
    }
    kept: Kept = {}
    originals: dict[str, Page | None] = {}
    for page in scopes:
        narrow = (
            cut[page] if orphans.isdisjoint(page.rules) else cut_page(page, audiences(page), gone | orphans)
        )
        if originals.setdefault(page.name, narrow) and narrow:
            kept[page] = narrow
    return kept


def _is_orphan(rule: Rule, scope: Scope, present: set[Place]) -> bool:
    """Whether an edition lacks the rule that this one translates, or is a ruling for."""
    originals = [
        other for other in scope.readings(rule.id, None) if scope.condition(other) == scope.condition(rule)
    ]
    parents = scope.readings(rule.parent or "", None)
    return any(rules and present.isdisjoint(other.place for other in rules) for rules in (originals, parents))


def _cells(book: Book, game: Game, audiences: Audiences) -> Iterator[tuple[CellKey, Page]]:
    """The cells of `markdown` columns that are left, under their new rows and columns."""
    by_node = {
        (key.language, book.game.tables[key.table].markdown[key.row, key.column]): cell
        for key, cell in book.cells.items()
    }
    for name, table in game.tables.items():
        for (row, column), node in table.markdown.items():
            for language in game.languages:
                if cell := by_node.get((language, node)):
                    yield CellKey(language, name, row, column), cut_page(cell, audiences, ()) or cell
