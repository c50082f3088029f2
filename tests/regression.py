"""Regression cases, kept as data files, and the small game that they play.

A case is a title, an input and what `rulepress check` must say of it, with a line of `.` after each.
In the input, `→` is a tab and `⍽` a no-break space. Each expected line is `PLACE: fragment … fragment`,
and there must be one for each problem, in order; a file that is read as usual expects none.
"""

import re
import shutil
from pathlib import Path

import pytest
from markdown_it.utils import read_fixture_file
from PIL import Image

from support import check

KITES = Path(__file__).parent / "load" / "project"
GAME = "rules/kites"
TOSS = "```example\n{id: mine, play: toss, dice: [1, 2], expect: {height: 3}}\n```\n"


def cases(beside, name):
    """Parametrises a test with the `text` and `expected` of each case in cases/NAME.txt."""
    found = read_fixture_file(Path(beside).parent / "cases" / f"{name}.txt")
    return pytest.mark.parametrize(
        ("text", "expected"),
        [
            pytest.param(text.translate(str.maketrans("→⍽", "\t\u00a0")), expected.splitlines(), id=title)
            for _, title, text, expected in found
        ],
    )


def copy_kites(folder):
    return Path(shutil.copytree(KITES, folder / "project", ignore=shutil.ignore_patterns("__pycache__")))


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(text if isinstance(text, bytes) else text.encode())
    return file


def change(project, text, game=GAME):
    """Under `=== FILE`, a whole file of the game. Under `=== FILE: LINE`, what replaces that line."""
    for name, line, body in re.findall(r"^=== ([^:\n]+)(?:: (.*))?\n((?:(?!=== ).*\n)*)", text, re.MULTILINE):
        file = project / game / name
        if line:
            old = file.read_text(encoding="utf-8")
            body, count = re.subn(rf"(?m)^ *{re.escape(line)}\n", lambda _, new=body: new, old, count=1)
            assert count, f"{name} has no line `{line}`"
        write(file, body)


def said(report, *, files=False):
    """Each problem as `LINE: message`, or `FILE:LINE: message` from the game's folder."""
    return [
        (f"{problem['file'].removeprefix(f'{GAME}/')}:" if files else "")
        + f"{problem['line']}: {'warning: ' if problem['severity'] == 'warning' else ''}{problem['message']}"
        for problem in report["problems"]
    ]


def said_of_page(folder, text):
    return said(check(KITES, write(folder / "post.md", text), "--game", "kites"))


def said_of_example(folder, text):
    """Its lines count from the first inside the fence."""
    report = check(KITES, write(folder / "post.md", f"```example\n{text}```\n"), "--game", "kites")
    assert (report["examples"], report["passed"]) == (1, 0 if report["problems"] else 1)
    return said({"problems": [problem | {"line": problem["line"] - 1} for problem in report["problems"]]})


def said_of_project(folder, changes):
    project = copy_kites(folder)
    change(project, changes)
    return said(check(project), files=True)


def assert_says(messages, expected):
    assert len(messages) == len(expected), "\n".join(messages)
    for message, wanted in zip(messages, expected, strict=True):
        place, fragments = wanted.split(": ", 1)
        pattern = ".*".join(map(re.escape, [f"{place}: ", *fragments.split(" … ")]))
        assert re.match(pattern, message, re.DOTALL), message
        assert ("warning: " in message) == ("warning" in wanted), message


def picture(file):
    """Write a small picture, of the kind that the file's suffix names."""
    file.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (9, 9), "teal").save(file)
    return file
