from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Annotated, Literal

from rulepress.game import (
    Badge,
    Balloon,
    Cast,
    Character,
    Dice,
    Die,
    Engine,
    Faceoff,
    Gauge,
    Hand,
    Key,
    Kind,
    LabelledDice,
    Mark,
    Mistake,
    Play,
    Range,
    Refusal,
    Rounds,
    Shout,
    Text,
    Tokens,
    cited,
    require_distinct,
)


class Bank(Enum):
    EAST = "east"
    WEST = "west"


@dataclass(frozen=True, kw_only=True)
class Oar:
    name: Text
    reach: Annotated[int, Range(0)] = 0


@dataclass(frozen=True, kw_only=True)
class Rower(Character):
    arms: Annotated[int, Range(1, 3)] = 1
    coins: int = 2
    swims: bool = False
    from_: Bank = Bank.EAST
    mood: Literal["calm", "cross"] = "calm"
    oars: tuple[Oar, ...] = ()
    debts: Mapping[str, int] = field(default_factory=dict)
    motto: Text | None = None

    def __post_init__(self):
        require_distinct(oar.name for oar in self.oars)


@dataclass(frozen=True, kw_only=True)
class Stroke:
    dice: Dice
    extra: Dice
    river: Annotated[Dice, Kind("river")]
    oar: Text | None = None
    tow: Key | None = None


@dataclass(frozen=True, kw_only=True)
class Crossing:
    cast: Cast[Rower]
    rounds: Rounds[Stroke]
    # Names that a later release may want for itself.
    after: str = "noon"
    time_limit: int = 0


@dataclass(frozen=True, kw_only=True)
class Portent:
    signs: Annotated[LabelledDice, Kind("omen")]


@dataclass(frozen=True, kw_only=True)
class Water:
    roll: range
    drift: int


def cross(scenario: Crossing, play: Play):
    gone = dict.fromkeys(scenario.cast, 0)
    width, fare = play.number("width"), play.number("fare")
    for moves in play.rounds(scenario.rounds):
        for who, move in moves.items():
            rower = scenario.cast[who]
            if move.tow == who:
                raise Mistake("nobody tows their own boat", move, "tow")
            if rower.coins < fare:
                raise Refusal("fare", "too-poor", move, "dice", who=who)
            faces = play.roll(move.dice, rower.arms)
            more = [play.draw(move.extra)] if 6 in faces else []
            play.done(move.extra)
            mark: Mark = "kept"
            hand = Hand(
                who, [*(Die(f, mark) for f in faces), *(Die(f, None, None, "d6", True) for f in more)]
            )
            reach = cited(move.oar, rower.oars, "oar").reach if move.oar else 0
            [water] = play.roll(move.river, 1)
            river = Hand.of(None, [water], "river", "river")
            play.step("row", "row", Faceoff(hand.only("kept"), river), hand, who=who, faces=faces)
            drift = next(row.drift for row in play.table(Water) if water in row.roll)
            drift *= 2 if play.choice("current") == "fast" else 1
            before, gone[who] = gone[who], max(0, min(width, gone[who] + sum(faces + more) + reach - drift))
            pictures = Gauge(who, width, before, gone[who], "river"), Badge(who, "shield", rower.mood)
            play.step("drift", "drift", *pictures, who=who, drift=drift)
    for who, rower in scenario.cast.items():
        said = [Balloon(who, rower.motto)] if rower.motto else []
        paid = Tokens(who, rower.coins, max(0, rower.coins - fare))
        play.step("fare", "fare", paid, *said, Shout("ashore"), who=who)
    across = [who for who in gone if gone[who] == width]
    return {"gone": gone, "across": across, "after": scenario.after, "anyone": bool(across)}


def portent(scenario: Portent, play: Play):
    signs = play.roll(scenario.signs, 2)
    play.step("drift", "portent", Hand.of(None, signs, kind="omen"), signs=signs)
    return {"luck": sum(play.faces("omen").index(sign) - 1 for sign in signs)}


ENGINE = Engine(character=Rower, plays={"cross": cross, "portent": portent}, tables={"water": Water})
