from dataclasses import dataclass
from typing import Annotated

from rulepress.game import Cast, Character, Dice, Hand, Play, Range, Refusal, Rounds, Shout, Text, Tokens


@dataclass(frozen=True, kw_only=True)
class Explorer(Character):
    nerve: Annotated[int, Range(1, 4)] = 2
    oil: Annotated[int, Range(0, 6)] = 3
    pack: tuple[Text, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Move:
    dice: Dice


@dataclass(frozen=True, kw_only=True)
class Delve:
    cast: Cast[Explorer]
    rounds: Rounds[Move]


def finds_the_way(faces: list[int], target: int) -> bool:
    return max(faces) >= target


def delve(scenario: Delve, play: Play) -> dict[str, object]:
    oil = {who: explorer.oil for who, explorer in scenario.cast.items()}
    rooms = dict.fromkeys(scenario.cast, 0)
    for moves in play.rounds(scenario.rounds):
        for who, move in moves.items():
            if oil[who] == 0:
                raise Refusal("oil", "too-dark", move, who=who)
            faces = play.roll(move.dice, scenario.cast[who].nerve)
            play.step("roll", "roll", Hand.of(who, faces), who=who, faces=faces)
            if finds_the_way(faces, play.number("target")):
                rooms[who] += 1
                play.step("way", "onward", Shout("onward"), who=who)
            else:
                oil[who] -= 1
                play.step("oil", "burn", Tokens(who, oil[who] + 1, oil[who], "oil"), who=who, oil=oil[who])
    return {"rooms": rooms, "oil": oil}
