"""How a play is laid out at the table: whether it has a cast, whether it has rounds, and what a move is."""

from typing import NamedTuple

from rulepress.game.text import find
from rulepress.load.game import Game
from rulepress.load.nodes import Items
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.collections import ListOf, MappingOf
from rulepress.load.shapes.records import CastOf, Field, Record
from rulepress.load.shapes.scalars import CastKey
from rulepress.play.replay import Replay

from .shaping import bare, chosen_fields

EVERYONE = ""  # who moves, where a round is a single move and not one for each of the cast


class Structure(NamedTuple):
    scenario: Record
    move: Record  # in a play without rounds, the scenario itself
    cast: str | None = None  # the key of the scenario's cast
    member: Record | None = None
    rounds: str | None = None  # the key of its rounds
    by_cast: bool = False  # whether a round has a move for each of the cast
    most_rounds: int | None = None

    @property
    def opening_fields(self) -> list[Field]:
        """What is chosen before play begins, besides the cast."""
        fields = chosen_fields(self.scenario)
        return [each for each in fields if each.key not in (self.cast, self.rounds) and not each.after_roll]


def structure_of(game: Game, play: object) -> Structure | None:
    """`None` if the game has no such play."""
    if (name := find(str(play), game.procedures)) is None:
        return None
    scenario = shape_of(game.procedures[name].scenario)
    found = Structure(scenario, scenario)
    for field in scenario.fields.values():
        match bare(field.shape):
            case CastOf(member) if not found.cast:
                found = found._replace(cast=field.key, member=member)
            case ListOf(MappingOf(CastKey(), Record() as move), limits) if not found.by_cast:
                found = found._replace(
                    move=move, rounds=field.key, by_cast=True, most_rounds=limits.high if limits else None
                )
            # A list of records with dice, such as the days of a voyage, is played one at a time too.
            case ListOf(Record() as move, limits) if _is_played_in_turn(move, limits.low if limits else 0):
                if not found.by_cast:
                    found = found._replace(
                        move=move, rounds=field.key, most_rounds=limits.high if limits else None
                    )
    return found


def is_prepared(played: Replay) -> bool:
    """Whether one of the book's examples is a scene for readers to play: it has a title, and no round yet."""
    example = played.example
    structure = structure_of(played.game, example.options.play)
    if not (structure and structure.rounds and example.fields and example.options.title and played.finished):
        return False
    return isinstance(rounds := example.fields.get(structure.rounds), Items) and not rounds.items


def _is_played_in_turn(item: Record, fewest: int) -> bool:
    return fewest <= 1 and any(field.is_dice for field in item.fields.values())
