"""What each character may do next, for the table and for `run --to-the-end`. No rule is decided here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import get_args

from rulepress.game import Badge, Gauge, Key, Play, Tokens, Turn

from .character import Ability, Super, Supers, Trick
from .clash import Move
from .rolling import POINTS_BY_DICE, Roll


def offer_actions(play: Play, cast: Supers, rounds: Sequence[Mapping[Key, Roll]]) -> None:
    last = rounds[-1] if rounds else {}
    turns = {
        key: Turn(choices=_choices(who, cast), again=_again(who, last.get(key)), optional=True)
        for key, who in cast.items()
    }
    play.offer(turns, *(picture for who in cast.values() for picture in _reserves(who)))


def offer_round(play: Play, cast: Supers, rounds: Sequence[Mapping[Key, Move]], *, over: bool) -> None:
    last = rounds[-1] if rounds else {}
    villains_beaten = _only_heroes_left(cast) and not all(who.sheet.is_hero for who in cast.values())
    movers = [] if over or villains_beaten else [who for who in cast.values() if not who.out]
    turns = {who.key: _turn(who, cast, last.get(who.key)) for who in movers}
    play.offer(turns, *(picture for who in cast.values() for picture in _standing(who)))


def advise_on_sides(play: Play, cast: Supers, movers: Iterable[Key]) -> None:
    """Without a `side`, each hero is on their own, and the fight goes on between them."""
    if any(cast[key].out for key in movers) and _only_heroes_left(cast):
        play.advise("no-sides", heroes=[key for key, who in cast.items() if not who.out])


def _only_heroes_left(cast: Supers) -> bool:
    left = [who for who in cast.values() if not who.out]
    sides = any(who.sheet.side for who in cast.values())
    return len(left) > 1 and not sides and all(who.sheet.is_hero for who in left)


def _targets(who: Super, cast: Supers) -> list[Key]:
    """Everyone else who is still in, enemies first."""
    others = [other for other in cast.values() if other is not who and not other.out]
    others.sort(key=lambda other: (other.side.answers_to(who.side), other.sheet.is_hero == who.sheet.is_hero))
    return [other.key for other in others]


def _paired_off(who: Super, targets: list[Key], cast: Supers) -> list[Key]:
    """Allies open on different enemies, so that a first round does not all fall on one."""
    allies = [key for key, other in cast.items() if other.side.answers_to(who.side)]
    enemies = [key for key in targets if cast[key].side.answers_to(cast[targets[0]].side)]
    opposite = enemies[allies.index(who.key) % len(enemies)]
    return sorted(targets, key=lambda key: key != opposite)


def _next_target(last: Key, targets: list[Key], cast: Supers) -> Key:
    """The same target or, if they are out, the next of their side."""
    keys = list(cast)
    from_last = keys[keys.index(last) :] + keys[: keys.index(last)]
    return next(
        (key for key in from_last if key in targets and cast[key].side.answers_to(cast[last].side)),
        targets[0],
    )


def _turn(who: Super, cast: Supers, last: Move | None) -> Turn:
    targets, again = _targets(who, cast), _again(who, last)
    if not last:
        targets = _paired_off(who, targets, cast)
    elif last.attack:
        again["attack"] = _next_target(last.attack, targets, cast)
    if last and last.support and cast[last.support].out:
        again |= {"support": None, "attack": targets[0]}
    return Turn(choices={"attack": targets, **_choices(who, cast)}, again=again)


def _choices(who: Super, cast: Supers) -> dict[str, Sequence[object]]:
    targets = _targets(who, cast)
    choices: dict[str, Sequence[object]] = {
        "ability": [ability.name for ability in _usable(who)],
        "support": sorted(targets, key=lambda key: not cast[key].side.answers_to(who.side)),
        "trick": [
            trick for trick in get_args(Trick) if who.sheet.has(trick) and trick not in who.tricks_used
        ],
    }
    if who.told_anecdote or not who.sheet.is_hero:
        choices["anecdote"] = []
    return choices


def _again(who: Super, last: Roll | None) -> dict[str, object]:
    """No trick and no anecdote. An ability that has run out gives way to the best one left."""
    again: dict[str, object] = {"trick": None, "anecdote": None}
    usable = _usable(who)
    if last and usable and not any(ability.name.answers_to(last.ability) for ability in usable):
        again["ability"] = usable[0].name
    return again


def _usable(who: Super) -> list[Ability]:
    """The abilities that can be rolled now: those that cost nothing first, and the strongest first."""

    def cost(ability: Ability) -> int:
        return max(-POINTS_BY_DICE.get(ability.dice, 0), 0) if who.sheet.is_hero else 0

    usable = [
        each for each in who.sheet.abilities if cost(each) <= who.hero_points and not who.has_used_up(each)
    ]
    return sorted(usable, key=lambda each: (bool(cost(each) or each.uses), -each.dice))


def _standing(who: Super) -> Iterator[Gauge | Badge | Tokens]:
    yield Gauge(who.key, who.toughness, who.damage, who.damage, "damage")
    if who.out:
        yield Badge(who.key, "dizzy", "out")
    yield from _reserves(who)


def _reserves(who: Super) -> Iterator[Tokens]:
    if who.sheet.is_hero:
        yield Tokens(who.key, who.hero_points, who.hero_points, "hero-points")
    for ability in who.sheet.abilities:
        if ability.uses:
            left = max(ability.uses - who.uses_of(ability), 0)
            yield Tokens(who.key, left, left, ability.name)
