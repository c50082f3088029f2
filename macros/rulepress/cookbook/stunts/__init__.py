from dataclasses import dataclass
from typing import Literal

from rulepress.game import AnyDice, Cast, Character, Die, Engine, Play, Rounds, Sum, Track

Size = Literal["d4", "d6", "d8", "d10", "d12"]


@dataclass(frozen=True, kw_only=True)
class Daredevil(Character):
    leap: Size = "d6"
    drive: Size = "d6"


@dataclass(frozen=True, kw_only=True)
class Stunt:
    skill: Literal["leap", "drive"]
    dice: AnyDice


@dataclass(frozen=True, kw_only=True)
class Show:
    cast: Cast[Daredevil]
    rounds: Rounds[Stunt]


def show(scenario: Show, play: Play) -> dict[str, object]:
    fame = {who: play.carried(who) or 0 for who in scenario.cast}
    for stunts in play.rounds(scenario.rounds):
        for who, stunt in stunts.items():
            size = getattr(scenario.cast[who], stunt.skill)
            faces = [play.draw(stunt.dice, kind=size)]
            while faces[-1] == len(play.faces(size)):
                faces.append(play.draw(stunt.dice, kind=size))
            dice = [Die(face, kind=size, chained=index > 0) for index, face in enumerate(faces)]
            play.step("roll", "roll", Sum(who, dice, stunt.skill), who=who, total=sum(faces))
            change = 1 if sum(faces) >= play.number("target") else -1
            before, fame[who] = fame[who], max(-3, min(3, fame[who] + change))
            play.step("fame", "fame", Track(who, -3, 3, before, fame[who], "fame"), who=who, fame=fame[who])
    for who in fame:
        play.keep(who, fame[who])
    return {"fame": fame}


ENGINE = Engine(character=Daredevil, plays={"show": show})
