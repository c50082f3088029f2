"""The quick reference: one sheet of the rules in force."""

from functools import partial

from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.load.files import start_of
from rulepress.load.game import MANIFEST
from rulepress.load.problems import Place
from rulepress.render.markdown import rule_text
from rulepress.render.reference import reference_parts
from rulepress.render.tables import table_html
from rulepress.render.view import View

from .composer import Composer
from .entries import entry_html
from .job import Manuscript

SMALL_TABLE = 12  # rows


def reference(composer: Composer, book: Book, view: View) -> Manuscript:
    def overflow(what: str, name: str, place: Place | None = None) -> int:
        return composer.overflow(
            place or start_of(composer.game.folder / MANIFEST),
            f"the {what} `{name}` does not fit on the quick reference in `{composer.language}`, which has "
            "two sides at 9 pt; shorten the rules, or move their commentary and wide tables "
            "out of the blocks",
        )

    parts = reference_parts(book, composer.language)
    rules = [rule for part in parts for entry in part.entries for rule in (entry.rule, *entry.rulings)]
    in_rules = Markup().join(rule_text(view, rule) for rule in rules)
    tables = {
        name: drawn
        for name, table in composer.game.tables.items()
        if len(table.cells) <= SMALL_TABLE and (drawn := table_html(view, name)) not in in_rules
    }
    body = composer.fill(
        "reference.html", parts=parts, tables=tables, overflow=overflow, entry_html=partial(entry_html, view)
    )
    return composer.manuscript(composer.narrator.phrase("quick-reference"), body, book.files(view.language))
