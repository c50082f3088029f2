"""A book of prose, to a site and one A4 PDF: against Material for MkDocs with mkdocs-to-pdf."""

import os
import shutil
import subprocess
import sys
from functools import partial
from random import Random

from support import append

from .books import cold
from .measuring import RULEPRESS, best, measure

WORDS, CHAPTERS = 22_000, 11
RIVAL = (
    "mkdocs-to-pdf",
    "beautifulsoup4",
    "soupsieve",
    "libsass",
    "python-barcode",
    "qrcode",
)  # we have the rest
RIVAL_CONFIG = """\
site_name: Prose
theme: {name: material, font: false}
plugins: [search, to-pdf]
"""
VOCABULARY = """
the the the a a of of to to and and you your in is it if on or with when they each may one not for that
roll dice player character warden damage armour weapon spell torch dungeon creature treasure danger
wilderness equipment opponent advantage consequence exploration reputation settlement companion
takes makes loses chooses describes decides recovers carries quickly carefully otherwise
""".split()  # noqa: SIM905


def chapter(number, dice):
    """Sections of paragraphs, each with a list or a small table, until it has its share of the words."""

    def words(least, most):
        return " ".join(dice.choices(VOCABULARY, k=dice.randint(least, most))).capitalize()

    def paragraph():
        return " ".join(
            [*(f"{words(8, 22)}." for _ in range(dice.randint(2, 5))), f"**{words(1, 3)}** wins."]
        )

    blocks = [f"# Chapter {number}"]
    while sum(word[0].isalpha() for word in " ".join(blocks).replace("*", "").split()) < WORDS / CHAPTERS:
        items = "\n".join(f"- {words(5, 14)}" for _ in range(4))
        rows = "\n".join(f"| {row} | {words(1, 2)} | {words(4, 9)} |" for row in range(1, 7))
        table = f"| Roll | Name | Effect |\n| --- | --- | --- |\n{rows}"
        blocks += [
            f"## {words(2, 4)}",
            paragraph(),
            paragraph(),
            dice.choice([items, items, table, paragraph()]),
        ]
    return "\n\n".join(blocks) + "\n"


def rival_build(folder, environment):
    shutil.rmtree(folder / "site", ignore_errors=True)
    cost = measure(folder, sys.executable, "-m", "mkdocs", "build", env=environment)
    assert list(folder.glob("site/**/*.pdf")), "mkdocs-to-pdf wrote no PDF"
    return cost


def run(folder):
    rival, installed, dice = folder / "rival", folder / "installed", Random(1)
    (rival / "docs").mkdir(parents=True)
    for number in range(1, CHAPTERS + 1):
        name = "index" if number == 1 else f"chapter-{number:02}"
        (rival / f"docs/{name}.md").write_text(chapter(number, dice), encoding="utf-8")
    (rival / "mkdocs.yml").write_text(RIVAL_CONFIG, encoding="utf-8")
    pip = sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"
    subprocess.run([*pip, "--target", installed, *RIVAL], check=True)
    measure(folder, *RULEPRESS, "new", "ours", "--pages", rival / "docs")
    append(next(folder.glob("ours/rules/*/game.yml")), "print: {documents: [rulebook], papers: [a4]}")

    theirs, ours = best(
        {
            "Material with mkdocs-to-pdf": partial(
                rival_build, rival, os.environ | {"PYTHONPATH": str(installed)}
            ),
            f"{WORDS:,} words of prose, cold": partial(cold, folder / "ours"),
        },
        runs=3,
    )
    print(f"\nThe book of prose takes {ours.cpu_seconds / theirs.cpu_seconds:.2f} of their CPU (at most 0.8)")
