"""How a play is laid out at the table: whether it has a cast, whether it has rounds, and what a move is."""

from functools import cache
from typing import NamedTuple

from rulepress.game.text import find, fold
from rulepress.load.game import Game
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.collections import bare
from rulepress.load.shapes.records import CastOf, Field, Record
from rulepress.play.replay import Replay
from rulepress.play.rounds import rounds_field, written_rounds

from .by_shape import chosen_fields

EVERYONE = ""  # who moves, where a round is a single move and not one for each of the cast


class PlayLayout(NamedTuple):
    """The parts of a play's scenario that the table treats apart."""

    scenario: Record
    move: Record  # in a play without rounds, the scenario itself
    cast: str | None = None  # the key of the scenario's cast
    member: Record | None = None
    rounds: str | None = None  # the key of its rounds
    by_cast: bool = False  # whether a round has a move for each of the cast
    most_rounds: int | None = None
    is_roll: bool = False  # whether it is a rule that rolls, which one character at most makes

    @property
    def opening_fields(self) -> list[Field]:
        """What is chosen before play begins, besides the cast."""
        fields = chosen_fields(self.scenario)
        return [each for each in fields if each.key not in (self.cast, self.rounds) and not each.after_roll]

    @property
    def on_the_sheet(self) -> list[Field]:
        """The inputs of a roll that whoever makes it has a field for."""
        own = self.member.fields if self.is_roll and self.member else {}
        return [each for each in self.opening_fields if fold(each.key) in own]


def layout_of(game: Game, play: object) -> PlayLayout | None:
    """The layout of one of the game's plays, or `None` if it has no such play."""
    name = find(str(play), game.procedures)
    return _layout(game.procedures[name].scenario)._replace(is_roll=name in game.rolls) if name else None


@cache
def _layout(dataclass: type) -> PlayLayout:
    scenario = shape_of(dataclass)
    found = PlayLayout(scenario, scenario)
    for field in scenario.fields.values():
        if isinstance(cast := bare(field.shape), CastOf) and not found.cast:
            found = found._replace(cast=field.key, member=cast.member)
    if (rounds := rounds_field(scenario)) and isinstance(rounds.move, Record):
        return found._replace(
            move=rounds.move, rounds=rounds.key, by_cast=rounds.by_cast, most_rounds=rounds.most
        )
    return found


def is_prepared(played: Replay) -> bool:
    """Whether one of the book's examples is a scene for readers to play: it has a title, and no round yet."""
    rounds = written_rounds(played)
    return bool(rounds and not rounds.items and played.example.options.title and played.finished)
