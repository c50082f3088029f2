"""One roll, in an action or a conflict: the domain's dice, then rerolls, a power and a relation."""

from dataclasses import dataclass
from typing import Annotated

from rulepress.game import AfterRoll, Dice, Die, Hand, Mistake, Play, Range, Refusal, Text, Tokens, cited

from .character import Domain, Protagonist
from .dice import Faces, highest_first, power_works, raise_highest


@dataclass(frozen=True, kw_only=True)
class Reroll:
    trait: Text
    from_: Annotated[int, Range(1, 6)] | None = None
    to: Dice


@dataclass(frozen=True, kw_only=True)
class Call:
    """A power or a relation that is called on, with its own die."""

    name: Text
    die: Dice


@dataclass(frozen=True, kw_only=True)
class Roll:
    dice: Dice
    rerolls: Annotated[tuple[Reroll, ...], AfterRoll()] = ()
    power: Call | None = None
    relation: Annotated[Call | None, AfterRoll()] = None


def roll(play: Play, who: Protagonist, move: Roll, domain: Domain, *, in_conflict: bool) -> Faces:
    hand = highest_first(play.roll(move.dice, who.sheet.score(domain)))
    play.step("domains", "roll", Hand.of(who.key, hand, domain), who=who.key, domain=domain, faces=hand)
    used: list[Text] = []
    for reroll in move.rerolls:
        hand = _reroll(play, who, hand, reroll, used)
    if move.power:
        hand = _use_power(play, who, hand, move.power, in_conflict)
    if move.relation:
        hand = _use_relation(play, who, hand, move.relation)
    return hand


def _reroll(play: Play, who: Protagonist, hand: Faces, reroll: Reroll, used: list[Text]) -> Faces:
    trait = next((t for t in (*who.sheet.strengths, *who.weaknesses) if t.answers_to(reroll.trait)), None)
    if trait is None:
        raise Refusal("rerolls", "no-such-trait", reroll.trait, who=who.key, trait=reroll.trait)
    if trait in used:
        raise Refusal("rerolls", "trait-twice", reroll.trait, who=who.key, trait=trait)
    used.append(trait)

    strength = trait in who.sheet.strengths
    old = reroll.from_ or (min(hand) if strength else max(hand))
    if old not in hand:
        raise Mistake(
            f"no die shows {old} here; `from` must be one of {list(hand)}", reroll, "from", say="no-such-die"
        )
    [new] = play.roll(reroll.to, 1)
    others = list(hand)
    others.remove(old)
    shown = Hand(who.key, [*map(Die, others), Die(new, "rerolled", old)])
    say = "strength" if strength else "weakness"
    play.step("rerolls", say, shown, who=who.key, trait=trait, old=old, new=new, hero=who.sheet.is_hero)
    return highest_first([*others, new])


def _use_power(play: Play, who: Protagonist, hand: Faces, call: Call, in_conflict: bool) -> Faces:
    power = cited(call.name, who.sheet.powers, "power")
    [die] = play.roll(call.die, 1)
    if not power_works(die):
        failed = Hand(who.key, [Die(die, "miss")], power.name)
        play.step("powers", "power-fails", failed, who=who.key, power=power.name)
        return hand
    raised = raise_highest(hand, power.puissance if in_conflict else 1, power.intensity)
    pictures = Hand(who.key, [Die(die, "hit")], power.name), _raised(hand, raised, who)
    play.step(
        "powers", "power-works", *pictures, who=who.key, power=power, die=die, before=hand, after=raised
    )
    return raised


def _use_relation(play: Play, who: Protagonist, hand: Faces, call: Call) -> Faces:
    relation = cited(call.name, who.sheet.relations, "relation")
    intensity = who.intensities[relation]
    data = {"who": who.key, "relation": relation.name}
    if intensity == 0:
        raise Refusal("relations", "relation-spent", call, "name", **data)
    [die] = play.roll(call.die, 1)
    if die != 6:
        left = who.intensities[relation] = intensity - 1
        missed = Hand(who.key, [Die(die, "miss")], relation.name)
        levels = Tokens(who.key, intensity, left, "intensity")
        play.step("relations", "relation-wanes", missed, levels, die=die, intensity=left, **data)
        return hand
    raised = raise_highest(hand, 1, intensity)
    pictures = Hand(who.key, [Die(die, "hit")], relation.name), _raised(hand, raised, who)
    play.step("relations", "relation-helps", *pictures, intensity=intensity, highest=raised[0], **data)
    return raised


def _raised(before: Faces, after: Faces, who: Protagonist) -> Hand:
    pairs = zip(before, after, strict=True)
    return Hand(who.key, [Die(new) if new == old else Die(new, "raised", old) for old, new in pairs])
