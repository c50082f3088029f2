"""`play: fight`: rounds follow one another until at most one side is left."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from rulepress.game import Badge, Cast, Gauge, Key, Mistake, Play, Refusal, Rounds, Shout, Text

from .character import Fighter, Supers, enter, leave
from .clash import Clash, Clashed, Move
from .turns import advise_on_sides, offer_round

Status = Literal["ongoing", "won", "draw"]


@dataclass(frozen=True, kw_only=True)
class Fight:
    cast: Cast[Fighter]
    rounds: Rounds[Move]


@dataclass(frozen=True)
class Standing:
    hero_points: int
    damage: int
    toughness: int
    out: bool


@dataclass(frozen=True)
class Outcome:
    rounds: list[dict[Key, Clashed]]
    cast: dict[Key, Standing]
    status: Status
    winner: str


def fight(scenario: Fight, play: Play) -> Outcome:
    heroes = sum(each.is_hero for each in scenario.cast.values())
    cast = enter({key: each for key, each in scenario.cast.items() if each.team <= heroes}, play)
    present = _present(scenario, cast, 1)
    if _status(present) != "ongoing":
        raise Mistake(
            "a fight needs two sides in its first round; add an opponent or change a `side`",
            scenario,
            "cast",
            say="one-side",
        )
    rounds = []
    for number, moves in enumerate(play.rounds(scenario.rounds), 1):
        if _status(present) != "ongoing":
            raise Refusal("knocked-out", "already-over", moves)
        present = _arrive(play, present, _present(scenario, cast, number))
        _judge(cast, present, moves)
        rounds.append(Clash(play, present, moves).resolve())
        advise_on_sides(play, present, moves)
    leave(cast, play)
    next_up = _present(scenario, cast, len(rounds) + 1)
    offer_round(play, cast, next_up, scenario.rounds, over=_status(present) != "ongoing")
    return _conclude(play, cast, present, rounds)


def _present(scenario: Fight, cast: Supers, number: int) -> Supers:
    """Those who have joined by the round of this number."""
    return {key: who for key, who in cast.items() if scenario.cast[key].joins <= number}


def _arrive(play: Play, before: Supers, present: Supers) -> Supers:
    for key in present:
        if key not in before:
            play.step("latecomers", "arrives", Badge(key, "star", "arrives"), who=key)
    return present


def _status(cast: Supers) -> Status:
    sides = [who.side for who in cast.values() if not who.out]
    if not sides:
        return "draw"
    return "won" if all(side.answers_to(sides[0]) for side in sides) else "ongoing"


def _judge(cast: Supers, present: Supers, moves: Mapping[Key, Move]) -> None:
    """Who may move, and on whom."""
    for key, move in moves.items():
        if cast[key].out:
            raise Refusal("knocked-out", "mover-is-out", key, who=key)
        if (target := move.attack or move.support) and cast[target].out:
            raise Refusal("knocked-out", "target-is-out", target, who=key, target=target)
    for key, move in moves.items():
        if key not in present:
            raise Mistake(
                f"`{key}` has not joined yet; remove this move, or lower `joins`", key, say="not-here"
            )
        if (target := move.attack or move.support) and target not in present:
            raise Mistake(
                f"`{key}` names `{target}`, who has not joined yet; name someone else",
                target,
                say="target-not-here",
            )
    for key, who in present.items():
        if key not in moves and not who.out:
            raise Mistake(
                f"`{key}` is still in the fight and has no move this round; add one", moves, say="no-move"
            )
        if key in moves and moves[key].attack == key:
            raise Mistake(
                f"`{key}` cannot attack itself; name someone else", moves[key], "attack", say="self-attack"
            )


def _conclude(play: Play, cast: Supers, present: Supers, rounds: list[dict[Key, Clashed]]) -> Outcome:
    status = _status(present)
    over = status != "ongoing"
    if over:
        healed = [
            Gauge(key, who.toughness, who.damage, 0, "damage") for key, who in cast.items() if who.damage
        ]
        play.step("recovery", "recovery", *healed, hurt=[gauge.who for gauge in healed])
    still_in = [key for key, who in present.items() if not who.out]
    verdict = status if rounds else "ready"
    heroes = [who for who in present.values() if who.sheet.is_hero]
    shout = "defeat" if status == "won" and heroes and all(hero.out for hero in heroes) else verdict
    play.step("knocked-out", verdict, Shout(shout), still_in=still_in)

    standings = {
        key: Standing(who.hero_points, who.damage, who.toughness if over else who.toughness_left, who.out)
        for key, who in cast.items()
    }
    return Outcome(rounds, standings, status, cast[still_in[0]].side if status == "won" else Text("none"))
