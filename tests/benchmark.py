"""Whole-process timings, and their ratios, in one run: `python tests/benchmark.py`."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

from support import copy_book

RUNS = 5
FILES = 50
RULEPRESS = (sys.executable, "-m", "rulepress")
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


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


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


def measure(folder, *command, says=""):
    """The cost of one process, which must succeed and print `says`."""
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        printed = output.read()
    if process.returncode or says not in printed:
        sys.exit(f"{' '.join(command)} failed:\n{printed[-2000:]}")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, peak)


def best(jobs, runs=RUNS):
    """The jobs take turns, so that a busy moment on the machine slows them all alike."""
    rounds = [[job() for job in jobs.values()] for _ in range(runs)]
    costs = [min(costs) for costs in zip(*rounds, strict=True)]
    for name, cost in zip(jobs, costs, strict=True):
        print(f"{name:44}{cost.seconds:8.2f}{cost.cpu_seconds:8.2f}{cost.megabytes:9.0f}", flush=True)
    return costs


def check_conflicts(folder, count):
    pages = write_pages(folder / f"conflicts-{count}", CONFLICT, count)
    return lambda: measure(pages, *RULEPRESS, "check", ".", "--game", "supersix", says=f"{count:,} passed")


def check_doctests(folder, count):
    pages = write_pages(folder / "doctests", DOCTEST, count)
    (pages / "conftest.py").write_text(SYBIL, encoding="utf-8")
    # Without the plugins that happen to be installed, which would slow pytest and flatter us.
    pytest = sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload", "-p", "no:cacheprovider"
    return lambda: measure(pages, *pytest, says=f"{count} passed")


def all_odds(book):
    shutil.rmtree(book / ".cache", ignore_errors=True)
    costs = [measure(book, *RULEPRESS, "odds", game, table) for game in ODDS for table in ODDS[game]]
    seconds, cpu_seconds, megabytes = zip(*costs, strict=True)
    return Cost(sum(seconds), sum(cpu_seconds), max(megabytes))


def cold_build(book):
    for made in (".cache", "site"):
        shutil.rmtree(book / made, ignore_errors=True)
    return measure(book, *RULEPRESS, "build")


def cache_bytecode(folder):
    """As an installed package has it, for both sides. The first run of each fills the cache."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")


def main(folder):
    cache_bytecode(folder)
    book = copy_book(folder / "book")
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores\n")
    print(f"{'Best run':44}{'wall s':>8}{'CPU s':>8}{'peak MB':>9}")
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
    best(
        {
            "rulepress build, cold": lambda: cold_build(book),
            "rulepress build, unchanged": lambda: measure(book, *RULEPRESS, "build"),
        },
        runs=2,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
