"""The quick reference: the rules in force, on one side where they fit."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.book.finds import finds_of
from rulepress.book.macros import ShowTable
from rulepress.book.rule import Rule
from rulepress.book_html import macros
from rulepress.book_html.context import PageContext
from rulepress.book_html.markdown import table_html
from rulepress.book_html.reference import ReferenceSection, RuleEntry, reference_parts
from rulepress.game.text import fold
from rulepress.game_html.masthead import masthead
from rulepress.load.table import Table

from .composer import Composer
from .entries import entry_html
from .job import Manuscript

SMALL_TABLE = 12  # rows
NARROW_TABLE = 4  # columns that half the page's width holds
LINE = 58  # characters across half the page
BAND = 44  # lines that two columns hold before a new pair starts, so that no column runs over a page


class ReferenceTopic(NamedTuple):
    """An entry or a table, with a guess at the room that it takes."""

    html: Markup
    lines: float
    wide: bool


def reference(composer: Composer, book: Book, context: PageContext) -> Manuscript:
    """The quick reference: the rules in force and the short tables, in their parts."""
    kind = composer.narrator.phrase("quick-reference")
    parts = reference_parts(book, context.language, lambda rule: rule.on_reference)
    body = composer.fill(
        "reference.html",
        masthead=masthead(composer.templates, book.game, kind),
        parts=[
            (part, [_topic(context, entry) for entry in part.entries], _strip(context, part))
            for part in parts
        ],
        tables=list(_unshown_tables(book, context)),
        bands=bands,
    )
    return composer.manuscript(kind, body, book.files(context.language))


def bands(topics: Sequence[ReferenceTopic]) -> Iterator[list[Sequence[ReferenceTopic]]]:
    """The topics in order, as bands across the page: each is two even columns, or one wide topic.

    CSS columns would do this, but WeasyPrint lays them out many times over to balance them.
    """
    run: list[ReferenceTopic] = []
    for topic in topics:
        if run and (topic.wide or run[0].wide or sum(t.lines for t in run) + topic.lines > BAND):
            yield _columns(run)
            run = []
        run.append(topic)
    if run:
        yield _columns(run)


def _columns(run: Sequence[ReferenceTopic]) -> list[Sequence[ReferenceTopic]]:
    """Cut a run of topics into two columns, as even as can be."""
    ends = list(accumulate(topic.lines for topic in run))
    cut = 1 + min(range(len(run)), key=lambda index: abs(2 * ends[index] - ends[-1] - 0.5))
    return [column for column in (run[:cut], run[cut:]) if column]


def _topic(context: PageContext, entry: RuleEntry) -> ReferenceTopic:
    """A rule with its rulings, measured from its paragraphs and tables."""
    tokens = [token for rule in entry.blocks for token in rule.tokens]
    tables = [context.game.tables[name] for rule in entry.blocks for name in _tables_in(context, rule)]
    lines, columns = 1.5, 0
    for opener, token in pairwise(tokens):
        if opener.type == "paragraph_open":
            lines += ceil(len(token.content) / LINE)
        lines += token.type == "tr_open"
        columns = 0 if token.type == "thead_open" else columns + (token.type == "th_open")
    lines += len(entry.rulings) / 2 + sum(map(_table_lines, tables))
    widest = max([columns, *(len(table.headings) for table in tables)])
    return ReferenceTopic(entry_html(context, entry), lines, widest > NARROW_TABLE or lines > BAND / 2)


def _strip(context: PageContext, part: ReferenceSection) -> Markup:
    """The roll that a part pictures, unless a house rule has changed it."""
    example = context.scope.examples.get(fold(part.example or ""))
    shown = example is not None and context.checked.replays[example].passed
    return macros.strip(context, example, part.only) if example and shown else Markup()


def _unshown_tables(book: Book, context: PageContext) -> Iterator[ReferenceTopic]:
    """The small tables that neither a rule nor the cards show."""
    rules = (rule for name in book.rule_ids() if (rule := book.in_force(name, context.language)))
    shown = {name for rule in rules for name in _tables_in(context, rule)}
    shown |= {fold(card.table) for card in book.game.manifest.cards if card.table}
    for name, table in book.game.tables.items():
        if name not in shown and len(table.cells) <= SMALL_TABLE:
            yield ReferenceTopic(
                table_html(context, name), _table_lines(table), len(table.headings) > NARROW_TABLE
            )


def _tables_in(context: PageContext, rule: Rule) -> list[str]:
    children = (child for token in rule.tokens for child in token.children or ())
    asked = (
        context.checked.displays.get(finds_of(child)["macro"]) for child in children if child.type == "macro"
    )
    return [figure.name for figure in asked if isinstance(figure, ShowTable)]


def _table_lines(table: Table) -> float:
    return 2 + 1.3 * len(table.cells)
