"""What a book pays for its sentences, its figures and its odds."""

import shutil
from functools import partial
from random import Random

from support import write_game

from .checking import FILES, check_doctests, on_one_core
from .measuring import RULEPRESS, best, measure

MOVE = """\
::: rule move "Make a move" roll="2d6 + stat" stat=-1..3
- 10+: you do it.
- 7–9: you do it, at a cost.
- 6-: you fail.
:::
"""
KEEP = """\
::: rule keep "Roll and keep" roll="10d10!kh3"
Roll ten dice, and keep three.
:::

[She gets 9]{play=keep dice="1 1 1 1 1 1 1 3 3 3" result=9}.
"""
BEAST = """\
## Beast {number}

*Large monstrosity, unaligned*

**Armor Class** 13 (natural armor), **Hit Points** {hp} ({dice}d10 + {plus}), **Speed** 40 ft.

| STR | DEX | CON | INT | WIS | CHA |
| --- | --- | --- | --- | --- | --- |
| {scores} |

***Keen Smell.*** The beast has advantage on checks that rely on smell, and it hunts in the hills, where
shepherds leave a lamb out at each new moon so that it spares the flock.

- **Bite.** *Melee attack:* +5 to hit, reach 5 ft., one target. *Hit:* 10 (2d6 + 3) piercing damage.
- **Claws.** *Melee attack:* +5 to hit, reach 5 ft., one target. *Hit:* 12 (2d8 + 3) slashing damage.
- **Tail.** *Melee attack:* +5 to hit, reach 10 ft., one target. *Hit:* 7 (1d8 + 3) bludgeoning damage.
"""
FIGURES = """\
figures:
  - {match: "{hp} ({dice})", check: hp = floor(average(dice))}
  - {match: "{score} ({bonus})", check: bonus = floor((score - 10) / 2)}
"""


def sentence(number, random):
    first, second = random.randint(1, 6), random.randint(1, 6)
    words, total = f"Ann rolls {first} and {second}", first + second + 1
    return f'## Move {number}\n\n[{words}]{{play=move stat=1 dice="{first} {second}" result={total}}}.\n'


def beast(number, random):
    dice, plus = random.randint(1, 20), random.randint(1, 60)
    scores = " | ".join(f"{score} ({(score - 10) // 2:+})" for score in random.sample(range(1, 31), 6))
    return BEAST.format(number=number, hp=dice * 11 // 2 + plus, dice=dice, plus=plus, scores=scores)


def book(project, opening, section=None, count=0, manifest=""):
    random = Random(0)
    pages = {
        f"en/page-{page}.md": "# A page\n\n"
        + "\n".join(section(n, random) for n in range(page, count, FILES))
        for page in range(min(count, FILES))
    }
    write_game(project, opening, manifest, pages)
    return project


def uncached(project, *command, says):
    shutil.rmtree(project / ".cache", ignore_errors=True)
    return measure(project, *RULEPRESS, *command, says=says, preexec_fn=on_one_core)


def run(folder):
    sentences, keep = book(folder / "sentences", MOVE, sentence, 1000), book(folder / "keep", KEEP)
    plain = book(folder / "plain", "Beasts.", beast, 300)
    figures = book(folder / "figures", "Beasts.", beast, 300, FIGURES)
    sybil, ours, without, with_figures, checked, counted = best(
        {
            "Sybil with pytest, 1,000 doctests": check_doctests(folder, 1000),
            "check, 1,000 sentences": partial(uncached, sentences, "check", says="1,000 passed"),
            "check, 300 stat blocks": partial(uncached, plain, "check", says="0 errors"),
            "check, with their 3,000 figures": partial(uncached, figures, "check", says="3,000 figures"),
            "check, 10d10!kh3": partial(uncached, keep, "check", says="1 passed"),
            "odds, 10d10!kh3": partial(uncached, keep, "odds", "tiny", "keep", says="%"),
        }
    )
    print(f"\nThe sentences take {ours.cpu_seconds / sybil.cpu_seconds:.2f} of Sybil's CPU")
    print(f"The figures add {with_figures.cpu_seconds / without.cpu_seconds - 1:.0%}")
    print(f"The odds take {counted.cpu_seconds - checked.cpu_seconds:+.2f} s beside `check`")
