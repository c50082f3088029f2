"""What the tests share: the command run in-process, and copies of the book to tamper with."""

import json
import shutil
import subprocess
import sys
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


def append(file, text):
    """Add to a file, and give the line at which the new text starts."""
    before = file.read_text(encoding="utf-8") + "\n"
    file.write_text(f"{before}{text}\n", encoding="utf-8")
    return before.count("\n") + 1


def build(project, *arguments):
    """Build the site without PDFs, and give the command's result."""
    result = run(project, "build", "--no-pdf", *arguments)
    assert result.exit_code == 0, result.output
    return result


def mkdocs(folder, *arguments):
    command = [sys.executable, "-m", "mkdocs", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def contents(folder):
    """The bytes of every file under it, by path."""
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def write_game(project, page, manifest="", files=None, languages="en"):
    """A project with the game `tiny`, which has no engine. The lines of `page` start at line 3."""
    game = project / "rules" / "tiny"
    written = {
        "game.yml": f"title: Tiny\nlanguages: [{languages}]\n{manifest}",
        "en/index.md": f"# Tiny\n\n{page}\n",
    }
    written |= {
        "../../mkdocs.yml": "site_name: Tiny\ntheme: material\nplugins: [rulepress]\n",
        "../../docs/index.md": "# Home\n",
    }
    for name, text in (written | (files or {})).items():
        (game / name).parent.mkdir(parents=True, exist_ok=True)
        (game / name).write_text(text, encoding="utf-8")
    return game
