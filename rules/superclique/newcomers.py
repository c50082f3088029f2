"""Random heroes for the builder, and the side that a character joins at the table."""

from random import Random

from rulepress.game import Setup

from .character import Sheet
from .create import AbilityRoll


def invent(setup: Setup, random: Random) -> dict[str, object]:
    """Three rolls on the table of abilities, each named after one of its row's ideas."""
    rows = random.choices(setup.table(AbilityRoll), k=3)
    # A different idea each time, so that two abilities of one kind have two names.
    picks = random.sample(range(3), 3)
    return {
        "abilities": [
            {"name": dict(row.ideas[pick].translations), "dice": dice, "kind": row.kind}
            for row, pick, dice in zip(rows, picks, (3, 2, 1), strict=True)
        ]
    }


def enlist(character: Sheet) -> dict[str, object]:
    if character.is_hero:
        return {"side": {"en": "Heroes", "fr": "Héros"}}
    return {"side": {"en": "Villains", "fr": "Vilains"}}
