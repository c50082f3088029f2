"""From one scene to the next: what each character keeps, and what the game master gives or takes."""

from collections.abc import Mapping
from typing import NamedTuple

from rulepress.game import Key, Play, Text, Tokens, cited

from .character import Gains, Member, Protagonist, Protagonists

HIGHEST_INTENSITY = 4


class Kept(NamedTuple):
    """A character's relations and counters: each as the sheet had it, and as play left it."""

    relations: list[tuple[Text, int, int]]
    bonte: tuple[int, int]
    vilenie: tuple[int, int]


def enter(members: Mapping[Key, Member], play: Play) -> Protagonists:
    """Gauges start afresh. Relations and counters are as the last scene left them, with any gains."""
    cast = {}
    for key, sheet in members.items():
        intensities = {relation: relation.intensity for relation in sheet.relations}
        who = cast[key] = Protagonist(key, sheet, intensities, sheet.bonte, sheet.vilenie)
        if earlier := play.carried(key):
            _carry_on(who, earlier)
        if sheet.gains:
            _gain(play, who, sheet.gains)
    return cast


def leave(cast: Protagonists, play: Play) -> None:
    for key, who in cast.items():
        relations = [(each.name, each.intensity, now) for each, now in who.intensities.items()]
        play.keep(key, Kept(relations, (who.sheet.bonte, who.bonte), (who.sheet.vilenie, who.vilenie)))


def _carry_on(who: Protagonist, earlier: Kept) -> None:
    who.bonte, who.vilenie = _carried(who.bonte, *earlier.bonte), _carried(who.vilenie, *earlier.vilenie)
    for name, was, left in earlier.relations:
        for relation in who.intensities:
            if relation.name.answers_to(name):
                who.intensities[relation] = min(_carried(relation.intensity, was, left), HIGHEST_INTENSITY)


def _carried(written: int, was_written: int, left: int) -> int:
    """What is left, plus what the sheet has gained since. A sheet may also just have caught up with play."""
    return left if written == left else left + max(written - was_written, 0)


def _gain(play: Play, who: Protagonist, gains: Gains) -> None:
    who.bonte = _count(play, who, "bonte", who.bonte, gains.bonte)
    who.vilenie = _count(play, who, "vilenie", who.vilenie, gains.vilenie)
    for name, change in gains.relations.items():
        relation = cited(name, who.sheet.relations, "relation")
        before = who.intensities[relation]
        after = who.intensities[relation] = min(max(before + change, 0), HIGHEST_INTENSITY)
        if change:
            levels = Tokens(who.key, before, after, relation.name)
            data = {"who": who.key, "relation": relation.name, "before": before, "after": after}
            play.step("relation-or-duty", "relation-moves", levels, **data)


def _count(play: Play, who: Protagonist, counter: str, before: int, change: int) -> int:
    after = max(before + change, 0)
    if change:
        points = Tokens(who.key, before, after, counter)
        play.step("bonte", "counter-moves", points, who=who.key, counter=counter, before=before, after=after)
    return after
