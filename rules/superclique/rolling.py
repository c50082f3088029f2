"""One roll, in an action or a fight: hero points, an anecdote, a trick, Effects and sixes."""

from dataclasses import dataclass
from typing import Annotated

from rulepress.game import (
    AfterRoll,
    Badge,
    Balloon,
    Dice,
    Die,
    Gauge,
    Hand,
    Key,
    Play,
    Refusal,
    Shout,
    Text,
    Tokens,
    cited,
)

from .character import Ability, Super, Trick
from .dice import earns_a_die, effects, is_effect

POINTS_BY_DICE = {1: 1, 3: -1}
SYMBOLS = {"reroll": "again", "five": "five", "effect_two": "two"}


@dataclass(frozen=True, kw_only=True)
class Roll:
    ability: Text
    support: Key | None = None
    anecdote: Text | None = None
    dice: Dice
    trick: Annotated[Trick | None, AfterRoll()] = None
    rerolled: Dice
    extra: Dice


def roll(play: Play, who: Super, move: Roll) -> int:
    """The Effect of a character's own roll."""
    ability = cited(move.ability, who.sheet.abilities, "ability")
    _settle_points(play, who, ability, move)
    count = ability.dice
    if move.anecdote:
        _tell_anecdote(play, who, move.anecdote)
        count += 1
    if move.trick:
        _spend_trick(who, move.trick, ability, move)
    if ability.uses:
        _spend_use(play, who, ability, ability.uses, move)

    faces, effect = sorted(play.roll(move.dice, count), reverse=True), 0
    if move.trick:
        play.step(
            "tricks",
            "roll",
            Hand.of(who.key, faces, ability.name),
            who=who.key,
            ability=ability.name,
            faces=faces,
        )
        faces, effect = _play_trick(play, who, move, move.trick, faces)
    play.done(move.rerolled)

    effect += effects(faces)
    if faces:
        shown = Hand(who.key, counted(faces), ability.name)
        play.step(
            "effects",
            "effects",
            shown,
            who=who.key,
            ability=ability.name,
            faces=faces,
            effect=effect,
            trick=move.trick,
        )
    if extra := roll_sixes(play, faces, move.extra):
        effect += effects(extra)
        play.step(
            "sixes", "sixes", Hand(who.key, counted(faces, extra)), who=who.key, extra=extra, effect=effect
        )
    return effect


def roll_sixes(play: Play, faces: list[int], dice: Dice) -> list[int]:
    """The dice that the sixes among `faces` earn, and those that they earn in turn."""
    extra = []
    owed = sum(map(earns_a_die, faces))
    while owed:
        extra.append(play.draw(dice))
        if not earns_a_die(extra[-1]):
            owed -= 1
    play.done(dice)
    return extra


def counted(faces: list[int], extra: list[int] | None = None) -> list[Die]:
    return [
        Die(face, "hit" if is_effect(face) else "miss", chained=chained)
        for chained, group in ((False, faces), (True, extra or []))
        for face in group
    ]


def _settle_points(play: Play, who: Super, ability: Ability, move: Roll) -> None:
    if not who.sheet.is_hero or ability.dice not in POINTS_BY_DICE:
        return
    before, after = who.hero_points, who.hero_points + POINTS_BY_DICE[ability.dice]
    if after < 0:
        raise Refusal("hero-points", "no-point", move, "ability", who=who.key, ability=ability.name)
    who.hero_points = after
    tokens = Tokens(who.key, before, after, "hero-points")
    play.step("hero-points", "points", tokens, who=who.key, ability=ability.name, before=before, after=after)


def _tell_anecdote(play: Play, who: Super, anecdote: Text) -> None:
    if not who.sheet.is_hero:
        raise Refusal("anecdote", "villain-anecdote", anecdote, who=who.key)
    if who.told_anecdote:
        raise Refusal("anecdote", "second-anecdote", anecdote, who=who.key)
    who.told_anecdote = True
    play.step("anecdote", "anecdote", Balloon(who.key, anecdote), who=who.key)


def _spend_trick(who: Super, trick: Trick, ability: Ability, move: Roll) -> None:
    if not who.sheet.has(trick):
        raise Refusal("tricks", "no-such-trick", move, "trick", who=who.key, trick=trick)
    if trick in who.tricks_used:
        raise Refusal("tricks", "trick-twice", move, "trick", who=who.key, trick=trick)
    if (tied := who.sheet.tied_to(trick)) and tied is not ability:
        raise Refusal(
            "tied-tricks", "tied-elsewhere", move, "trick", who=who.key, trick=trick, ability=tied.name
        )
    who.tricks_used += (trick,)


def _spend_use(play: Play, who: Super, ability: Ability, uses: int, move: Roll) -> None:
    if who.has_used_up(ability):
        raise Refusal("limited-uses", "used-up", move, "ability", who=who.key, ability=ability.name)
    before = who.uses_of(ability)
    who.abilities_used += (ability.name,)
    boxes = Gauge(who.key, uses, before, who.uses_of(ability), ability.name)
    play.step("limited-uses", "use", boxes, who=who.key, ability=ability.name, left=uses - boxes.after)


def _play_trick(play: Play, who: Super, move: Roll, trick: Trick, faces: list[int]) -> tuple[list[int], int]:
    """The dice that are left to count, and the Effect that the trick gives outright."""
    *others, lowest = faces
    badge = Badge(None, SYMBOLS[trick], who.sheet.tricks.get(trick) or trick)
    if trick == "reroll":
        again = sorted(play.roll(move.rerolled, len(faces)), reverse=True)
        shown = Hand(who.key, [Die(new, "rerolled", old) for old, new in zip(faces, again, strict=True)])
        play.step("tricks", "trick-reroll", badge, shown, who=who.key, faces=again)
        return again, 0
    if trick == "five":
        shown = Hand(who.key, [*map(Die, others), Die(5, "changed", lowest)])
        play.step("tricks", "trick-five", badge, shown, who=who.key, lowest=lowest)
        return [*others, 5], 0
    if play.choice("effect_two") == "one-die":
        shown = Hand(who.key, [*map(Die, others), Die(lowest, "aside")])
        play.step("tricks", "trick-one-die", badge, shown, who=who.key, lowest=lowest)
        return others, 2
    play.step("tricks", "trick-whole-roll", badge, Shout("effect_two"), who=who.key)
    return [], 2
