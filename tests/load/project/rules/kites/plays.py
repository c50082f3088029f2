from dataclasses import dataclass
from typing import Annotated, Literal

from rulepress.game import (
    Cast,
    Character,
    Dice,
    Hand,
    Kind,
    LabelledDice,
    Play,
    Range,
    Refusal,
    Rounds,
    Text,
    cited,
)


@dataclass(frozen=True, kw_only=True)
class Trick:
    name: Text


@dataclass(frozen=True, kw_only=True)
class Flyer(Character):
    coeur: Annotated[int, Range(1, 4)] = 1
    kite: Literal["box", "sea-bird", "etoile"] = "box"
    veteran: bool = False
    motto: Text | None = None
    quirks: tuple[Text, ...] = ()
    tricks: tuple[Trick, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Prize:
    roll: range
    prize: Text


@dataclass(frozen=True, kw_only=True)
class Toss:
    dice: Dice
    windy: bool = False
    wind: Annotated[LabelledDice, Kind("wind")]


@dataclass(frozen=True, kw_only=True)
class Move:
    dice: Dice
    trick: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Race:
    cast: Cast[Flyer]
    rounds: Rounds[Move]


def height(faces, setup):
    return (sum if setup.choice("score") == "add-up" else max)(faces) + setup.number("head-start")


def toss(scenario: Toss, play: Play):
    faces = play.roll(scenario.dice, 2)
    if scenario.windy and play.draw(scenario.wind) == "gale":
        raise Refusal("gale", "blown-away", scenario, "wind")
    reached = height(faces, play)
    play.step("toss", "toss", Hand.of(None, faces), faces=faces, height=reached)
    return {
        "height": reached,
        "faces": faces,
        "aloft": "yes" if reached > 6 else "no",
        "pair": len({*faces}) == 1,
    }


def race(scenario: Race, play: Play):
    heights = dict.fromkeys(scenario.cast, 0)
    for moves in play.rounds(scenario.rounds):
        for key, move in moves.items():
            flyer = scenario.cast[key]
            trick = move.trick and cited(move.trick, flyer.tricks, "trick")
            heights[key] += height(play.roll(move.dice, flyer.coeur), play) + bool(trick)
            play.step("race", "climb", who=key, height=heights[key])
    return {"heights": heights, "winner": scenario.cast[max(heights, key=heights.get)].name}
