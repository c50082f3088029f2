"""Everyone's roll in a round, with the support that each receives."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulepress.game import Badge, Key, Mistake, Play, Tokens

from .character import Supers
from .rolling import Roll, roll


@dataclass(frozen=True)
class Rolled:
    effect: int
    total: int


def roll_round(play: Play, cast: Supers, moves: Mapping[Key, Roll]) -> dict[Key, Rolled]:
    supports = {key: helped for key in cast if key in moves and (helped := moves[key].support)}
    for key, helped in supports.items():
        if helped == key:
            raise Mistake(f"`{key}` cannot support itself; name someone else", helped, say="self-support")
        if helped not in moves:
            raise Mistake(
                f"`{helped}` has no move this round to support; give them one", helped, say="idle-friend"
            )
        if helped in supports:
            raise Mistake(
                f"`{helped}` is a supporter too; support `{supports[helped]}` directly",
                helped,
                say="busy-friend",
            )

    own = {key: roll(play, who, moves[key]) for key, who in cast.items() if key in moves}
    totals = dict(own)
    for key, helped in supports.items():
        before = totals[helped]
        totals[helped] += own[key]
        pictures = Badge(key, "link", "support"), Tokens(helped, before, totals[helped], "effect")
        play.step(
            "support", "support", *pictures, who=key, helped=helped, effect=own[key], total=totals[helped]
        )
    return {key: Rolled(own[key], totals[key]) for key in own}
