from dataclasses import dataclass
from typing import Annotated

from rulepress import game
from rulepress.game import Clock, Dice, Die, Play, Range, Shout, Sum, Text, Turn

SEGMENTS = 6


@dataclass(frozen=True, kw_only=True)
class Thief(game.Character):
    cool: Annotated[int, Range(-1, 3)] = 0


@dataclass(frozen=True, kw_only=True)
class Result:
    roll: range
    result: Text
    alarm: int
    loot: int


@dataclass(frozen=True, kw_only=True)
class Risk:
    dice: Dice


@dataclass(frozen=True, kw_only=True)
class Job:
    cast: game.Cast[Thief]
    rounds: game.Rounds[Risk]


def job(scenario: Job, play: Play) -> dict[str, object]:
    alarm = loot = 0
    for risks in play.rounds(scenario.rounds):
        if alarm == SEGMENTS:
            raise game.Refusal("alarm", "too-late", risks)
        for who, risk in risks.items():
            faces, cool = play.roll(risk.dice, 2), scenario.cast[who].cool
            total = max(2, min(12, sum(faces) + cool))
            row = next(row for row in play.table(Result) if total in row.roll)
            play.step("risk", "risk", Sum(who, [*map(Die, faces), cool]), Shout(row.result), who=who)
            before, alarm, loot = alarm, min(SEGMENTS, alarm + row.alarm), loot + row.loot
            if alarm > before:
                play.step("alarm", "alarm", Clock(None, SEGMENTS, before, alarm, "alarm"), alarm=alarm)
    turns = {who: Turn(optional=True) for who in scenario.cast if alarm < SEGMENTS}
    play.offer(turns, Clock(None, SEGMENTS, alarm, alarm, "alarm"))
    return {"alarm": alarm, "loot": loot}


ENGINE = game.Engine(character=Thief, plays={"job": job}, tables={"results": Result})
