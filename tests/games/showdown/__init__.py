"""A game with every kind of field and none of the table's hooks. It has step dice and cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from rulepress.game import (
    AnyDice,
    Cards,
    Cast,
    Character,
    Clock,
    Deck,
    Engine,
    Hand,
    Play,
    Range,
    Rounds,
    Spread,
    Text,
)


@dataclass(frozen=True, kw_only=True)
class Horse:
    name: Text
    speed: Annotated[int, Range(1, 20)] = 10


@dataclass(frozen=True, kw_only=True)
class Gunslinger(Character):
    aim: Literal["d4", "d8"] = "d4"
    wanted: bool = False
    debts: Mapping[str, int] = field(default_factory=dict)
    horse: Horse | None = None


@dataclass(frozen=True, kw_only=True)
class Shot:
    steady: bool = False
    dice: AnyDice


@dataclass(frozen=True, kw_only=True)
class Practice:
    cast: Cast[Gunslinger]
    rounds: Rounds[Shot]


@dataclass(frozen=True, kw_only=True)
class Deal:
    count: Annotated[int, Range(1, 5)]
    cards: Annotated[Cards, Deck("poker")]


def practice(scenario: Practice, play: Play):
    hits = dict.fromkeys(scenario.cast, 0)
    for moves in play.rounds(scenario.rounds):
        for who, shot in moves.items():
            kind = scenario.cast[who].aim
            faces = play.roll(shot.dice, 2 if shot.steady else 1, kind=kind)
            before, hits[who] = hits[who], min(4, hits[who] + (max(faces) >= 4))
            pictures = Hand.of(who, faces, kind=kind), Clock(who, 4, before, hits[who], "hits")
            play.step("shoot", "shoot", *pictures, who=who, best=max(faces))
    return {"hits": hits}


def deal(scenario: Deal, play: Play):
    cards = play.deal(scenario.cards, scenario.count)
    play.step("deal", "deal", Spread(None, cards), best=max(card.rank for card in cards))
    return {"best": max(card.rank for card in cards)}


ENGINE = Engine(character=Gunslinger, plays={"deal": deal, "practice": practice})
