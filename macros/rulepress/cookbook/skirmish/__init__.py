from dataclasses import dataclass
from typing import Annotated, Literal

from rulepress import game
from rulepress.game import AnyDice, Dice, Die, Gauge, Hand, Key, Kind, Play, Range, Sum, Turn


@dataclass(frozen=True, kw_only=True)
class Fighter(game.Character):
    bonus: Annotated[int, Range(-2, 9)] = 2
    armour: Annotated[int, Range(5, 20)] = 12
    health: Annotated[int, Range(1, 20)] = 8
    weapon: Literal["d4", "d6", "d8", "d10", "d12"] = "d6"


@dataclass(frozen=True, kw_only=True)
class Blow:
    target: Key
    advantage: bool = False
    dice: Annotated[Dice, Kind("d20")]
    damage: AnyDice


@dataclass(frozen=True, kw_only=True)
class Fight:
    cast: game.Cast[Fighter]
    rounds: game.Rounds[Blow]


def fight(scenario: Fight, play: Play) -> dict[str, object]:
    cast = scenario.cast
    health = {who: fighter.health for who, fighter in cast.items()}
    for blows in play.rounds(scenario.rounds):
        standing = [who for who in cast if health[who]]
        for who, blow in blows.items():
            if who not in standing:
                raise game.Refusal("damage", "down", blow, who=who)
            me, foe = cast[who], blow.target
            *worse, best = sorted(play.roll(blow.dice, 2 if blow.advantage else 1))
            total = best + me.bonus
            hits = total >= cast[foe].armour
            aside = [Hand(who, [Die(face, "aside", kind="d20")]) for face in worse]
            attack = Sum(who, [Die(best, kind="d20"), me.bonus])
            play.step("attack", "attack", *aside, attack, who=who, total=total, hits=hits)
            if hits:
                [harm] = play.roll(blow.damage, 1, kind=me.weapon)
                before, health[foe] = health[foe], max(0, health[foe] - harm)
                left = Gauge(foe, cast[foe].health, before, health[foe], "health")
                play.step("damage", "damage", Hand.of(who, [harm], kind=me.weapon), left, who=foe, harm=harm)

    standing = [who for who in cast if health[who]]
    foes = {who: [other for other in standing if other != who] for who in standing}
    gauges = [Gauge(who, cast[who].health, health[who], health[who], "health") for who in cast]
    play.offer({who: Turn(choices={"target": foes[who]}) for who in standing if foes[who]}, *gauges)
    return {"health": health}


ENGINE = game.Engine(character=Fighter, plays={"fight": fight})
