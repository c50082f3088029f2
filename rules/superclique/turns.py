"""What each character may do next, for the table and for `run --to-the-end`. No rule is decided here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import get_args

from rulepress.game import Badge, Gauge, Key, Play, Sides, Tokens, Turn

from .character import Ability, Super, Supers, Trick
from .clash import Move
from .rolling import POINTS_BY_DICE, Roll


def offer_actions(play: Play, cast: Supers, rounds: Sequence[Mapping[Key, Roll]]) -> None:
    last, sides = rounds[-1] if rounds else {}, _sides(cast)
    turns = {
        key: Turn(choices=_choices(who, sides), again=_again(who, last.get(key)), optional=True)
        for key, who in cast.items()
    }
    play.offer(turns, *(picture for who in cast.values() for picture in _reserves(who)))


def offer_round(
    play: Play, cast: Supers, present: Supers, rounds: Sequence[Mapping[Key, Move]], *, over: bool
) -> None:
    """`present` are those of the cast who will have joined by the next round."""
    last, sides = rounds[-1] if rounds else {}, _sides(present)
    villains_beaten = sides.only_heroes_left and not all(who.sheet.is_hero for who in present.values())
    movers = [] if over or villains_beaten else sides.still_in
    turns = {key: _turn(cast[key], sides, last.get(key), opening=not rounds) for key in movers}
    standing = (picture for who in present.values() for picture in _standing(who))
    play.offer(turns, *standing, *(Badge(key, "eye", "on-the-way") for key in cast if key not in present))


def advise_on_sides(play: Play, cast: Supers, movers: Iterable[Key]) -> None:
    """Without a `side`, each hero is on their own, and the fight goes on between them."""
    if any(cast[key].out for key in movers) and (sides := _sides(cast)).only_heroes_left:
        play.advise("no-sides", heroes=sides.still_in)


def _sides(cast: Supers) -> Sides:
    out = [key for key, who in cast.items() if who.out]
    heroes = [key for key, who in cast.items() if who.sheet.is_hero]
    return Sides({key: who.sheet.side for key, who in cast.items()}, out, heroes)


def _turn(who: Super, sides: Sides, last: Move | None, *, opening: bool) -> Turn:
    targets, again = sides.targets(who.key, spread=opening), _again(who, last)
    if last and last.attack:
        again["attack"] = sides.next_target(who.key, last.attack)
    if last and last.support and last.support not in sides.still_in:
        again |= {"support": None, "attack": targets[0]}
    return Turn(choices={"attack": targets, **_choices(who, sides)}, again=again)


def _choices(who: Super, sides: Sides) -> dict[str, Sequence[object]]:
    choices: dict[str, Sequence[object]] = {
        "ability": [ability.name for ability in _usable(who)],
        "support": sorted(sides.targets(who.key), key=lambda key: not sides.allied(key, who.key)),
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
