"""Files as people really write them."""

import json

from regression import (
    KITES,
    assert_says,
    cases,
    said,
    said_of_example,
    said_of_project,
    write,
)
from rulepress.book.project import Project
from rulepress.load.yaml import read_yaml
from rulepress.play.values import plain
from rulepress.problems import Problems
from support import check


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
