"""The reference cases, and the book as the engines' test suite."""

import json
import subprocess
import sys

import pytest

from rulepress.check.checker import check_project
from rulepress.play.values import plain
from support import GAMES, ROOT, check, run

CASES = ROOT / "tests" / "cases"


@pytest.mark.parametrize(("game", "count"), [("supersix", 16), ("superclique", 10)])
def test_the_reference_cases_pass(tmp_path, game, count):
    assert check(tmp_path, CASES / f"{game}.md") == {"examples": count, "passed": count, "problems": []}


def test_the_book_passes_strictly():
    result = run(ROOT, "check", "--strict")
    assert result.exit_code == 0, result.output


@pytest.mark.slow
def test_the_examples_alone_reach_every_branch_of_the_rules(tmp_path):
    """Other tests have what a book cannot show: a `Mistake`, the next turns, a random hero."""
    settings = tmp_path / "coverage.ini"
    settings.write_text(
        f"[run]\nbranch = true\ndata_file = {tmp_path / 'data'}\nsource = rules\n"
        "omit = */odds.py,*/turns.py,*/newcomers.py,*/advice.py\n"
        "[report]\nexclude_also = raise Mistake\nfail_under = 100\nshow_missing = true\nprecision = 2\n"
    )
    for arguments in (
        ["run", f"--rcfile={settings}", "-m", "rulepress", "check"],
        ["report", f"--rcfile={settings}"],
    ):
        result = subprocess.run(
            [sys.executable, "-m", "coverage", *arguments], cwd=ROOT, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stdout
    assert all(game in result.stdout for game in GAMES)


@pytest.mark.parametrize(
    "house_rule", ["surplus=per-die", "effect_two=one-die", "initiative=highest-only", "toughness=4"]
)
def test_a_house_rule_lists_just_the_examples_that_it_changes(house_rule):
    def outcomes(checked):
        return {e.place: (plain(played.outcome), played.finished) for e, played in checked.replays.items()}

    standard, changed = outcomes(check_project(ROOT)), check_project(ROOT, [house_rule])
    differing = {place for place, outcome in outcomes(changed).items() if outcome != standard[place]}
    assert differing
    assert {example.place for example, played in changed.replays.items() if not played.passed} == differing


def odds(*arguments):
    return json.loads(run(ROOT, "odds", *arguments, "--format", "json").stdout)


SIZES = {"action": 20, "exchange": 32, "power": 40, "duel": 32, "effect": 24, "damage": 36}


@pytest.mark.parametrize(("table", "wanted"), json.loads((CASES / "odds.json").read_text()).items())
def test_the_reference_odds(table, wanted):
    rows = odds(*table.split())
    assert len(rows) == SIZES[table.split()[1]]
    for row in wanted:
        assert pytest.approx(row, abs=1e-9) in rows


@pytest.mark.parametrize(
    ("reading", "means"), [("per-action", [1.58, 1.97, 2.01]), ("per-die", [3.58, 2.90, 2.01])]
)
def test_the_odds_follow_the_settings(reading, means):
    rows = odds("supersix", "exchange", "--set", f"surplus={reading}")
    four_dice = [row["mean_ticks"] for row in rows if row["attacker"] == 4 and row["posture"] == "defend"]
    assert four_dice[:3] == pytest.approx(means, abs=0.005)


def test_check_computes_no_odds(book):
    for game in GAMES:
        (book / "rules" / game / "odds.py").write_text("raise SystemExit('odds were wanted')")
    assert check(book)["problems"] == []
