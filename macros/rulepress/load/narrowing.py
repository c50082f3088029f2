"""A game as one edition has it: less the characters, tables, rows and entries of game.yml that it lacks."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from rulepress.game.text import fold

from .audience import Audiences, admits
from .game import MANIFEST, Game, find_card_icons
from .manifest import Manifest
from .nodes import Fields, Items, Node, Scalar, as_fields, as_text
from .shapes import read_as
from .table import Table, read_table
from .words import Words, read_words


class Presence(NamedTuple):
    """Says whether an edition has what `game.yml` calls by a name."""

    rule: Callable[[str], bool]
    example: Callable[[str], bool]
    page: Callable[[str], bool]  # or a folder of them


def narrowed_game(game: Game, audiences: Audiences, has: Presence) -> Game:
    """The game of the edition for these audiences. Its engine is the same."""
    stems = [stem for stem in game.character_files if admits(audiences, game.character_marks[stem])]
    tables = {name: kept for name, table in game.tables.items() if (kept := _table(game, table, audiences))}
    narrow = replace(
        game,
        audiences=audiences,
        tables=tables,
        character_files={stem: game.character_files[stem] for stem in stems},
        character_marks={},
        characters={stem: game.characters[stem] for stem in stems if stem in game.characters},
        portraits={stem: file for stem, file in game.portraits.items() if stem in stems},
    )
    narrow.manifest_fields = _manifest(narrow, has)
    narrow.manifest = read_as(Manifest, narrow.manifest_fields, MANIFEST, game.manifest_context)
    find_card_icons(narrow)
    return narrow


def without_labels(words: Words, keys: Collection[str]) -> Words:
    """A language's words, less the labels and the aliases of these keys."""
    if (fields := words.fields) is None:
        return words
    for name in ("labels", "aliases"):
        if isinstance(section := fields.get(name), Fields):
            fields = _with(fields, name, section.without(keys))
    return read_words(fields, words.language)


def _table(game: Game, table: Table, audiences: Audiences) -> Table | None:
    """A table less the rows that an edition lacks, and the columns that only those fill."""
    listed = zip(_items(table.fields.get("rows")), table.row_marks, strict=True)
    rows = [as_fields(row, "a row") for row, marks in listed if admits(audiences, marks)]
    if not (rows and admits(audiences, table.marks)):
        return None
    if len(rows) == len(table.row_marks):
        return table
    columns = table.fields.get("columns")
    assert isinstance(columns, Fields)
    unfilled = [name for name in columns.entries if not any(row.get(name) for row in rows)]
    fields = _keeping(table.fields, "markdown", lambda name: fold(name) not in unfilled)
    fields = _with(_with(fields, "rows", Items(fields.place, [*rows])), "columns", columns.without(unfilled))
    return read_table(fields, None, game.context()) if len(unfilled) < len(columns.entries) else None


def _manifest(game: Game, has: Presence) -> Fields:
    def of_rules(entry: Fields) -> Fields | None:
        kept = _keeping(entry, "rules", has.rule)
        return kept if _items(kept.get("rules")) or not _items(entry.get("rules")) else None

    def part(entry: Fields) -> Fields | None:
        only = _items((narrow := _keeping(entry, "only", has.rule)).get("only"))
        if not _names(entry, "example", has.example) or (_items(entry.get("only")) and not only):
            narrow = narrow.without(["example", "only"])
        return of_rules(narrow if _names(entry, "repeat", has.rule) else narrow.without(["repeat"]))

    def card(entry: Fields) -> Fields | None:
        subjects = {
            "table": lambda name: fold(name) in game.tables,
            "character": lambda name: fold(name) in game.character_files,
            "pages": has.page,
        }
        return of_rules(entry) if all(_names(entry, *each) for each in subjects.items()) else None

    fields = game.manifest_fields
    for key, narrow_entry in (("reference", part), ("cards", card), ("play_cards", of_rules)):
        entries = (narrow_entry(as_fields(entry, key)) for entry in _items(fields.get(key)))
        fields = _with(fields, key, Items(fields.place, list(filter(None, entries))))
    return _with(fields, "pages", Items(fields.place, list(_listing(fields.get("pages"), has.page))))


def _listing(listed: Node | None, has_page: Callable[[str], bool]) -> Iterator[Node]:
    """The entries of `pages`, less the groups that are left with none."""
    for entry in _items(listed):
        if isinstance(entry, Fields):
            group = entry if _names(entry, "page", has_page) else entry.without(["page"])
            inside = list(_listing(group.get("pages"), has_page))
            if inside or group.get("page"):
                yield _with(group, "pages", Items(group.place, inside))
        elif isinstance(entry, Scalar) and has_page(entry.text):
            yield entry


def _items(node: Node | None) -> list[Node]:
    return node.items if isinstance(node, Items) else [node] if node else []


def _names(fields: Fields, key: str, has: Callable[[str], bool]) -> bool:
    """Whether a field names something that is there, or is left out."""
    return (node := fields.get(key)) is None or has(as_text(node))


def _keeping(fields: Fields, key: str, has: Callable[[str], bool]) -> Fields:
    """The same fields, with a list of names cut down to those that are there."""
    return _with(fields, key, Items(fields.place, [n for n in _items(fields.get(key)) if has(as_text(n))]))


def _with(fields: Fields, key: str, value: Node) -> Fields:
    """The same fields with another value for one of them, if it is given."""
    name = fold(key)
    if name not in fields.entries:
        return fields
    return Fields(fields.place, fields.entries | {name: (fields.entries[name][0], value)})
