"""What each character may do next, for the table and for `run --to-the-end`. No rule is decided here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rulepress.game import Badge, Gauge, Key, Play, Sides, Tokens, Turn

from .character import Protagonist, Protagonists
from .exchange import Move

# These answer one particular roll, so a repeated move goes without them.
NOT_REPEATED = {"rerolls": None, "relation": None}


def offer_actions(play: Play, cast: Protagonists) -> None:
    turns = {key: Turn(choices=_helps(who), again=NOT_REPEATED, optional=True) for key, who in cast.items()}
    play.offer(turns, *(tokens for who in cast.values() for tokens in _relations(who)))


def offer_round(play: Play, cast: Protagonists, rounds: Sequence[Mapping[Key, Move]], *, over: bool) -> None:
    last, sides = rounds[-1] if rounds else {}, _sides(cast)
    villains_beaten = sides.only_heroes_left and not all(who.sheet.is_hero for who in cast.values())
    movers = [] if over or villains_beaten else sides.still_in
    turns = {key: _turn(cast[key], sides, last.get(key)) for key in movers}
    play.offer(turns, *(picture for who in cast.values() for picture in _standing(who, over)))


def advise_on_sides(play: Play, cast: Protagonists, movers: Iterable[Key]) -> None:
    """Without a `side`, each hero is on their own, and the conflict goes on between them."""
    if any(cast[key].out for key in movers) and (sides := _sides(cast)).only_heroes_left:
        play.advise("no-sides", heroes=sides.still_in)


def _sides(cast: Protagonists) -> Sides:
    out = [key for key, who in cast.items() if who.out]
    heroes = [key for key, who in cast.items() if who.sheet.is_hero]
    return Sides({key: who.sheet.side for key, who in cast.items()}, out, heroes)


def _turn(who: Protagonist, sides: Sides, last: Move | None) -> Turn:
    targets = sides.targets(who.key, spread=not last)
    again: dict[str, object] = {**NOT_REPEATED, "inflicts": None}
    if last and last.attack:
        again["attack"] = sides.next_target(who.key, last.attack)
    return Turn(choices={"attack": targets, **_helps(who)}, again=again)


def _helps(who: Protagonist) -> dict[str, Sequence[object]]:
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
