"""What was written for the release at 02be34b keeps working. Nobody edits `second/`."""

import json
import shutil
from pathlib import Path

import pytest

from release.released import assert_its_games_build, holds
from support import ROOT, check, run

RELEASE = "02be34b"
SECOND = Path(__file__).parent / "second"


@pytest.fixture
def frozen(tmp_path):
    return Path(shutil.copytree(SECOND, tmp_path / "frozen"))


def test_it_checks_with_no_warning(frozen):
    assert check(frozen) == {"examples": 4, "passed": 4, "problems": []}


def test_a_problem_keeps_its_code(frozen):
    [problem] = check(frozen, "outside/report.md", "--set", "sun=harsh")["problems"][:1]
    assert holds(problem, {"severity": "error", "file": "outside/report.md", "code": "disagreement"})


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("check --strict", 0),
        ("check --strict outside/report.md outside/zara.yml", 0),
        ("check --strict stored/caravan-adventure.md stored/caravan-character.yml", 0),
        ("check --set sun=harsh", 1),
        ("run caravan outside/on.yml --to-the-end --lang fr --format example", 0),
        ("run almanac outside/on.yml", 1),
        ("odds caravan draw", 0),
        ("print caravan poster", 2),
        ("new brought --pages rules/almanac/en/lands", 0),
    ],
)
def test_exit_status(frozen, command, status):
    result = run(frozen, *command.split())
    assert result.exit_code == status, result.output


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        # Zara rolls 4, and 2 more for one of her two mouthfuls. Noor drank her last in the scene before.
        (
            "run caravan outside/on.yml",
            {"miles": {"noor": 0, "zara": 6}, "water": {"noor": 0, "zara": 1}, "load": 1.75},
        ),
        # Random(1) then chooses 2 and 1. Zara does not drink again, and Noor goes on sitting out.
        (
            "run caravan outside/on.yml --to-the-end --seed 1",
            {"miles": {"noor": 0, "zara": 9}, "water": {"noor": 0, "zara": 1}},
        ),
        ("odds caravan draw", [{"deck": "omens", "top": 1 / 3}]),
    ],
)
def test_json(frozen, command, printed):
    assert holds(json.loads(run(frozen, *command.split(), "--format", "json").stdout), printed)


def test_the_schema_keeps_its_keys(frozen):
    fields = {
        "beast": {"enum": ["d4", "d8"]},
        "water": {"type": "integer", "minimum": 0, "maximum": 8},
        "load": {"type": "number"},
        "game": {"const": "caravan"},
    }
    assert holds(json.loads(run(frozen, "schema", "caravan", "character").stdout), {"properties": fields})


@pytest.mark.parametrize("game", ["supersix", "superclique"])
def test_what_players_saved_passes_under_the_games_of_today(game):
    report = check(ROOT, SECOND / f"stored/{game}-adventure.md", SECOND / f"stored/{game}-character.yml")
    assert report["problems"] == []
    assert report["passed"] > 1


@pytest.mark.slow
def test_output_paths(frozen):
    assert run(frozen, "build").exit_code == 0
    pages = ["", "almanac/", "caravan/"]
    pages += [f"almanac/{name}/" for name in ("lands/Dunes", "lands/oasis", "notes", "downloads")]
    pages += [f"caravan/{name}/" for name in ("builder", "table", "quick-reference", "gallery", "downloads")]
    documents = ("reference", "cards", "booklet", "sheet", "sheet-noor")
    in_each_language = [f"{page}index.html" for page in pages] + ["manifest.webmanifest"]
    in_each_language += [f"caravan/pdf/{name}-letter.pdf" for name in documents]
    paths = [*in_each_language, *(f"fr/{path}" for path in in_each_language), "service-worker.js"]
    paths += ["almanac/pdf/rulebook-a5.pdf", "almanac/images/map.svg", "caravan/characters/noor.svg"]
    assert [path for path in paths if not (frozen / "site" / path).is_file()] == []

    dunes, almanac = (
        (frozen / f"site/almanac/{page}index.html").read_text(encoding="utf-8")
        for page in ("lands/Dunes/", "")
    )
    assert 'id="crossing"' in dunes
    assert all(text in almanac for text in ("status: shown as it is", "50%%", "r ^2"))
    assert run(frozen, "print", "caravan", "handout", "outside/report.md", "-o", "a.pdf").exit_code == 0


@pytest.mark.slow
def test_the_released_games_still_build(tmp_path):
    assert_its_games_build(RELEASE, tmp_path, examples=97)
