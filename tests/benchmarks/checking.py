"""`check` against Sybil, the odds, and how soon a limit is refused."""

import os
import resource
import shutil
import sys
from functools import partial
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from support import copy_book

from .measuring import RULEPRESS, Cost, best, measure

FILES = 50
MEMORY_CAP = 2 * 2**30
ODDS = {"supersix": ("action", "exchange", "power", "duel"), "superclique": ("effect", "damage")}

CONFLICT = """\
## Conflict {number}

Ann presses Bob, who stands his ground.

```example
id: conflict-{number}
play: conflict
nature: social
cast:
  ann: {{name: Ann {number}, coeur: 2}}
  bob: {{role: minor, coeur: 1}}
rounds:
  - ann: {{attack: bob, dice: [{first}, {second}]}}
    bob: {{defend: true, dice: [{answer}]}}
expect:
  rounds.1.ann.kept: {kept}
  rounds.1.ann.surplus: 1
```

"""
DOCTEST = """\
## Sum {number}

Ann presses Bob, who stands his ground.

>>> {first} + {second}
{total}

"""
SYBIL = """\
from sybil import Sybil
from sybil.parsers.doctest import DocTestParser

pytest_collect_file = Sybil(parsers=[DocTestParser()], patterns=["*.md"]).pytest()
"""
_ANCHORS = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12))
PAST_A_LIMIT = {
    "a page of 17 MB": lambda: "A word. " * 2_200_000,
    "quotes 5,000 deep": lambda: "> " * 5000 + "A word.",
    "YAML 5,000 deep": lambda: example("cast: " + "[" * 5000 + "]" * 5000),
    "aliases that expand to 10^11 nodes": lambda: example("a0: &a0 x\n" + _ANCHORS),
    "a cast of 10,000": lambda: example("cast:\n" + "".join(f"  c{n}: {{}}\n" for n in range(10_000))),
    "300,000 rounds": lambda: example("rounds:\n" + "  - ann: {attack: bob, dice: [1, 2]}\n" * 300_000),
}


def example(lines):
    return f"```example\nplay: conflict\n{lines}\n```\n"


def on_one_core():
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])


def with_memory_cap():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def write_pages(folder, template, count):
    folder.mkdir()
    random = Random(0)
    for page in range(FILES):
        text = "# A page\n\n"
        for number in range(page, count, FILES):
            first, second, answer = (random.randint(1, 6) for _ in range(3))
            dice = {"first": first, "second": second, "answer": answer}
            kept = int(max(first, second) > answer)
            text += template.format(number=number, kept=kept, total=first + second, **dice)
        (folder / f"page-{page}.md").write_text(text, encoding="utf-8")
    return folder


def check_conflicts(folder, count):
    pages = write_pages(Path(mkdtemp(dir=folder)) / "conflicts", CONFLICT, count)
    command = *RULEPRESS, "check", ".", "--game", "supersix"
    return lambda: measure(pages, *command, says=f"{count:,} passed", preexec_fn=on_one_core)


def check_doctests(folder, count):
    pages = write_pages(folder / "doctests", DOCTEST, count)
    (pages / "conftest.py").write_text(SYBIL, encoding="utf-8")
    # Without the plugins that happen to be installed, which would slow pytest and flatter us.
    pytest = sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload", "-p", "no:cacheprovider"
    return lambda: measure(pages, *pytest, says=f"{count} passed", preexec_fn=on_one_core)


def all_odds(book):
    shutil.rmtree(book / ".cache", ignore_errors=True)
    costs = [measure(book, *RULEPRESS, "odds", game, table) for game in ODDS for table in ODDS[game]]
    seconds, cpu_seconds, megabytes = zip(*costs, strict=True)
    return Cost(sum(seconds), sum(cpu_seconds), max(megabytes))


def refuse(folder, page):
    (folder / "page.md").write_text(page(), encoding="utf-8")
    command = *RULEPRESS, "check", "page.md", "--game", "supersix", "--format", "json"
    return measure(folder, *command, says='"code": "limit"', status=1, preexec_fn=with_memory_cap)


def run(folder):
    book = copy_book(folder / "book")
    sybil, thousand, ten_thousand, _ = best(
        {
            "Sybil with pytest, 1,000 doctests": check_doctests(folder, 1000),
            "rulepress check, 1,000 conflicts": check_conflicts(folder, 1000),
            "rulepress check, 10,000 conflicts": check_conflicts(folder, 10_000),
            "rulepress check, the bundled book": lambda: measure(book, *RULEPRESS, "check"),
        }
    )
    print(f"\n1,000 conflicts take {thousand.seconds / sybil.seconds:.2f} of Sybil's time")
    print(f"10,000 take {ten_thousand.seconds / thousand.seconds:.1f} times as long as 1,000\n")
    best({"rulepress odds, all six tables, uncached": lambda: all_odds(book)}, runs=2)
    best({f"refusing {name}": partial(refuse, folder, page) for name, page in PAST_A_LIMIT.items()}, runs=1)
