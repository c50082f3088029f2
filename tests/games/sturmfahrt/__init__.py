"""A game unlike the bundled ones: in German, with a d10, labelled faces, a random table and no cast."""

from dataclasses import dataclass
from typing import Annotated

from rulepress.game import Character, Dice, Engine, Gauge, Hand, Kind, LabelledDice, Range, Text


@dataclass(frozen=True, kw_only=True)
class Boot(Character):
    segel: Annotated[int, Range(1, 3)] = 1
    ladung: tuple[Text, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Wetter:
    wurf: range
    name: Text
    meilen: int


@dataclass(frozen=True, kw_only=True)
class Tag:
    wetter: Annotated[Dice, Kind("wetter")]
    wind: Annotated[LabelledDice, Kind("wind")]


@dataclass(frozen=True, kw_only=True)
class Fahrt:
    segel: Annotated[int, Range(1, 3)]
    tage: tuple[Tag, ...]


def wetter_bei(setup, wurf):
    return next(zeile for zeile in setup.table(Wetter) if wurf in zeile.wurf)


def meilen(wetter, wind):
    return max(0, wetter.meilen + wind.count("+") - wind.count("-"))


def fahrt(scenario: Fahrt, play):
    strecke, hafen = 0, play.number("hafen")
    for tag in play.rounds(scenario.tage):
        [wurf] = play.roll(tag.wetter, 1)
        wetter = wetter_bei(play, wurf)
        play.step("wetter", "wetter", Hand.of(None, [wurf], wetter.name, kind="wetter"), wetter=wetter.name)
        wind = play.roll(tag.wind, scenario.segel)
        vorher, strecke = strecke, min(hafen, strecke + meilen(wetter, wind))
        bilder = Hand.of(None, wind, kind="wind"), Gauge(None, hafen, vorher, strecke)
        play.step("wind", "wind", *bilder, meilen=strecke - vorher)
    return {"strecke": strecke, "angekommen": strecke == hafen}


ENGINE = Engine(character=Boot, plays={"fahrt": fahrt}, tables={"wetter": Wetter})
