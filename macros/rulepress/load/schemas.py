"""JSON Schemas from an engine's types. They describe the tidy spelling; the readers accept more."""

from dataclasses import replace
from typing import cast

from .example import Options
from .game import Game
from .shapes import shape_of
from .shapes.base import Schema
from .shapes.records import Record

_DRAFT = "http://json-schema.org/draft-07/schema#"


def character_schema(game: Game) -> Schema:
    """The JSON Schema of a game's character files."""
    record = shape_of(game.engine.character)
    fields = record.fields | {"name": record.fields["name"]._replace(required=False)}
    schema = _with(replace(record, fields=fields), {"game": {"const": game.name}}, game)
    schema["properties"] = {"audience": {}} | cast("Schema", schema["properties"])
    return {"$schema": _DRAFT, "title": f"A character for {game.manifest.title}", **schema}


def example_schema(game: Game) -> Schema:
    """The JSON Schema of a game's examples."""
    context = game.context()
    settings = {name: setting.shape.schema(context) for name, setting in game.settings.items()}
    own = shape_of(Options).properties(context) | {
        "play": {"enum": list(game.procedures)},
        "settings": {"type": "object", "properties": settings, "additionalProperties": False},
        "expect": {"type": "object"},
    }
    by_play = [
        {
            "if": {"properties": {"play": {"const": name}}, "required": ["play"]},
            "then": _with(shape_of(procedure.scenario), dict.fromkeys(own, True), game),
        }
        for name, procedure in game.procedures.items()
    ]
    title = f"An example for {game.manifest.title}"
    return {
        "$schema": _DRAFT,
        "title": title,
        "type": "object",
        "properties": own,
        "required": ["play"],
        "allOf": by_play,
    }


def _with(record: Record, properties: Schema, game: Game) -> Schema:
    return record.schema(game.context()) | {"properties": record.properties(game.context()) | properties}
