"""What was written for the release at 71b79d8 keeps working. Nobody edits `project/`."""

import json
import shutil
from pathlib import Path

import pytest

from release.released import assert_its_games_build, holds
from support import check, run

RELEASE = "71b79d8"


@pytest.fixture
def frozen(tmp_path):
    return Path(shutil.copytree(Path(__file__).parent / "project", tmp_path / "frozen"))


def test_it_checks_with_no_warning(frozen):
    assert check(frozen) == {"examples": 4, "passed": 4, "problems": []}


def test_a_problem_keeps_its_fields(frozen):
    report = check(frozen, "outside/wrong.md")
    [problem] = report["problems"]
    assert (report["examples"], report["passed"]) == (1, 0)
    assert problem.items() >= {"severity": "error", "file": "outside/wrong.md", "line": 8}.items()
    assert "the book says 2, the engine says -2" in problem["message"]
    annotations = run(frozen, "check", "outside/wrong.md", "--format", "github").stdout
    assert annotations.startswith("::error file=outside/wrong.md,line=8::")


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("check --strict", 0),
        ("check outside/bo.yml", 0),
        ("check outside/wrong.md --game ferry", 1),
        ("check --set current=fast", 1),
        ("check --set tide=high", 2),
        ("run ferry outside/unrolled.yml --seed 1 --lang fr", 0),
        ("run ferry outside/scenario.yml --format example", 0),
        ("run ferry outside/refused.yml", 1),
        ("run barge outside/scenario.yml", 2),
        ("odds ferry stroke --set current=fast", 0),
        ("odds ferry tide", 2),
        ("new copy --from ferry", 0),
        ("new rules", 2),
    ],
)
def test_exit_status(frozen, command, status):
    result = run(frozen, *command.split())
    assert result.exit_code == status, result.output


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        # 2 + 3, less 2 for rough water.
        (
            "run ferry outside/scenario.yml",
            {"gone": {"tom": 3}, "across": [], "after": "noon", "anyone": False},
        ),
        # Random(1) chooses the faces 2, 5 and 2, then 3, 1 and 8: 7, then 7 + 4 - 2.
        (
            "run ferry outside/unrolled.yml --seed 1",
            {"gone": {"tom": 9}, "across": ["tom"], "after": "noon", "anyone": True},
        ),
        ("run ferry outside/refused.yml", {"refused": "fare"}),
        ("odds ferry", [{"table": "stroke", "title": "One stroke"}]),
        (
            "odds ferry stroke",
            [{"arms": 1, "six": 1 / 6, "mean": 3.5}, {"arms": 2, "six": 11 / 36, "mean": 7}],
        ),
    ],
)
def test_json(frozen, command, printed):
    assert holds(json.loads(run(frozen, *command.split(), "--format", "json").stdout), printed)


def test_the_schemas_keep_their_keys(frozen):
    character, example = (
        json.loads(run(frozen, "schema", "ferry", of).stdout) for of in ("character", "example")
    )
    assert character["properties"]["arms"] == {"type": "integer", "minimum": 1, "maximum": 3}
    assert character["properties"]["from"] == {"enum": ["east", "west"]}
    assert example["properties"]["play"] == {"enum": ["cross", "portent"]}


@pytest.mark.slow
def test_output_paths(frozen):
    assert run(frozen, "build").exit_code == 0
    pages = ["", "about/", "ferry/"]
    pages += [f"ferry/{name}/" for name in ("more", "table", "quick-reference", "gallery", "downloads")]
    documents = ("reference", "cards", "rulebook", "sheet", "sheet-ines")
    paths = [f"{page}index.html" for page in pages]
    paths += [f"ferry/pdf/{name}-{paper}.pdf" for name in documents for paper in ("a4", "letter")]
    site = frozen / "site"
    assert [path for path in paths for root in (site, site / "fr") if not (root / path).is_file()] == []
    assert (site / "ferry/river.svg").is_file()
    assert "A page may be called" in (site / "ferry/table/index.html").read_text(encoding="utf-8")
    assert 'id="rule-row"' in (site / "ferry/quick-reference/index.html").read_text(encoding="utf-8")

    assert run(frozen, "sheet", "ferry", "outside/bo.yml", "--paper", "letter", "--flat").exit_code == 0
    assert (frozen / "ferry-bo.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.slow
def test_the_released_games_still_build(tmp_path):
    assert_its_games_build(RELEASE, tmp_path, examples=83)
