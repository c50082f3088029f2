"""`play: conflict`: rounds follow one another until at most one side is left."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from rulepress.game import Badge, Balloon, Cast, Gauge, Key, Mistake, Play, Refusal, Rounds, Shout, Text

from .character import Bond, Domain, Member, Protagonists, enter, leave
from .exchange import Exchange, Exchanged, Move
from .turns import advise_on_sides, offer_round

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
    cast: Cast[Member]
    rounds: Rounds[Move]


@dataclass(frozen=True)
class Standing:
    ticked: int
    out: bool
    temporary: int
    relations: list[Bond]


@dataclass(frozen=True)
class Outcome:
    rounds: list[dict[Key, Exchanged]]
    cast: dict[Key, Standing]
    status: Status
    winner: str


def conflict(scenario: Conflict, play: Play) -> Outcome:
    cast = enter(scenario.cast, play)
    if _status(cast) != "ongoing":
        raise Mistake(
            "a conflict needs two sides; add an opponent or change a `side`", scenario, "cast", say="one-side"
        )
    domain = DOMAINS[scenario.nature]
    play.step("nature", "nature", SYMBOLS[scenario.nature], nature=scenario.nature, domain=domain)
    if goals := [Balloon(key, who.sheet.goal) for key, who in cast.items() if who.sheet.goal]:
        play.step("goals", "goals", *goals, speakers=[goal.who for goal in goals])
    if len(cast) > 2:
        badges = [Badge(key, "link", who.sheet.side or "alone") for key, who in cast.items()]
        play.step("groups", "groups", *badges, everyone=list(cast))

    rounds = []
    for moves in play.rounds(scenario.rounds):
        _judge(cast, moves)
        in_cast_order = {key: moves[key] for key in cast if key in moves}
        rounds.append(Exchange(play, cast, in_cast_order).resolve(domain))
        advise_on_sides(play, cast, moves)
    leave(cast, play)
    offer_round(play, cast, scenario.rounds, over=_status(cast) != "ongoing")
    return _conclude(play, cast, rounds)


def _status(cast: Protagonists) -> Status:
    sides = [who.side for who in cast.values() if not who.out]
    if not sides:
        return "draw"
    return "won" if all(side.answers_to(sides[0]) for side in sides) else "ongoing"


def _judge(cast: Protagonists, moves: Mapping[Key, Move]) -> None:
    """Who may move, and on whom."""
    if _status(cast) != "ongoing":
        raise Refusal("end-of-conflict", "already-over", moves)
    for key, move in moves.items():
        if cast[key].out:
            raise Refusal("end-of-conflict", "mover-is-out", key, who=key)
        if move.attack and cast[move.attack].out:
            raise Refusal("end-of-conflict", "target-is-out", move, "attack", who=key, target=move.attack)
    for key, who in cast.items():
        if key not in moves and not who.out:
            raise Mistake(
                f"`{key}` is still in the conflict and has no move this round; add one", moves, say="no-move"
            )
        if key in moves and moves[key].attack == key:
            raise Mistake(
                f"`{key}` cannot attack itself; name someone else", moves[key], "attack", say="self-attack"
            )


def _conclude(play: Play, cast: Protagonists, rounds: list[dict[Key, Exchanged]]) -> Outcome:
    status = _status(cast)
    still_in = [key for key, who in cast.items() if not who.out]
    gauges = [
        Gauge(key, who.sheet.boxes, who.ticked, who.ticked, "out" if who.out else "still-in")
        for key, who in cast.items()
    ]
    goals = [goal for key in still_in if (goal := cast[key].sheet.goal)]
    verdict = status if rounds else "ready"
    play.step("end-of-conflict", verdict, Shout(verdict), *gauges, still_in=still_in, goals=goals)

    standings = {
        key: Standing(
            ticked=who.ticked,
            out=who.out,
            temporary=len(who.temporary) if status == "ongoing" and not who.out else 0,
            relations=who.bonds,
        )
        for key, who in cast.items()
    }
    return Outcome(rounds, standings, status, cast[still_in[0]].side if status == "won" else Text("none"))
