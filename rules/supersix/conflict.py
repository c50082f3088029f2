"""`play: conflict`: rounds follow one another until at most one side is left."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from rulepress.game import Badge, Balloon, Cast, Gauge, Key, Mistake, Play, Refusal, Rounds, Shout, Text

from .character import Bond, Contender, Domain, Protagonists
from .exchange import Exchange, Exchanged, Move
from .scenes import enter, leave
from .turns import advise_on_sides, ask_for_names, offer_round

Nature = Literal["physical", "mental", "social"]
Status = Literal["ongoing", "won", "draw"]

DOMAINS: dict[Nature, Domain] = {"physical": "muscle", "mental": "cervelle", "social": "coeur"}
SYMBOLS = {
    "physical": Badge(None, "muscle", "muscle"),
    "mental": Badge(None, "brains", "cervelle"),
    "social": Badge(None, "heart", "coeur"),
}


@dataclass(frozen=True, kw_only=True)
class Conflict:
    nature: Nature
    cast: Cast[Contender]
    rounds: Rounds[Move]


@dataclass(frozen=True)
class Standing:
    ticked: int
    out: bool
    temporary: int
    relations: list[Bond]
    bonte: int
    vilenie: int


@dataclass(frozen=True)
class Outcome:
    rounds: list[dict[Key, Exchanged]]
    cast: dict[Key, Standing]
    status: Status
    winner: str


def conflict(scenario: Conflict, play: Play) -> Outcome:
    heroes = sum(each.is_hero for each in scenario.cast.values())
    cast = enter({key: each for key, each in scenario.cast.items() if each.team <= heroes}, play)
    present = _present(scenario, cast, 1)
    if _status(present) != "ongoing":
        raise Mistake(
            "a conflict needs two sides in its first round; add an opponent or change a `side`",
            scenario,
            "cast",
            say="one-side",
        )
    domain = DOMAINS[scenario.nature]
    play.step("nature", "nature", SYMBOLS[scenario.nature], nature=scenario.nature, domain=domain)
    if goals := [Balloon(key, who.sheet.goal) for key, who in present.items() if who.sheet.goal]:
        play.step("goals", "goals", *goals, speakers=[goal.who for goal in goals])
    if len(present) > 2:
        badges = [Badge(key, "link", who.sheet.side or "alone") for key, who in present.items()]
        play.step("groups", "groups", *badges, everyone=list(present))

    rounds = []
    for number, moves in enumerate(play.rounds(scenario.rounds), 1):
        if _status(present) != "ongoing":
            raise Refusal("end-of-conflict", "already-over", moves)
        present = _arrive(play, present, _present(scenario, cast, number))
        _judge(cast, present, moves)
        exchange = Exchange(play, present, {key: moves[key] for key in cast if key in moves})
        rounds.append(exchange.resolve(domain))
        advise_on_sides(play, present, moves)
        if _status(present) == "ongoing":
            ask_for_names(play, exchange)
    leave(cast, play)
    next_up = _present(scenario, cast, len(rounds) + 1)
    offer_round(play, cast, next_up, scenario.rounds, over=_status(present) != "ongoing")
    return _conclude(play, cast, present, rounds)


def _present(scenario: Conflict, cast: Protagonists, number: int) -> Protagonists:
    """Those who have joined by the round of this number."""
    return {key: who for key, who in cast.items() if scenario.cast[key].joins <= number}


def _arrive(play: Play, before: Protagonists, present: Protagonists) -> Protagonists:
    for key, who in present.items():
        if key not in before:
            goal = [Balloon(key, who.sheet.goal)] if who.sheet.goal else []
            play.step("latecomers", "arrives", Badge(key, "star", "arrives"), *goal, who=key)
    return present


def _status(cast: Protagonists) -> Status:
    sides = [who.side for who in cast.values() if not who.out]
    if not sides:
        return "draw"
    return "won" if all(side.answers_to(sides[0]) for side in sides) else "ongoing"


def _judge(cast: Protagonists, present: Protagonists, moves: Mapping[Key, Move]) -> None:
    """Who may move, and on whom."""
    for key, move in moves.items():
        if cast[key].out:
            raise Refusal("end-of-conflict", "mover-is-out", key, who=key)
        if move.attack and cast[move.attack].out:
            raise Refusal("end-of-conflict", "target-is-out", move, "attack", who=key, target=move.attack)
    for key, move in moves.items():
        if key not in present:
            raise Mistake(
                f"`{key}` has not joined yet; remove this move, or lower `joins`", key, say="not-here"
            )
        if move.attack and move.attack not in present:
            raise Mistake(
                f"`{key}` attacks `{move.attack}`, who has not joined yet; name someone else",
                move,
                "attack",
                say="target-not-here",
            )
    for key, who in present.items():
        if key not in moves and not who.out:
            raise Mistake(
                f"`{key}` is still in the conflict and has no move this round; add one", moves, say="no-move"
            )
        if key in moves and moves[key].attack == key:
            raise Mistake(
                f"`{key}` cannot attack itself; name someone else", moves[key], "attack", say="self-attack"
            )


def _conclude(
    play: Play, cast: Protagonists, present: Protagonists, rounds: list[dict[Key, Exchanged]]
) -> Outcome:
    status = _status(present)
    still_in = [key for key, who in present.items() if not who.out]
    gauges = [
        Gauge(key, who.sheet.boxes, who.ticked, who.ticked, "out" if who.out else "still-in")
        for key, who in present.items()
    ]
    goals = [goal for key in still_in if (goal := cast[key].sheet.goal)]
    verdict = status if rounds else "ready"
    heroes = [who for who in present.values() if who.sheet.is_hero]
    shout = "defeat" if status == "won" and heroes and all(hero.out for hero in heroes) else verdict
    play.step("end-of-conflict", verdict, Shout(shout), *gauges, still_in=still_in, goals=goals)

    standings = {
        key: Standing(
            ticked=who.ticked,
            out=who.out,
            temporary=len(who.temporary) if status == "ongoing" and not who.out else 0,
            relations=who.bonds,
            bonte=who.bonte,
            vilenie=who.vilenie,
        )
        for key, who in cast.items()
    }
    return Outcome(rounds, standings, status, cast[still_in[0]].side if status == "won" else Text("none"))
