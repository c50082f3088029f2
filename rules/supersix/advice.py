"""The book's rules for a new hero, as advice in the builder. None of them refuses a character."""

from collections.abc import Iterator

from rulepress.game import Advice, Setup

from .character import Sheet

DOMAIN_POINTS = 6
POWER_POINTS = 9


def advise(hero: Sheet, setup: Setup) -> Iterator[Advice]:
    if not hero.is_hero:
        return
    if (spent := hero.muscle + hero.cervelle + hero.coeur) != DOMAIN_POINTS:
        yield Advice("new-domains", "coeur", budget=DOMAIN_POINTS, spent=spent)
    for field, chosen in (("strengths", hero.strengths), ("weaknesses", hero.weaknesses)):
        if len(chosen) != 3:
            yield Advice(f"new-{field}", field, count=len(chosen))

    powers = [power.intensity + power.puissance for power in hero.powers]
    if len(powers) != 3:
        yield Advice("new-powers", "powers", count=len(powers))
    elif powers.count(max(powers)) > 1:
        yield Advice("new-main-power", "powers")
    if powers and sum(powers) != POWER_POINTS:
        yield Advice("new-power-points", "powers", budget=POWER_POINTS, spent=sum(powers))

    if [relation.intensity for relation in hero.relations if relation.intensity != 1] != [3]:
        yield Advice("new-relations", "relations")
    if hero.bonte + hero.vilenie != 1:
        yield Advice("new-counters", "bonte")
