"""A field that holds one row of a table, written as the row's name."""

from dataclasses import dataclass
from typing import Any

from rulepress.game import Text
from rulepress.game.text import suggest
from rulepress.problems import error, quoted

from ..nodes import Node
from .base import Schema, ShapeContext
from .scalars import FreeText


@dataclass
class TableRow:
    """Reads a name, in any language, as the row that has it. `row` is the dataclass of the table's rows."""

    row: type

    def names(self, context: ShapeContext) -> list[Text]:
        """The name of each row, in the table's order."""
        return [row.name for row in context.rows.get(self.row, ())]

    def read(self, node: Node, name: str, context: ShapeContext) -> Any:
        if self.row not in context.rows:
            cause = f"`{name}` takes a row of a table, and no table is read as {self.row.__name__}"
            raise error(node.place, "engine", f"{cause}; add one to `tables` in ENGINE")
        wanted = FreeText().read(node, name, context)
        for row in context.rows[self.row]:
            if row.name.answers_to(wanted):
                return row
        remedy = suggest(wanted, self.names(context))
        raise error(node.place, "bad-value", f"`{name}` cannot be {quoted(wanted)}; {remedy}")

    def schema(self, context: ShapeContext) -> Schema:
        spellings = (each for name in self.names(context) for each in (name, *name.translations.values()))
        return {"enum": list(dict.fromkeys(spellings))}
