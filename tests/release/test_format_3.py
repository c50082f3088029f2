"""What was written for the release at cdef1b8 keeps working. Nobody edits `third/`."""

import json
import shutil
from pathlib import Path

import pytest

from release.released import assert_its_games_build, holds
from support import check, edit, run

RELEASE = "cdef1b8"
THIRD = Path(__file__).parent / "third"


@pytest.fixture
def frozen(tmp_path):
    return Path(shutil.copytree(THIRD, tmp_path / "frozen"))


def test_it_checks_with_no_warning(frozen):
    assert holds(check(frozen), {"examples": 5, "passed": 5, "problems": []})


def test_its_stamps_still_notice_a_change_of_words(frozen):
    edit(frozen / "rules/stage/en/index.md", "Tune up", "Warm up")
    [problem] = check(frozen)["problems"]
    assert holds(problem, {"severity": "warning", "file": "rules/stage/fr/index.md", "code": "translation"})
    assert "in the section “Squares”;" in problem["message"]


def test_the_json_of_run_times(frozen):
    """These seeds roll 4 or more nine times in twenty."""
    result = run(
        frozen, "run", "stage", "outside/show.yml", "--times", "20", "--seed", "1", "--format", "json"
    )
    shares = {"times": 20, "refused": {}, "rounds": {"0": 1}, "outcomes": {"coins": {"0": 0.55, "2": 0.45}}}
    assert holds(json.loads(result.stdout), shares)


def test_the_json_of_diff(frozen):
    edit(frozen / "rules/stage/game.yml", "target: 4", "target: 6")
    edit(frozen / "rules/stage/en/index.md", "Play to", "Sing to")
    for file in ("characters/pia.yml", "tables/squares.yml"):
        edit(frozen / "rules/stage" / file, "Sailors", "Pirates")
    result = run(frozen, "diff", THIRD, "--lang", "en", "--format", "json")

    def change(kind, name, old, new):
        return {"game": "stage", "kind": kind, "id": name, "change": "changed", "old": old, "new": new}

    def rule(target):
        text = f"On {target} or more, everyone in the audience gives a coin."
        return {"title": "Put on a show", "text": [text]}

    def page(verb):
        opening = ["Stage", f"{verb} to the crowd, at a fair. Bow first.", "Pia earns three coins."]
        rest = ["Squares", "d6 · Weather", "1-4 · Fine", "5-6", "Tune up", "Pass the hat", "Backstage"]
        return {"title": "Stage", "text": [*opening, *rest, "A box may have any name.", "A big one."]}

    def rows(crowd):
        return {"en": [f"Harbour · {crowd}", "Market · Farmers"]}

    assert holds(
        json.loads(result.stdout)["changes"],
        [
            change("rule", "show", rule(4), rule(6)) | {"lang": "en"},
            change("page", "index.md", page("Play"), page("Sing")) | {"lang": "en"},
            change("setting", "target", 4, 6),
            change("table", "squares", rows("Sailors"), rows("Pirates")),
            change("character", "pia", {"en": {"audience": "Sailors"}}, {"en": {"audience": "Pirates"}}),
            change("example", "odds", {"outcome": {"coins": "3"}}, {"outcome": {"coins": "0"}}),
            change("play", "show", {"outcome": {}}, {"outcome": {"coins": "0"}, "scenes": 1000}),
        ],
    )


def test_a_game_keeps_what_it_calls_audience(frozen):
    assert run(frozen, "build", "--no-pdf").exit_code == 0
    page, gallery = (
        (frozen / f"site/stage/{name}index.html").read_text(encoding="utf-8") for name in ("", "gallery/")
    )
    assert all(
        text in page for text in ("Farmers", "?audience=all", "A box may have any name", "example-odds")
    )
    assert "Sailors" in gallery


def test_the_released_games_still_build(tmp_path):
    assert_its_games_build(RELEASE, tmp_path, examples=108)
