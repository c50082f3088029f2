from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from rulepress import game
from rulepress.game import Clock, Dice, FromTable, Gauge, Hand, Play, Refusal, Shout, Text, Turn

Approach = Literal["digging", "climbing", "listening"]
STEPS, SEGMENTS = 6, 4


@dataclass(frozen=True, kw_only=True)
class Playbook:
    name: Text
    best: Approach


@dataclass(frozen=True, kw_only=True)
class Rescuer(game.Character):
    playbook: Annotated[Playbook, FromTable()]


@dataclass(frozen=True, kw_only=True)
class Effort:
    approach: Approach
    dice: Dice


@dataclass(frozen=True, kw_only=True)
class Search:
    cast: game.Cast[Rescuer]
    rounds: game.Rounds[Effort]


def search(scenario: Search, play: Play) -> dict[str, object]:
    progress, flood, ending = 0, 0, "searching"
    for efforts in play.rounds(scenario.rounds):
        if ending != "searching" or len(efforts) != 1:
            raise Refusal("effort", "one-at-a-time" if ending == "searching" else "over", efforts)
        [(who, effort)] = efforts.items()
        faces = play.roll(effort.dice, 2 if effort.approach == scenario.cast[who].playbook.best else 1)
        best = max(faces)
        before, progress = progress, min(STEPS, progress + (best >= 4) + (best == 6))
        way = Gauge(None, STEPS, before, progress, "progress")
        play.step(
            "effort", "effort", Hand.of(who, faces, effort.approach), way, who=who, gained=progress - before
        )
        if progress == STEPS:
            ending = "rescued"
        elif best <= (5 if flood else 3):
            flood += 1
            play.step("flood", "flood", Clock(None, SEGMENTS, flood - 1, flood, "flood"), flood=flood)
            ending = "too-late" if flood == SEGMENTS else ending
        if ending != "searching":
            play.step("effort", ending, Shout(ending))

    turns = {}
    for who, rescuer in scenario.cast.items():
        best_first = [*dict.fromkeys([rescuer.playbook.best, *get_args(Approach)])]
        turns[who] = Turn(choices={"approach": best_first}, optional=True)
    clock = [Clock(None, SEGMENTS, flood, flood, "flood")] if flood else []
    play.offer(
        turns if ending == "searching" else {}, Gauge(None, STEPS, progress, progress, "progress"), *clock
    )
    return {"ending": ending, "progress": progress, "flood": flood}


ENGINE = game.Engine(
    character=Rescuer, plays={"search": search}, tables={"playbooks": Playbook}, stakes={"ending": "ending"}
)
