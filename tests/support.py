"""What the tests share: the command run in-process, and copies of the book to tamper with."""

import json
import shutil
from contextlib import chdir
from pathlib import Path

from click.testing import CliRunner

from rulepress.cli import rulepress

ROOT = Path(__file__).parents[1]
GAMES = ("supersix", "superclique")


def run(folder, *arguments):
    """`rulepress ARGUMENTS`, run in `folder`. A traceback fails the test."""
    with chdir(folder):
        return CliRunner().invoke(rulepress, [str(word) for word in arguments], catch_exceptions=False)


def check(folder, *arguments):
    """The JSON report of `rulepress check`."""
    return json.loads(run(folder, "check", *arguments, "--format", "json").stdout)


def copy_book(folder):
    for name in ("rules", "docs"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "mkdocs.yml", folder)
    return folder


def edit(file, old, new):
    """Replace the first `old` in a file, and give its line."""
    text = file.read_text(encoding="utf-8")
    line = text.count("\n", 0, text.index(old)) + 1
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
    return line
