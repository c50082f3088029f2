"""From one scene to the next: what each character keeps, and what the game master gives or takes."""

from collections.abc import Mapping

from rulepress.game import Key, Play, Text, Tokens, cited

from .character import Gains, Member, Protagonist, Protagonists

HIGHEST_INTENSITY = 4

Kept = tuple[list[tuple[Text, int]], int, int]  # each relation's intensity, Goodness and Villainy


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
        relations = [(relation.name, intensity) for relation, intensity in who.intensities.items()]
        play.keep(key, (relations, who.bonte, who.vilenie))


def _carry_on(who: Protagonist, earlier: Kept) -> None:
    relations, who.bonte, who.vilenie = earlier
    for name, intensity in relations:
        for relation in who.intensities:
            if relation.name.answers_to(name):
                who.intensities[relation] = intensity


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
