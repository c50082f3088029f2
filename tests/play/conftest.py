import json

import pytest

from regression import said, write
from support import check, run

HEADER = """\
from dataclasses import dataclass
from typing import Annotated, Literal
from rulepress.game import *
record = dataclass(frozen=True, kw_only=True)
"""


class Bench:
    """A project with one game, `g`, that a test writes."""

    def __init__(self, root):
        self.root = root

    def game(self, engine, manifest="", words="", **files):
        folder = self.root / "rules/g"
        write(folder / "__init__.py", HEADER + engine)
        write(folder / "game.yml", f"title: G\nlanguages: [en]\n{manifest}")
        write(folder / "en/words.yml", words)
        for name, text in files.items():
            write(folder / name, text)

    def says(self, *examples):
        """The problems of a lone page of examples. The first line of the first is line 2."""
        page = write(self.root / "post.md", "".join(f"```example\n{example}\n```\n" for example in examples))
        return said(check(self.root, page, "--game", "g"))

    def run(self, scenario, *options):
        return run(self.root, "run", "g", write(self.root / "scene.yml", scenario), *options)

    def outcome(self, scenario, *options):
        result = self.run(scenario, "--format", "json", *options)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)
