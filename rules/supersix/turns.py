"""What each character may do next, for the table and for `run --to-the-end`. No rule is decided here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rulepress.game import Badge, Gauge, Key, Play, Tokens, Turn

from .character import Protagonist, Protagonists
from .exchange import Move

# These answer one particular roll, so a repeated move goes without them.
NOT_REPEATED = {"rerolls": None, "relation": None}


def offer_actions(play: Play, cast: Protagonists) -> None:
    turns = {key: Turn(choices=_helps(who), again=NOT_REPEATED, optional=True) for key, who in cast.items()}
    play.offer(turns, *(tokens for who in cast.values() for tokens in _relations(who)))


def offer_round(play: Play, cast: Protagonists, rounds: Sequence[Mapping[Key, Move]], *, over: bool) -> None:
    last = rounds[-1] if rounds else {}
    villains_beaten = _only_heroes_left(cast) and not all(who.sheet.is_hero for who in cast.values())
    movers = [] if over or villains_beaten else [who for who in cast.values() if not who.out]
    turns = {who.key: _turn(who, cast, last.get(who.key)) for who in movers}
    play.offer(turns, *(picture for who in cast.values() for picture in _standing(who, over)))


def advise_on_sides(play: Play, cast: Protagonists, movers: Iterable[Key]) -> None:
    """Without a `side`, each hero is on their own, and the conflict goes on between them."""
    if any(cast[key].out for key in movers) and _only_heroes_left(cast):
        play.advise("no-sides", heroes=[key for key, who in cast.items() if not who.out])


def _only_heroes_left(cast: Protagonists) -> bool:
    left = [who for who in cast.values() if not who.out]
    sides = any(who.sheet.side for who in cast.values())
    return len(left) > 1 and not sides and all(who.sheet.is_hero for who in left)


def _targets(who: Protagonist, cast: Protagonists) -> list[Key]:
    """Everyone else who is still in, enemies first."""
    others = [other for other in cast.values() if other is not who and not other.out]
    others.sort(key=lambda other: (other.side.answers_to(who.side), other.sheet.is_hero == who.sheet.is_hero))
    return [other.key for other in others]


def _paired_off(who: Protagonist, targets: list[Key], cast: Protagonists) -> list[Key]:
    """Allies open on different enemies, so that a first round does not all fall on one."""
    allies = [key for key, other in cast.items() if other.side.answers_to(who.side)]
    enemies = [key for key in targets if cast[key].side.answers_to(cast[targets[0]].side)]
    opposite = enemies[allies.index(who.key) % len(enemies)]
    return sorted(targets, key=lambda key: key != opposite)


def _next_target(last: Key, targets: list[Key], cast: Protagonists) -> Key:
    """The same target or, if they are out, the next of their side."""
    keys = list(cast)
    from_last = keys[keys.index(last) :] + keys[: keys.index(last)]
    return next(
        (key for key in from_last if key in targets and cast[key].side.answers_to(cast[last].side)),
        targets[0],
    )


def _turn(who: Protagonist, cast: Protagonists, last: Move | None) -> Turn:
    targets = _targets(who, cast)
    again: dict[str, object] = {**NOT_REPEATED, "inflicts": None}
    if not last:
        targets = _paired_off(who, targets, cast)
    elif last.attack:
        again["attack"] = _next_target(last.attack, targets, cast)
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
