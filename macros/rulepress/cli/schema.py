"""`rulepress schema`"""

import click

from rulepress.load.schemas import character_schema, example_schema

from .options import open_game, read_rolls
from .report import print_json

_SCHEMAS = {"character": character_schema, "example": example_schema}


@click.command("schema")
@click.argument("game_name", metavar="GAME")
@click.argument("subject", type=click.Choice(list(_SCHEMAS)))
def command(game_name: str, subject: str) -> None:
    """Print a JSON Schema, for completion in an editor."""
    catalog, game = open_game(game_name)
    if subject == "example":
        read_rolls(catalog, game)
    print_json(_SCHEMAS[subject](game))
