"""What runs is the project's own engine, as it was last saved."""

import os

import pytest

from regression import GAME, TOSS, assert_says, copy_kites, said, write
from support import check, edit


def test_a_quick_edit_of_the_same_size_is_seen(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    project = copy_kites(tmp_path)
    source = project / GAME / "plays.py"
    saved = source.stat()
    assert check(project)["passed"] == 2
    edit(source, "(sum if", "(min if")
    os.utime(source, ns=(saved.st_atime_ns, saved.st_mtime_ns))
    assert "the book says 9, the engine says 4" in said(check(project))[0]
    assert not list(project.rglob("__pycache__"))


def test_a_broken_engine_recovers_once_mended(tmp_path):
    project = copy_kites(tmp_path)
    line = edit(project / GAME / "plays.py", "class Trick:", "class Trick(Missing):")
    assert_says(said(check(project), files=True), [f"plays.py:{line}: NameError"])
    edit(project / GAME / "plays.py", "(Missing)", "")
    assert said(check(project)) == []


def test_a_game_of_the_project_wins_over_an_installed_one(tmp_path):
    project = copy_kites(tmp_path)
    (project / GAME).rename(project / "rules/supersix")
    assert said(check(project, write(project / "post.md", TOSS), "--game", "SuperSix")) == []
    outside = write(tmp_path / "post.md", TOSS)
    assert "cannot play `toss`" in said(check(tmp_path, outside, "--game", "supersix"))[0]


def test_a_game_with_no_manifest_is_not_passed_over(tmp_path):
    project = copy_kites(tmp_path)
    write(project / "rules/draft/__init__.py", "")
    assert_says(said(check(project), files=True), ["rules/draft/__init__.py:1: has no game.yml"])


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("Hand.of(who, faces)", "Hand(who, faces)", "write Hand.of(who, faces)"),
        ("Hand.of(who, faces)", "Hand.of(scenario.cast[who], faces)", "starts with a cast key"),
        ("oil[who] + 1, oil[who]", "oil[who] + 1, -1", "whole numbers from 0"),
        ('play.number("target")', "next(iter(()))", "StopIteration"),
    ],
)
def test_what_cannot_be_drawn_is_caught_at_the_engine_s_line(starter, old, new, says):
    line = edit(starter / "rules/lantern/engine.py", old, new)
    [problem] = check(starter)["problems"]
    assert f"engine.py:{line}: " in problem["message"]
    assert says in problem["message"]


@pytest.mark.parametrize("name", ["Explorer", "Move", "Delve"])
def test_a_forgotten_dataclass_is_named(starter, name):
    decorated = f"@dataclass(frozen=True, kw_only=True)\nclass {name}"
    line = edit(starter / "rules/lantern/engine.py", decorated, f"class {name}")
    [problem] = check(starter)["problems"]
    assert (problem["file"], problem["line"]) == ("rules/lantern/engine.py", line)
    assert f"`{name}` is not a dataclass" in problem["message"]
