"""Pandoc's tables: with bars where they can be, so that a table of dice can be rolled, and else in HTML."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rulepress.load.dice import ways_to_roll

from ..text import STAND_IN
from .running import Node, nodes, plain

_RULES = {"AlignLeft": ":--", "AlignRight": "--:", "AlignCenter": ":-:", "AlignDefault": "---"}
_LONGEST_HEADER = 40  # characters in a cell

Write = Callable[[Sequence[Node]], str]


class _Cell(NamedTuple):
    rows: int
    columns: int
    blocks: list[Node]


def table_markdown(table: Sequence[Any], write: Write) -> str:
    """`table` is the content of a `Table`, less its attributes. `write` gives the Markdown of some blocks."""
    [_, caption], columns, [_, head], bodies, [_, foot] = table
    written = [*head, *(row for _, _, subhead, body in bodies for row in (*subhead, *body)), *foot]
    rows = [[_Cell(*cell[2:]) for cell in cells] for _, cells in written]
    rows = [row for row in rows if any(cell.blocks for cell in row)]
    if len(rows) == 1 and len(rows[0]) == 1:
        return f"::: {{.box}}\n{write([*caption, *rows[0][0].blocks])}\n:::"
    if any(node["t"] == "Table" or (node["t"] == "Header" and node["c"][0] < 3) for node in nodes(written)):
        return write(
            [*caption, *(block for row in rows for cell in row for block in cell.blocks)]
        )  # only a layout
    has_header = any(cell[-1] for _, cells in head for cell in cells)
    if len(rows) > 2 and len(rows[0]) == 1 < len(columns):  # a title across the top
        caption, has_header = [*caption, *rows.pop(0)[0].blocks], len(head) > 1
    has_header = has_header or (len(rows) > 1 and _looks_like_a_header(rows[0]))
    title = f"{_on_one_line(write(caption))}\n{{: .table-caption}}\n\n" if caption else ""
    if any(cell.rows > 1 or cell.columns > 1 for row in rows for cell in row):
        return title + _as_html(rows, has_header, write)
    lines = [
        _row([_on_one_line(write(cell.blocks)) for cell in row], has_header and not at)
        for at, row in enumerate(rows)
    ]
    header = lines.pop(0) if has_header else "|" + " |" * len(columns)
    rule = f"| {' | '.join(_RULES[alignment['t']] for alignment, _ in columns)} |"
    return title + ("\n".join([header, rule, *lines]) if rows else "")


def _looks_like_a_header(row: list[_Cell]) -> bool:
    """Few authors tell their word processor which row is the header."""
    texts = [plain(cell.blocks) for cell in row]
    bold = [plain([node for node in nodes(cell.blocks) if node["t"] == "Strong"]) for cell in row]
    if ways_to_roll(texts[0], {}) or texts == bold:
        return True
    return not any(bold) and all(len(text) <= _LONGEST_HEADER and not text[:1].isdigit() for text in texts)


def _on_one_line(markdown: str) -> str:
    text = re.sub(r"(?m)^#+ (.*?) (\{#[\w-]+\})$", r"**\1**[]\2", markdown)
    text = re.sub(r"(?m)^#+ (.*)", r"**\1**", text)
    text = re.sub(r"(?m)^(\d+)\.$|^(?:> ?)+|^(?:```|:::).*", r"\1", text)
    text = re.sub(r"(?m)^ *- ", "• ", text).strip()
    return re.sub(r"\\\n|\n\n+|\n *(?=• |\d+\. )", "<br>", text).replace("\n", " ")


def _row(texts: list[str], is_header: bool) -> str:
    if STAND_IN.search(line := " ".join(texts)) and not STAND_IN.sub("", line).strip():
        return line.strip()  # all of it was hidden
    cells = (re.sub(r"^\*\*([^*]+)\*\*$", r"\1", text) if is_header else text for text in texts)
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _as_html(rows: list[list[_Cell]], has_header: bool, write: Write) -> str:
    height = max(cell.rows for cell in rows[0]) if has_header else 0
    lines = ["<table>"]
    for group, tag, inside in (("thead", "th", rows[:height]), ("tbody", "td", rows[height:])):
        cells = ("\n".join(_html_cell(cell, tag, write) for cell in row) for row in inside)
        lines += [f"<{group}>", *(f"<tr>\n{row}\n</tr>" for row in cells), f"</{group}>"] if inside else []
    return "\n".join([*lines, "</table>"])


def _html_cell(cell: _Cell, tag: str, write: Write) -> str:
    """Blank lines round a cell's text have it read as Markdown."""
    sizes = {"rowspan": cell.rows, "colspan": cell.columns}
    spans = "".join(f' {name}="{size}"' for name, size in sizes.items() if size > 1)
    text = write(cell.blocks)
    gap = "" if re.fullmatch(r"[\w ,.–-]*", text) else "\n\n"
    return f"<{tag}{spans}>{gap}{text}{gap}</{tag}>"
