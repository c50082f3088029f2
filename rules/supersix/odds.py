"""Exact odds, through the same functions as play."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product

import icepool

from rulepress.game import Setup

from . import dice

Rows = Iterator[dict[str, object]]
SCORES = range(1, 5)
HERO_BOXES = 4


def action(setup: Setup) -> Rows:
    for count, difficulty in product(SCORES, range(5)):
        results = icepool.Die(
            [dice.result(dice.score(hand, difficulty)) for hand in _hands(count)],
            times=list(_hands(count).values()),
        )
        chances = {name.replace("-", "_"): results.probability(name) for name in ("no-and", "yes", "yes-and")}
        yield {"dice": count, "difficulty": difficulty, **chances}


def exchange(setup: Setup) -> Rows:
    for attacker, target, posture in product(SCORES, SCORES, ("attack", "defend")):
        ticks = _ticks(Counter(_hands(attacker)), target, posture == "defend", setup.choice("surplus"))
        yield {"attacker": attacker, "target": target, "posture": posture, **ticks}


def power(setup: Setup) -> Rows:
    for count, intensity in product(SCORES, SCORES):
        for puissance in range(1, count + 1):
            hands: Counter[dice.Faces] = Counter()
            for (hand, ways), die in product(_hands(count).items(), icepool.d6):
                hands[dice.raise_highest(hand, puissance, intensity) if dice.power_works(die) else hand] += (
                    ways
                )
            ticks = _ticks(hands, count, True, setup.choice("surplus"))
            yield {"dice": count, "intensity": intensity, "puissance": puissance, **ticks}


def duel(setup: Setup) -> Rows:
    for a, b, b_gauge in product(SCORES, SCORES, (2, 4)):
        win, draw, lose, rounds = _duel(a, b, HERO_BOXES, b_gauge, setup.choice("surplus"))
        yield {
            "a": a,
            "b": b,
            "b_gauge": b_gauge,
            "win": win,
            "draw": draw,
            "lose": lose,
            "mean_rounds": rounds,
        }


@cache
def _hands(count: int) -> dict[dice.Faces, int]:
    """Each sorted hand, with the number of ways to roll it: 126 hands of four dice, not 1,296."""
    return {dice.highest_first(hand): ways for hand, ways in icepool.d6.pool(count).expand().items()}


@cache
def _ticks_of(hand: dice.Faces, target: int, defending: bool, reading: str) -> Counter[int]:
    ticks: Counter[int] = Counter()
    for other, ways in _hands(target).items():
        ticks[dice.ticks(hand, other, defending, reading)] += ways
    return ticks


def _ticks(hands: Counter[dice.Faces], target: int, defending: bool, reading: str) -> dict[str, Fraction]:
    tally: Counter[int] = Counter()
    for hand, ways in hands.items():
        for boxes, others in _ticks_of(hand, target, defending, reading).items():
            tally[boxes] += ways * others
    ticks = icepool.Die(tally)
    return {"mean_ticks": ticks.mean(), "any_tick": 1 - ticks.probability(0)}


@cache
def _blows(a: int, b: int, reading: str) -> Counter[tuple[int, int]]:
    """The boxes that each of two attackers deals in one round."""
    blows: Counter[tuple[int, int]] = Counter()
    for (mine, ways), (theirs, others) in product(_hands(a).items(), _hands(b).items()):
        dealt = dice.ticks(mine, theirs, False, reading), dice.ticks(theirs, mine, False, reading)
        blows[dealt] += ways * others
    return blows


@cache
def _duel(a: int, b: int, a_left: int, b_left: int, reading: str) -> tuple[Fraction, ...]:
    """Win, draw, lose and the rounds still to play, with so many boxes left on each side."""
    if min(a_left, b_left) <= 0:
        ends = (a_left > 0, max(a_left, b_left) <= 0, b_left > 0, 0)
        return tuple(map(Fraction, ends))
    blows = _blows(a, b, reading)
    # A round of nothing but ties leads back here: it lengthens the duel and decides nothing.
    telling = {dealt: ways for dealt, ways in blows.items() if any(dealt)}
    totals = [Fraction(0), Fraction(0), Fraction(0), Fraction(blows.total())]
    for (dealt, suffered), ways in telling.items():
        after = _duel(a, b, a_left - suffered, b_left - dealt, reading)
        totals = [total + ways * value for total, value in zip(totals, after, strict=True)]
    return tuple(total / sum(telling.values()) for total in totals)
