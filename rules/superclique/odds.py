"""Exact odds, through the same functions as play."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import icepool

from rulepress.game import Setup

from . import dice

Rows = Iterator[dict[str, object]]

# Sixes chain without limit; a longer chain than this has less than one chance in 10^15.
LONGEST_CHAIN = 20


def effect(setup: Setup) -> Rows:
    for count, at_least in product(range(1, 5), range(1, 7)):
        yield {"dice": count, "at_least": at_least, "chance": _effect(count).probability(">=", at_least)}


def damage(setup: Setup) -> Rows:
    for attack, defence in product(range(1, 5), range(1, 4)):
        dealt = icepool.map(dice.damage, _effect(attack), _effect(defence))
        for at_least in range(1, 4):
            chance = dealt.probability(">=", at_least)
            yield {"attack": attack, "defence": defence, "at_least": at_least, "chance": chance}


@cache
def _effect(count: int) -> icepool.Die[int]:
    faces = [dice.effects([face]) + (icepool.Again if dice.earns_a_die(face) else 0) for face in icepool.d6]
    one_die: icepool.Die[int] = icepool.Die(faces, again_depth=LONGEST_CHAIN)
    return count @ one_die
