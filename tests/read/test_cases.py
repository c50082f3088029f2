"""Files as people really write them."""

import json

from regression import (
    KITES,
    TOSS,
    assert_says,
    cases,
    said,
    said_of_example,
    said_of_page,
    said_of_project,
    write,
)
from rulepress.check.values import plain
from rulepress.read.problems import Problems
from rulepress.read.project import Project
from rulepress.read.yaml import read_yaml
from support import check


@cases(__file__, "fences")
def test_fence(tmp_path, text, expected):
    report = check(KITES, write(tmp_path / "post.md", text), "--game", "kites")
    assert_says(said(report), expected)
    assert expected or report["examples"] == report["passed"] == 1


@cases(__file__, "rules")
def test_rule(tmp_path, text, expected):
    assert_says(said_of_page(tmp_path, f"{text}\n{TOSS}"), expected)


@cases(__file__, "examples")
def test_example(tmp_path, text, expected):
    assert_says(said_of_example(tmp_path, text), expected)


@cases(__file__, "characters")
def test_character(tmp_path, text, expected):
    """A character that is read as usual expects `field = JSON` lines."""
    file = write(tmp_path / "ann.yml", text)
    messages = said(check(KITES, file, "--game", "kites"))
    if expected[0][0].isdigit():
        assert_says(messages, expected)
        return
    assert messages == []
    game = Project(KITES, Problems()).game("kites")
    character = plain(game.read_character(read_yaml(file, Problems()), file.stem), "en")
    for field, value in (line.split(" = ") for line in expected):
        assert character[field] == json.loads(value)


@cases(__file__, "games")
def test_game(tmp_path, text, expected):
    assert_says(said_of_project(tmp_path, text), expected)


@cases(__file__, "engines")
def test_engine(tmp_path, text, expected):
    assert_says(said_of_project(tmp_path, text), expected)
