"""The cells of the tables that an engine reads, for a sheet that shows a character's chosen rows."""

from itertools import chain

from markupsafe import Markup

from rulepress.game.text import fold

from .context import PageContext
from .markdown import table_rows


def engine_cells(context: PageContext) -> dict[str, Markup]:
    """The HTML of each cell, by its Markdown."""
    game, language = context.game, context.narrator.language
    return {
        cell.in_language(language): html
        for name in map(fold, game.engine.tables)
        for cell, html in zip(chain(*game.tables[name].cells), chain(*table_rows(context, name)), strict=True)
    }
