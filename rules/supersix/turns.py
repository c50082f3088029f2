"""What each character may do next, for the table and for `run --to-the-end`. No rule is decided here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rulepress.game import Badge, Gauge, Key, Play, Sides, Tokens, Turn

from .character import Protagonist, Protagonists
from .exchange import Exchange, Move

# These answer one particular roll, so a repeated move goes without them.
NOT_REPEATED = {"rerolls": None, "relation": None}


def offer_actions(play: Play, cast: Protagonists) -> None:
    turns = {}
    for key, who in cast.items():
        helpers = [other.key for other in cast.values() if other is not who and other.bonte]
        choices = {**_aids(who), "helped_by": helpers}
        turns[key] = Turn(choices=choices, again={**NOT_REPEATED, "helped_by": None}, optional=True)
    play.offer(turns, *(tokens for who in cast.values() for tokens in (*_counters(who), *_relations(who))))


def offer_round(
    play: Play, cast: Protagonists, present: Protagonists, rounds: Sequence[Mapping[Key, Move]], *, over: bool
) -> None:
    """`present` are those of the cast who will have joined by the next round."""
    last, sides = rounds[-1] if rounds else {}, _sides(present)
    villains_beaten = sides.only_heroes_left and not all(who.sheet.is_hero for who in present.values())
    movers = [] if over or villains_beaten else sides.still_in
    turns = {key: _turn(cast[key], sides, last.get(key), opening=not rounds) for key in movers}
    standing = (picture for who in present.values() for picture in _standing(who, over))
    play.offer(turns, *standing, *(Badge(key, "eye", "on-the-way") for key in cast if key not in present))


def advise_on_sides(play: Play, cast: Protagonists, movers: Iterable[Key]) -> None:
    """Without a `side`, each hero is on their own, and the conflict goes on between them."""
    if any(cast[key].out for key in movers) and (sides := _sides(cast)).only_heroes_left:
        play.advise("no-sides", heroes=sides.still_in)


def ask_for_names(play: Play, exchange: Exchange) -> None:
    """A temporary weakness with no name could never be called on. Attackers take turns to give one."""
    for target, attackers in exchange.weakened_by.items():
        if exchange.cast[target].temporary[-1] is None:
            who = min(attackers, key=lambda key: len(exchange.moves[key].inflicts))
            play.ask(exchange.moves[who], "inflicts", "name-it", who=who, target=target)


def _sides(cast: Protagonists) -> Sides:
    out = [key for key, who in cast.items() if who.out]
    heroes = [key for key, who in cast.items() if who.sheet.is_hero]
    return Sides({key: who.sheet.side for key, who in cast.items()}, out, heroes)


def _turn(who: Protagonist, sides: Sides, last: Move | None, *, opening: bool) -> Turn:
    again: dict[str, object] = {**NOT_REPEATED, "inflicts": None}
    if last and last.attack:
        again["attack"] = sides.next_target(who.key, last.attack)
    return Turn(choices={"attack": sides.targets(who.key, spread=opening), **_aids(who)}, again=again)


def _aids(who: Protagonist) -> dict[str, Sequence[object]]:
    return {
        "rerolls.trait": [*who.sheet.strengths, *who.weaknesses],
        "power.name": [power.name for power in who.sheet.powers],
        "relation.name": [relation.name for relation, intensity in who.intensities.items() if intensity],
    }


def _standing(who: Protagonist, over: bool) -> Iterator[Gauge | Badge | Tokens]:
    yield Gauge(who.key, who.sheet.boxes, who.ticked, who.ticked, "gauge")
    if who.out:
        yield Badge(who.key, "flag", "out")
    elif not over:
        yield from (Badge(who.key, "bolt", name or "temporary-weakness") for name in who.temporary)
    yield from _relations(who)


def _relations(who: Protagonist) -> list[Tokens]:
    return [Tokens(who.key, left, left, relation.name) for relation, left in who.intensities.items()]


def _counters(who: Protagonist) -> list[Tokens]:
    counters = {"bonte": who.bonte, "vilenie": who.vilenie}
    return [Tokens(who.key, points, points, name) for name, points in counters.items() if points]
