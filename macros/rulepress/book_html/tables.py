"""A game's tables, with their cells' emphasis and links."""

from collections.abc import Sequence
from urllib.parse import unquote

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from rulepress.book.cells import cell_tokens
from rulepress.book.prose import outside_address
from rulepress.book.roll_tables import RollEntry, RollTable
from rulepress.game import Text
from rulepress.game.fields import STANDARD_DIE
from rulepress.game_html.pictures import Drawing
from rulepress.load.table import Table
from rulepress.play.grammar import typeset

from .context import PageContext


def table_around(context: PageContext, name: str, cells: Sequence[Sequence[Markup]]) -> Markup:
    """One of the game's tables, given the HTML of its `cells`."""
    shown = context.game.tables[name]
    rolls = _rolls(context, shown) if shown.die else []
    entries = [
        RollEntry(row, 0, len(shown.headings), [(str(face), shown.ways[face]) for face in faces])
        for row, faces in enumerate(shown.rolls)
    ]
    title = context.narrator.text(shown.name)
    return context.templates.fill(
        "table.html",
        table=shown,
        name=title,
        rolls=rolls,
        rows=[row[bool(rolls) :] for row in cells],
        rolling=roll_attribute(context, [RollTable(title, entries)] if entries else []),
    )


def roll_attribute(context: PageContext, tables: Sequence[RollTable]) -> Markup:
    """The attribute by which `site/scripts/roll.js` rolls on a table, if this one can be rolled on."""
    if not tables or context.medium.output != "site":
        return Markup()
    phrase = context.narrator.phrase
    data = [
        {
            "button": phrase("roll-table-named", title=table.name) if tables[1:] else phrase("roll-table"),
            "name": phrase("roll-table-named", title=table.name),
            "entries": table.entries,
        }
        for table in tables
    ]
    return Markup(" data-rolls='{}'").format(htmlsafe_json_dumps(data, separators=(",", ":")))


def cell_html(context: PageContext, cell: Text) -> Markup:
    """A plain cell as HTML, with its emphasis and links."""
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
    if address := outside_address(written):
        return f'<a href="{escape(address)}">', "</a>"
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
