from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

from rulepress.game import (
    AfterRoll,
    AnyDice,
    Badge,
    Card,
    Cards,
    Cast,
    Character,
    Clock,
    Deck,
    Dice,
    Die,
    Engine,
    Gauge,
    Hand,
    Key,
    Kind,
    LabelledDice,
    Mistake,
    OneOf,
    Play,
    Range,
    Refusal,
    Rounds,
    Setup,
    Spread,
    Sum,
    Text,
    Track,
    Turn,
)


@dataclass(frozen=True, kw_only=True)
class Driver(Character):
    beast: Literal["d4", "d8"] = "d4"
    water: Annotated[int, Range(0, 8)] = 4
    load: Annotated[float, Range(0, 9)] = 0.5


@dataclass(frozen=True, kw_only=True)
class Member(Driver):
    banner: Text | None = None
    # Names that a later release may want for itself.
    joins: Text | None = None
    gains: int = 0


@dataclass(frozen=True, kw_only=True)
class Day:
    follow: Annotated[Key | None, OneOf("way")] = None
    lead: Annotated[bool, OneOf("way")] = False
    dice: AnyDice
    drink: Annotated[bool, AfterRoll()] = False


@dataclass(frozen=True, kw_only=True)
class March:
    cast: Cast[Member]
    rounds: Rounds[Day]


@dataclass(frozen=True, kw_only=True)
class Night:
    road: Annotated[Cards, Deck("road")]
    omen: Annotated[Cards, Deck("omens")]
    again: Annotated[Cards, Deck("omens")]
    stars: Annotated[LabelledDice, Kind("fate")]
    market: Annotated[Dice, Kind("d100")]


@dataclass(frozen=True, kw_only=True)
class Ware:
    roll: range
    name: Text
    price: int


def march(scenario: March, play: Play):
    cast = scenario.cast
    water = {who: (play.carried(who) or {"water": each.water})["water"] for who, each in cast.items()}
    miles, days = dict.fromkeys(cast, 0), 0
    for moves in play.rounds(scenario.rounds):
        days += 1
        for who, move in moves.items():
            if move.lead == bool(move.follow):
                raise Mistake("lead or follow", move, "lead", say="one-way")
            if move.drink and not water[who]:
                raise Refusal("thirst", "dry", move, "drink", who=who)
            [face] = play.roll(move.dice, 1, kind=cast[who].beast)
            bonus = 2 * move.drink + bool(move.follow) - (play.choice("sun") == "harsh")
            before, miles[who] = miles[who], min(12, miles[who] + face + bonus)
            die = Die(face, kind=cast[who].beast, note="beast")
            way = Track(who, -2, 12, before, miles[who], "miles")
            play.step("march", "march", Sum(who, [die, bonus], "miles"), way, who=who, miles=miles[who])
            if move.drink:
                water[who] -= 1
                skin = Gauge(who, 8, water[who] + 1, water[who], "water", per_box=2)
                play.step("thirst", "drink", skin, Badge(who, "flask", Text("Ah", {"en": "Ah", "fr": "Ouf"})))
    for who in cast:
        play.keep(who, {"water": water[who]})
    if not any(water.values()):
        play.advise("no-water", drivers=list(cast))
    turns = {
        who: Turn(
            choices={"follow": [other for other in cast if other != who]},
            again={"drink": None},
            optional=not water[who],
        )
        for who in cast
    }
    play.offer(turns if days < 3 else {}, Clock(None, 3, min(days, 3), min(days, 3), "days"))
    return {"miles": miles, "water": water, "load": sum(each.load for each in cast.values())}


def night(scenario: Night, play: Play):
    road: list[Card] = play.deal(scenario.road, 2)
    [omen] = play.deal(scenario.omen, 1)
    play.shuffle("omens")
    [again] = play.deal(scenario.again, 1)
    stars, [roll] = play.roll(scenario.stars, 4), play.roll(scenario.market, 1)
    ware = next(row for row in play.table(Ware) if roll in row.roll)
    play.step(
        "omen", "omen", Spread(None, [*road, omen], "omen"), Hand.of(None, stars, kind="fate"), omen=omen
    )
    return {
        "high": max(road, key=lambda card: card.rank or 0),
        "suits": [card.suit for card in road],
        "twice": omen.name == again.name,
        "luck": stars.count("+") - stars.count("-"),
        "ware": ware.name.in_language("fr"),
        "cards": len(play.cards("road")),
    }


def invent(setup: Setup, random: Random):
    return {"name": random.choice(setup.table(Ware)).name, "water": len(setup.faces("d4"))}


def enlist(character: Driver):
    return {"banner": "Red" if character.beast == "d8" else "Blue"}


ENGINE = Engine(
    character=Driver,
    plays={"march": march, "night": night},
    tables={"wares": Ware},
    invent=invent,
    enlist=enlist,
)
