"""The settings, dice, decks, tables and characters that differ."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulepress.book.cells import cell_tokens
from rulepress.load.game import Game
from rulepress.load.nodes import Fields, Items, Node
from rulepress.load.shapes import shape_of
from rulepress.load.table import Table
from rulepress.play.values import plain

from .change import Change, differences


def data_changes(old: Game, new: Game) -> Iterator[Change]:
    """The changes to settings, dice, decks, tables and characters, in the languages of both revisions."""
    languages = [code for code in new.languages if code in old.languages] or new.languages[:1]
    yield from differences(new.name, "setting", old.in_force(), new.in_force())
    yield from differences(new.name, "dice", _faces(old), _faces(new))
    yield from differences(new.name, "deck", _cards(old), _cards(new))
    yield from differences(new.name, "table", _tables(old, languages), _tables(new, languages))
    for change in differences(
        new.name, "character", _characters(old, new, languages), _characters(new, old, languages)
    ):
        yield _differing_fields(change) if change.change == "changed" else change


def _faces(game: Game) -> dict[str, list[object]]:
    return {
        kind: sorted(faces, key=lambda face: (isinstance(face, str), face))
        for kind, faces in game.dice.items()
    }


def _cards(game: Game) -> dict[str, list[str]]:
    return {name: sorted(map(str, cards)) for name, cards in game.decks.items()}


def _tables(game: Game, languages: list[str]) -> dict[str, dict[str, list[str]]]:
    return {name: {code: _rows(table, code) for code in languages} for name, table in game.tables.items()}


def _rows(table: Table, language: str) -> list[str]:
    """A line for each row: its cells, then what only the engine reads."""
    columns, rows = table.fields.get("columns"), table.fields.get("rows")
    assert isinstance(columns, Fields) and rows is not None
    lines = []
    for cells, row in zip(table.cells, rows.items if isinstance(rows, Items) else [rows], strict=True):
        assert isinstance(row, Fields)
        unshown = sorted(row.without(columns.entries).entries.items())
        words = [_cell_words(cell.in_language(language)) for cell in cells]
        words += [f"{name}: {_words(node, language)}" for name, (_, node) in unshown]
        lines.append(" · ".join(filter(None, words)))
    return lines


def _cell_words(markdown: str) -> str:
    return "".join(token.content for token in cell_tokens(" ".join(markdown.split())))


def _words(node: Node, language: str) -> str:
    if isinstance(node, Items):
        return ", ".join(_words(item, language) for item in node.items)
    if isinstance(node, Fields):
        if translated := node.get(language):
            return _words(translated, language)
        return ", ".join(
            f"{name}: {_words(part, language)}" for name, (_, part) in sorted(node.entries.items())
        )
    return " ".join(node.text.split())


def _characters(game: Game, other: Game, languages: list[str]) -> dict[str, dict[str, Any]]:
    """Each character's fields. One that the `other` engine lacks counts only where a file fills it in."""
    record, shared = shape_of(game.engine.character), shape_of(other.engine.character).fields
    found = {}
    for stem, character in game.characters.items():
        written = record.by_keys(game.character_files[stem], game.context()).entries
        fields = [field for name, field in record.fields.items() if name in shared or name in written]
        found[stem] = {
            code: {
                field.key: _unwrapped(plain(getattr(character, field.attribute), code)) for field in fields
            }
            for code in languages
        }
    return found


def _unwrapped(value: object) -> object:
    return " ".join(value.split()) if isinstance(value, str) else value


def _differing_fields(change: Change) -> Change:
    def own(side: Mapping[str, Any], other: Mapping[str, Any]) -> dict[str, Any]:
        return {
            code: {key: value for key, value in fields.items() if other[code].get(key) != value}
            for code, fields in side.items()
        }

    return change._replace(old=own(change.old, change.new), new=own(change.new, change.old))
