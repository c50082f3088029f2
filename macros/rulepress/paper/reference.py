"""The quick reference: one sheet of the rules in force."""

from markupsafe import Markup

from rulepress.read.files import start_of
from rulepress.read.game import MANIFEST
from rulepress.read.problems import Place
from rulepress.render.reference import reference_parts

from .document import Manuscript
from .edition import Edition

SMALL_TABLE = 12  # rows


def reference(edition: Edition) -> Manuscript:
    def misfit(what: str, name: str, place: Place | None = None) -> int:
        return edition.misfit(
            place or start_of(edition.game.folder / MANIFEST),
            f"the {what} `{name}` does not fit on the quick reference in `{edition.language}`, which has two "
            "sides at 9 pt; shorten the rules, or move their commentary and wide tables out of the blocks",
        )

    parts = reference_parts(edition.game, edition.scope, edition.language)
    rules = [rule for part in parts for entry in part.entries for rule in (entry.rule, *entry.rulings)]
    in_rules = Markup().join(map(edition.book.body, rules))
    tables = {
        name: drawn
        for name, table in edition.game.tables.items()
        if len(table.cells) <= SMALL_TABLE and (drawn := edition.book.table(name)) not in in_rules
    }
    body = edition.fill("reference.html", parts=parts, tables=tables, misfit=misfit)
    return edition.manuscript(edition.narrator.phrase("quick-reference"), body)
