"""The tables of `tables/` that a reader sees otherwise, or that give the engine other rows."""

from collections.abc import Callable, Iterator

from rulepress.book.book import Book
from rulepress.book.cells import CellKey, cell_tokens
from rulepress.book.showing import SeenLine, Viewer, are_alike, lines, whole_form
from rulepress.load.nodes import Fields, Items, spelt_out
from rulepress.load.table import Table

from .change import Change, as_data


def table_changes(
    old: Book, new: Book, languages: list[str], viewer: Callable[[Book, str], Viewer]
) -> Iterator[Change]:
    """A change for each table that is new, gone or different in one of these languages."""
    for name in {**new.game.tables, **old.game.tables}:
        both = {
            code: (_lines(old, name, code, viewer(old, code)), _lines(new, name, code, viewer(new, code)))
            for code in languages
        }
        if all(are_alike(*pair) for pair in both.values()):
            continue
        rows = {code: (_rows(old, name, code), _rows(new, name, code)) for code in languages}
        if all(was == now for was, now in rows.values()):
            rows = {code: as_data(rows[code], both[code]) for code in languages}
        was, now = (
            {code: rows[code][side] for code in languages} if name in book.game.tables else None
            for side, book in enumerate((old, new))
        )
        yield Change(new.game.name, "table", name, was, now, lines=both)


def _lines(book: Book, name: str, language: str, viewer: Viewer) -> list[SeenLine]:
    """Its title, its die and the heads of its columns, then each of its rows."""
    if (table := book.game.tables.get(name)) is None:
        return []
    title = table.title.in_language(language) if table.title else ""
    head = " · ".join([*filter(None, [table.die]), *(head.in_language(language) for head in table.headings)])
    found = [SeenLine(title, f"{title}<{list(map(str, table.marks))}>"), SeenLine(head, head)]
    for row, (cells, unshown) in enumerate(zip(table.cells, _unshown(table, language), strict=True)):
        seen = [
            _cell(lines(page.tokens, page, viewer))
            if (page := book.cells.get(CellKey(language, name, row, column)))
            else _plain_cell(cell.in_language(language))
            for column, cell in enumerate(cells)
        ]
        form = [*(cell.form for cell in seen), *unshown, *map(str, table.row_marks[row])]
        found.append(SeenLine(" · ".join(cell.words or "–" for cell in seen), repr(form)))
    return found


def _cell(inside: list[SeenLine]) -> SeenLine:
    return SeenLine(" ".join(filter(None, (line.words for line in inside))), whole_form(inside))


def _plain_cell(markdown: str) -> SeenLine:
    tokens = cell_tokens(" ".join(markdown.split()))
    words = "".join(token.content for token in tokens)
    return SeenLine(words, "".join(f"{token.content}{token.attrs or ''}" for token in tokens))


def _rows(book: Book, name: str, language: str) -> list[str]:
    """A line for each row: its cells, then what only the engine reads."""
    if (table := book.game.tables.get(name)) is None:
        return []
    return [
        " · ".join(
            filter(None, [*(_plain_cell(cell.in_language(language)).words for cell in cells), *unshown])
        )
        for cells, unshown in zip(table.cells, _unshown(table, language), strict=True)
    ]


def _unshown(table: Table, language: str) -> Iterator[list[str]]:
    columns, rows = table.fields.get("columns"), table.fields.get("rows")
    assert isinstance(columns, Fields) and rows is not None
    for row in rows.items if isinstance(rows, Items) else [rows]:
        assert isinstance(row, Fields)
        entries = sorted(row.without(columns.entries).entries.items())
        yield [f"{name}: {spelt_out(node, language)}" for name, (_, node) in entries]
