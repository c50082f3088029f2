"""The settings, dice, decks and characters that differ."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulepress.load.audience import KEY as AUDIENCE
from rulepress.load.game import Game
from rulepress.load.shapes import shape_of
from rulepress.play.values import plain

from .change import Change, differences


def data_changes(old: Game, new: Game, languages: list[str]) -> Iterator[Change]:
    """The changes to settings, dice, decks and characters, in these languages."""
    yield from differences(new.name, "setting", old.in_force(), new.in_force())
    yield from differences(new.name, "dice", _faces(old), _faces(new))
    yield from differences(new.name, "deck", _cards(old), _cards(new))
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


def _characters(game: Game, other: Game, languages: list[str]) -> dict[str, dict[str, Any]]:
    """Each character's fields. One that the `other` engine lacks counts only where a file fills it in."""
    record, shared = shape_of(game.engine.character), shape_of(other.engine.character).fields
    found = {}
    for stem, character in game.characters.items():
        written = record.by_keys(game.character_files[stem], game.context()).entries
        fields = [field for name, field in record.fields.items() if name in shared or name in written]
        marks = game.character_marks.get(stem, ())
        found[stem] = {
            code: {
                field.key: _unwrapped(plain(getattr(character, field.attribute), code)) for field in fields
            }
            | ({AUDIENCE: str(marks[0])} if marks else {})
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
