"""A book of prose: to a site and one A4 PDF against Material with mkdocs-to-pdf, and as an EPUB."""

import os
import shutil
import subprocess
import sys
from functools import partial
from random import Random

from support import append, copy_book

from .books import cold, printed
from .made_up import chapter
from .measuring import RULEPRESS, best, measure

WORDS, CHAPTERS = 22_000, 22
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
markdown_extensions: [admonition, footnotes]
"""


def rival_build(folder, environment):
    shutil.rmtree(folder / "site", ignore_errors=True)
    cost = measure(folder, sys.executable, "-m", "mkdocs", "build", env=environment)
    assert list(folder.glob("site/**/*.pdf")), "mkdocs-to-pdf wrote no PDF"
    return cost


def run(folder):
    rival, installed, dice = folder / "rival", folder / "installed", Random(1)
    (rival / "docs").mkdir(parents=True)
    names = ["index.md", *(f"chapter-{number:02}.md" for number in range(2, CHAPTERS + 1))]
    for name in names:
        (rival / "docs" / name).write_text(chapter(dice, WORDS // CHAPTERS, names), encoding="utf-8")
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

    books = {"the book of prose": next(folder.glob("ours/rules/*/game.yml")).parent}
    books["SuperSix"] = copy_book(folder / "bundled") / "rules/supersix"
    for title, game in books.items():
        print()
        jobs = {f"{title}, `print {name}`": partial(printed, game, name) for name in ("rulebook", "epub")}
        rulebook, epub = best(jobs, runs=2)
        print(f"Its EPUB takes {epub.cpu_seconds / rulebook.cpu_seconds:.2f} of the CPU (at most 0.25)")
