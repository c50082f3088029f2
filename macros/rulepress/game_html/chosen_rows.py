"""The rows of a table that a character holds, such as a playbook or spells, as a sheet shows them."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from markupsafe import Markup

from rulepress.load.game import Game

from .templates import Templates

Cells: TypeAlias = Mapping[str, Markup]  # by their Markdown. Nothing here reads that, so they are handed in.


def rows_html(templates: Templates, game: Game, held: Any, cells: Cells) -> Markup:
    """Each row's name, then its other cells. `held` is a row, a list of rows, or nothing."""
    shown, language = [], templates.narrator.language
    for each in filter(None, held if isinstance(held, list | tuple) else [held]):
        # A sheet is given a translated copy of the row.
        row = next(row for row in game.context().rows[type(each)] if row.name.answers_to(each.name))
        texts = [(head, cell.in_language(language)) for head, cell in game.cells_of(row) if cell != row.name]
        shown.append((row.name, [(head, cells.get(text, text)) for head, text in texts if text]))
    return templates.fill("chosen-rows.html", rows=shown) if shown else Markup()
