"""A game's tables, with their cells' emphasis and links."""

import re
from urllib.parse import unquote

from markupsafe import Markup, escape

from rulepress.book.cells import cell_tokens
from rulepress.draw.pictures import Drawing
from rulepress.game import Text
from rulepress.game.fields import STANDARD_DIE
from rulepress.load.table import Table
from rulepress.play.grammar import typeset

from .view import View

_OUTSIDE = re.compile(r"//|[a-z][a-z\d+.-]*:", re.IGNORECASE)


def table_html(view: View, name: str) -> Markup:
    shown = view.game.tables[name]
    rolls = _rolls(view, shown) if shown.die else []
    rows = [[cell_html(view, cell) for cell in row[bool(rolls) :]] for row in shown.cells]
    ways = [[(str(roll), shown.ways[roll]) for roll in row] for row in shown.rolls]
    return view.canvas.fill("table.html", table=shown, rolls=rolls, rows=rows, ways=ways)


def cell_html(view: View, cell: Text) -> Markup:
    html: list[str] = []
    language, closer = view.narrator.language, ""
    for token in cell_tokens(cell.in_language(language)):
        if token.type == "link_open":
            opener, closer = _link(view, str(token.attrs["href"]))
            html.append(opener)
        elif token.type == "link_close":
            html.append(closer)
        elif token.nesting:
            html.append(f"<{token.tag}>" if token.nesting > 0 else f"</{token.tag}>")
        else:
            html.append(escape(typeset(language, token.content) if cell.translations else token.content))
    return Markup("".join(html))


def _link(view: View, written: str) -> tuple[str, str]:
    """What stands before a link's words, and after them. One that leads nowhere stays as it was typed."""
    if target := view.checked.cell_targets.get((view.game, view.narrator.language, written)):
        address, after = view.medium.href(target), view.medium.after_link(target)
        return (f'<a href="{escape(address)}">', f"{after}</a>") if address else ("", after)
    if _OUTSIDE.match(written):
        return f'<a href="{escape(written)}">', "</a>"
    return "[", f"]({escape(unquote(written))})"


def _rolls(view: View, table: Table) -> list[Markup]:
    """The faces of a d6 or of a worded die are pictured. Other rolls read better as they are written."""
    written = [view.narrator.text(row[0]) for row in table.cells]
    open_ended = any(not roll[-1:].isdigit() for roll in written if roll)
    worded = any(isinstance(face, str) for face in table.ways)
    if table.die and (worded or (table.die == STANDARD_DIE and not open_ended)):
        return [Drawing(view.canvas).roll(faces, table.die) for faces in table.rolls]
    return [
        escape(roll or ", ".join(map(str, faces))) for roll, faces in zip(written, table.rolls, strict=True)
    ]
