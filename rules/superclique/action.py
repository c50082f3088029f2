"""`play: action`: any Effect is a success."""

from dataclasses import dataclass

from rulepress.game import Cast, Key, Play, Rounds, Shout, Tokens

from .character import Member, enter, leave
from .rolling import Roll
from .support import Rolled, roll_round
from .turns import offer_actions


@dataclass(frozen=True, kw_only=True)
class Action:
    cast: Cast[Member]
    rounds: Rounds[Roll]


@dataclass(frozen=True)
class Attempted(Rolled):
    success: bool


@dataclass(frozen=True)
class Standing:
    hero_points: int


@dataclass(frozen=True)
class Outcome:
    rounds: list[dict[Key, Attempted]]
    cast: dict[Key, Standing]


def action(scenario: Action, play: Play) -> Outcome:
    cast = enter(scenario.cast, play)
    rounds = []
    for moves in play.rounds(scenario.rounds):
        rolls = roll_round(play, cast, moves)
        attempts = {key: Attempted(own.effect, own.total, own.total > 0) for key, own in rolls.items()}
        for key, attempt in attempts.items():
            if not moves[key].support:
                verdict = "success" if attempt.success else "failure"
                tokens = Tokens(key, attempt.total, attempt.total, "effect")
                play.step("effects", verdict, Shout(verdict), tokens, who=key, total=attempt.total)
        rounds.append(attempts)
    if not rounds:
        play.step("effects", "scene-set", Shout("your-move"))
    leave(cast, play)
    offer_actions(play, cast, scenario.rounds)
    return Outcome(rounds, {key: Standing(who.hero_points) for key, who in cast.items()})
