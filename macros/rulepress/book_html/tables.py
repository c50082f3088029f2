"""A game's tables, with their cells' emphasis and links."""

import re
from urllib.parse import unquote

from markupsafe import Markup, escape

from rulepress.book.cells import cell_tokens
from rulepress.game import Text
from rulepress.game.fields import STANDARD_DIE
from rulepress.game_html.pictures import Drawing
from rulepress.load.table import Table
from rulepress.play.grammar import typeset

from .context import PageContext

_OUTSIDE = re.compile(r"//|[a-z][a-z\d+.-]*:", re.IGNORECASE)


def table_html(context: PageContext, name: str) -> Markup:
    shown = context.game.tables[name]
    rolls = _rolls(context, shown) if shown.die else []
    rows = [[cell_html(context, cell) for cell in row[bool(rolls) :]] for row in shown.cells]
    ways = [[(str(roll), shown.ways[roll]) for roll in row] for row in shown.rolls]
    return context.templates.fill("table.html", table=shown, rolls=rolls, rows=rows, ways=ways)


def cell_html(context: PageContext, cell: Text) -> Markup:
    html: list[str] = []
    language, closer = context.narrator.language, ""
    for token in cell_tokens(cell.in_language(language)):
        if token.type == "link_open":
            opener, closer = _link(context, str(token.attrs["href"]))
            html.append(opener)
        elif token.type == "link_close":
            html.append(closer)
        elif token.nesting:
            html.append(f"<{token.tag}>" if token.nesting > 0 else f"</{token.tag}>")
        else:
            html.append(escape(typeset(language, token.content) if cell.translations else token.content))
    return Markup("".join(html))


def _link(context: PageContext, written: str) -> tuple[str, str]:
    """What stands before a link's words, and after them. One that leads nowhere stays as it was typed."""
    if target := context.checked.cell_targets.get((context.game, context.narrator.language, written)):
        address, after = context.medium.href(target), context.medium.after_link(target)
        return (f'<a href="{escape(address)}">', f"{after}</a>") if address else ("", after)
    if _OUTSIDE.match(written):
        return f'<a href="{escape(written)}">', "</a>"
    return "[", f"]({escape(unquote(written))})"


def _rolls(context: PageContext, table: Table) -> list[Markup]:
    """Each row's roll: pictured for a d6 or a worded die, and otherwise as it is written."""
    written = [context.narrator.text(row[0]) for row in table.cells]
    open_ended = any(not roll[-1:].isdigit() for roll in written if roll)
    worded = any(isinstance(face, str) for face in table.ways)
    if table.die and (worded or (table.die == STANDARD_DIE and not open_ended)):
        return [Drawing(context.templates).roll(faces, table.die) for faces in table.rolls]
    return [
        escape(roll or ", ".join(map(str, faces))) for roll, faces in zip(written, table.rolls, strict=True)
    ]
