"""`diff` and `run --times`, each against a `check` of the bundled book."""

import re
from functools import partial

from support import ROOT, copy_book, edit

from .measuring import RULEPRESS, best, measure

# For each engine, a change of code that changes no outcome.
REFACTORINGS = {
    "supersix": (
        "exchange.py",
        "min(sum(blows.values()), left_before)",
        "min(left_before, sum(blows.values()))",
    ),
    "superclique": ("clash.py", "min(blow, target.toughness_left)", "min(target.toughness_left, blow)"),
}


def revision(folder, name):
    """A copy of the book with no odds tables, whose time is not the comparison's."""
    (book := folder / name).mkdir()
    copy_book(book)
    for file in book.glob("rules/*/*/*.md"):
        text = re.sub(r"\{\{ odds\(.*?\) \}\}", "x", file.read_text(encoding="utf-8"))
        file.write_text(text, encoding="utf-8")
    for file in book.glob("rules/*/game.yml"):
        text = re.sub(r"(?m)^odds:\n(?: .*\n)*", "", file.read_text(encoding="utf-8"))
        file.write_text(text, encoding="utf-8")
    return book


def run(folder):
    old, reworded = revision(folder, "old"), copy_book(folder)
    edit(reworded / "rules/supersix/en/actions.md", "Roll one six-sided die", "Throw one six-sided die")
    jobs = {
        "check": lambda: measure(ROOT, *RULEPRESS, "check"),
        "diff, after a change of words": lambda: measure(
            reworded, *RULEPRESS, "diff", str(ROOT), says="1 change"
        ),
    }
    for game, (file, before, after) in REFACTORINGS.items():
        edit((book := revision(folder, game)) / "rules" / game / file, before, after)
        jobs[f"diff, after a change to {game}"] = partial(
            measure, book, *RULEPRESS, "diff", str(old), says="No change"
        )

    page = (ROOT / "rules/superclique/en/game-master.md").read_text(encoding="utf-8")
    (fight := folder / "fight.yml").write_text(
        re.search(r"id: the-launderette\n(.*?)```", page, re.DOTALL)[1], "utf-8"
    )
    for times in (100, 1000):
        options = "--to-the-end", "--times", str(times), "--seed", "1"
        jobs[f"run --times {times}, the last fight"] = partial(
            measure, ROOT, *RULEPRESS, "run", "superclique", str(fight), *options
        )

    checking, *costs = best(jobs, runs=2)
    print()
    for name, cost in zip(list(jobs)[1:], costs, strict=True):
        print(f"{name:44}{cost.cpu_seconds / checking.cpu_seconds:8.1f} times the CPU of check")
