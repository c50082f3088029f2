"""Random heroes for the builder, and the side that a character joins at the table."""

from dataclasses import dataclass
from random import Random

from rulepress.game import Setup, Text

from .character import Sheet

# Ways to share the points of the ruling `hero-budget`. A power is its intensity and its puissance.
DOMAINS = ((2, 2, 2), (3, 2, 1), (4, 1, 1))
POWERS = (((2, 2), (1, 2), (1, 1)), ((3, 1), (2, 1), (1, 1)), ((2, 3), (1, 1), (1, 1)))


@dataclass(frozen=True, kw_only=True)
class Idea:
    strength: Text
    weakness: Text
    power: Text
    relation: Text


def invent(setup: Setup, random: Random) -> dict[str, object]:
    ideas = setup.table(Idea)
    muscle, cervelle, coeur = random.sample(random.choice(DOMAINS), 3)
    powers = zip(random.sample(ideas, 3), random.choice(POWERS), strict=True)
    return {
        "muscle": muscle,
        "cervelle": cervelle,
        "coeur": coeur,
        "strengths": [dict(idea.strength.translations) for idea in random.sample(ideas, 3)],
        "weaknesses": [dict(idea.weakness.translations) for idea in random.sample(ideas, 3)],
        "powers": [
            {"name": dict(idea.power.translations), "intensity": intensity, "puissance": puissance}
            for idea, (intensity, puissance) in powers
        ],
        "relations": [{"name": dict(random.choice(ideas).relation.translations), "intensity": 3}],
        "bonte": 1,
    }


def enlist(character: Sheet) -> dict[str, object]:
    if character.is_hero:
        return {"side": {"en": "Heroes", "fr": "Héros"}}
    return {"side": {"en": "Opponents", "fr": "Adversaires"}}
