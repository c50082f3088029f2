"""An adventure is a list of scenarios, each going on from what the others handed on. This plays one."""

import json
from functools import lru_cache
from random import Random
from typing import TypeAlias

from rulepress.game.fields import Written
from rulepress.game.log import Log
from rulepress.load.example import Example, example_from
from rulepress.load.game import Game
from rulepress.play.replay import Replay, replay
from rulepress.problems import Place, Problem

from .carrying import from_json
from .data import Data, Route, located_fields, route_of
from .records import unpacked

# What each earlier scene is known by: its record or, where that cannot say what it hands on, its scenario.
Past: TypeAlias = tuple[str, ...]


def play(game: Game, scenario: Data, past: Past, random: Random | None = None) -> Replay:
    """A scene, played. Dice that it does not need are ignored, and missing ones come from `random`.

    Without `random` they are stand-ins, which is enough to learn which die to ask for.
    """
    text = json.dumps(scenario)
    return _play(game, text, past, random) if random else _remembered(game, text, past)


def _play(game: Game, text: str, past: Past, random: Random) -> Replay:
    example = example_from(located_fields(json.loads(text), ("scenes", len(past))))
    carried = handed_on(game, past)
    before = Replay(game, Example(Place(""), ""), game.context(), Log(kept=carried), finished=True)
    return replay(game, example, random, before if carried else None, mend_dice=True)


@lru_cache(maxsize=64)
def _remembered(game: Game, text: str, past: Past) -> Replay:
    """Cached, since most taps only choose a move, and change no scenario."""
    return _play(game, text, past, Random(0))


@lru_cache(maxsize=256)
def handed_on(game: Game, past: Past) -> dict[str, object]:
    """What was last kept for each of the cast."""
    carried: dict[str, object] = {}
    for number, each in enumerate(past):
        carried |= _remembered(game, each, past[:number]).log.kept if each[0] == "{" else _kept(game, each)
    return carried


@lru_cache(maxsize=256)
def _kept(game: Game, record: str) -> dict[str, object]:
    return {who: from_json(game, each) for who, each in (unpacked(record).kept or {}).items()}


def errors_of(played: Replay) -> list[Problem]:
    """What went wrong, other than a move that the rules refuse."""
    return [
        problem for problem in played.problems if problem.severity == "error" and problem.code != "refused"
    ]


def dice_routes(played: Replay) -> dict[Written[Data], Route]:
    """Where the faces of each dice field are written, or would be."""
    records = ((dice, route_of(record.place)) for dice, record in played.context.dice_fields)
    return {dice: (*route, dice.field) for dice, route in records if route}


def has_spare_dice(played: Replay) -> bool:
    """Whether the scene holds faces that its play never called for."""
    return any(
        len(played.log.drawn.get(dice, ())) < len(dice.faces) for dice, _ in played.context.dice_fields
    )
