"""`play: action`: each character rolls alone, against a difficulty."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from rulepress.game import AfterRoll, Cast, Hand, Key, Play, Range, Refusal, Rounds, Shout, Tokens

from . import dice
from .character import Bond, Domain, Member, Protagonist, Protagonists
from .rolling import Roll, roll
from .scenes import enter, leave
from .turns import offer_actions

MOST_HELP = 3


@dataclass(frozen=True, kw_only=True)
class Attempt(Roll):
    domain: Domain
    difficulty: Annotated[int, Range(0, 4)] = 0
    helped_by: Annotated[Mapping[Key, Annotated[int, Range(1)]], AfterRoll()] = field(default_factory=dict)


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
    bonte: int
    vilenie: int


@dataclass(frozen=True)
class Outcome:
    rounds: list[dict[Key, Attempted]]
    cast: dict[Key, Standing]


def action(scenario: Action, play: Play) -> Outcome:
    cast = enter(scenario.cast, play)
    rounds = [
        {key: _attempt(play, cast, who, moves[key]) for key, who in cast.items() if key in moves}
        for moves in play.rounds(scenario.rounds)
    ]
    if not rounds:
        play.step("action", "scene-set", Shout("your-move"))
    leave(cast, play)
    offer_actions(play, cast)
    return Outcome(rounds, {key: Standing(who.bonds, who.bonte, who.vilenie) for key, who in cast.items()})


def _attempt(play: Play, cast: Protagonists, who: Protagonist, move: Attempt) -> Attempted:
    hand = roll(play, who, move, move.domain, in_conflict=False)
    helped = _spend_goodness(play, cast, who, move)
    score = dice.score(hand, move.difficulty) + helped
    result = dice.result(score)
    play.step(
        "action",
        "action",
        Hand.of(who.key, hand[:1], "highest-die"),
        Shout(result),
        who=who.key,
        highest=hand[0],
        difficulty=move.difficulty,
        helped=helped,
        score=score,
        result=result,
    )
    return Attempted(hand, score, result)


def _spend_goodness(play: Play, cast: Protagonists, who: Protagonist, move: Attempt) -> int:
    """What the others add to the score, out of their own Goodness."""
    for key, points in move.helped_by.items():
        if key == who.key:
            raise Refusal("bonte", "self-help", key, who=key)
        if points > cast[key].bonte:
            raise Refusal("bonte", "no-goodness", key, who=key, points=points, left=cast[key].bonte)
    if (total := sum(move.helped_by.values())) > MOST_HELP:
        raise Refusal("bonte", "too-much-help", move, "helped_by", who=who.key, total=total, most=MOST_HELP)
    for key, points in move.helped_by.items():
        cast[key].bonte -= points
        spent = Tokens(key, cast[key].bonte + points, cast[key].bonte, "bonte")
        play.step("bonte", "helps", spent, who=key, helped=who.key, points=points)
    return total
