"""`play: action`: each character rolls alone, against a difficulty."""

from dataclasses import dataclass
from typing import Annotated

from rulepress.game import Cast, Hand, Key, Play, Range, Rounds, Shout

from . import dice
from .character import Bond, Domain, Member, Protagonist, enter, leave
from .rolling import Roll, roll
from .turns import offer_actions


@dataclass(frozen=True, kw_only=True)
class Attempt(Roll):
    domain: Domain
    difficulty: Annotated[int, Range(0, 4)] = 0


@dataclass(frozen=True, kw_only=True)
class Action:
    cast: Cast[Member]
    rounds: Rounds[Attempt]


@dataclass(frozen=True)
class Attempted:
    hand: dice.Faces
    score: int
    result: dice.Result


@dataclass(frozen=True)
class Standing:
    relations: list[Bond]


@dataclass(frozen=True)
class Outcome:
    rounds: list[dict[Key, Attempted]]
    cast: dict[Key, Standing]


def action(scenario: Action, play: Play) -> Outcome:
    cast = enter(scenario.cast, play)
    rounds = [
        {key: _attempt(play, who, moves[key]) for key, who in cast.items() if key in moves}
        for moves in play.rounds(scenario.rounds)
    ]
    leave(cast, play)
    offer_actions(play, cast)
    return Outcome(rounds, {key: Standing(who.bonds) for key, who in cast.items()})


def _attempt(play: Play, who: Protagonist, move: Attempt) -> Attempted:
    hand = roll(play, who, move, move.domain, in_conflict=False)
    score = dice.score(hand, move.difficulty)
    result = dice.result(score)
    play.step(
        "action",
        "action",
        Hand.of(who.key, hand[:1], "highest-die"),
        Shout(result),
        who=who.key,
        highest=hand[0],
        difficulty=move.difficulty,
        score=score,
        result=result,
    )
    return Attempted(hand, score, result)
