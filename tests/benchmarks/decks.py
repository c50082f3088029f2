"""A folder of spells as cards, against the same pages as a rulebook."""

from functools import partial
from random import Random

from support import append

from .books import printed
from .made_up import spell
from .measuring import RULEPRESS, best, measure

SPELLS, SHORTEST, LONGEST = 300, 50, 600  # the last two are words


def run(folder):
    dice, spells = Random(1), folder / "pages/spells"
    spells.mkdir(parents=True)
    (spells.parent / "index.md").write_text("# Grimoire\n", encoding="utf-8")
    for number in range(SPELLS):
        text = spell(dice, number, dice.randint(SHORTEST, LONGEST))
        (spells / f"spell-{number}.md").write_text(text, encoding="utf-8")
    measure(folder, *RULEPRESS, "new", "grimoire", "--pages", spells.parent)
    append(manifest := next(folder.glob("grimoire/rules/*/game.yml")), "cards: [{pages: spells}]")

    jobs = {
        f"{SPELLS} spells, `print {name}`": partial(printed, manifest.parent, name)
        for name in ("rulebook", "cards")
    }
    rulebook, cards = best(jobs, runs=2)
    print(f"\nThe cards take {cards.cpu_seconds / rulebook.cpu_seconds:.2f} times the CPU (at most 1.5)")
