import json

import pytest

from regression import GAME, said, write
from rulepress.load.catalog import Catalog
from rulepress.play.odds import odds_rows
from rulepress.problems import Problems
from support import check, edit, run


def chances(project, *options):
    rows = json.loads(run(project, "odds", "kites", "toss", "--format", "json", *options).stdout)
    return dict(row.values() for row in rows)


def test_with_no_table_they_are_listed(kites):
    assert run(kites, "odds", "kites").stdout.split(maxsplit=1) == ["toss", "Height of a toss\n"]


def test_the_rows_follow_the_settings(kites):
    assert chances(kites) == pytest.approx({n: (6 - abs(n - 7)) / 36 for n in range(2, 13)})
    best = chances(kites, "--set", "score=best-die")
    assert best == pytest.approx({n: (2 * n - 1) / 36 for n in range(1, 7)})


def test_a_narrow_terminal_cuts_no_figure(kites, monkeypatch):
    monkeypatch.setenv("COLUMNS", "8")
    assert ["7", "16.7%"] in [
        line.split() for line in run(kites, "odds", "Kites", "TOSS").stdout.splitlines()
    ]


def test_the_table_may_be_declared_in_any_spelling(kites):
    expected = chances(kites)
    for old, new in [
        ("  toss:", "  Toss:"),
        ("{height:", "{Height:"),
        ("{chance: Chance}", "{CHANCE: C}\n    bars: chance"),
    ]:
        edit(kites / GAME / "game.yml", old, new)
    assert chances(kites) == expected


def test_kept_rows_give_way_to_an_edit_and_to_damage(kites):
    assert max(chances(kites)) == 12
    edit(kites / GAME / "plays.py", "(sum if", "(min if")
    assert max(chances(kites)) == 6
    kept = list((kites / ".cache").rglob("*.json"))
    assert len(kept) == 2
    for file in kept:
        file.write_bytes(file.read_bytes()[:-9])
    assert max(chances(kites)) == 6


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("count / 36", "count / 0", "odds.py:9: ZeroDivisionError"),
        ('"chance"', '"luck"', "a row lacks the column `chance`"),
        ("def toss", "def throw", "add `def toss(setup)`"),
        ("from itertools", "from nowhere", "odds.py:2: the engine does not load"),
    ],
)
def test_a_fault_in_odds_py_is_reported_only_when_odds_are_wanted(kites, old, new, says):
    edit(kites / GAME / "odds.py", old, new)
    result = run(kites, "odds", "kites", "toss")
    assert result.exit_code == 1
    assert says in result.stderr
    assert said(check(kites)) == []


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["kits"], "did you mean `kites`?"),
        (["kites", "tos"], "did you mean `toss`?"),
        (["kites", "toss", "--set", "scor=add-up"], "did you mean `score`?"),
    ],
)
def test_wrong_usage(kites, arguments, says):
    result = run(kites, "odds", *arguments)
    assert result.exit_code == 2
    assert says in result.stderr


def test_rows_are_cached_under_the_code_that_gave_them(starter):
    file = starter / "rules/lantern/odds.py"
    write(file, "def way(setup):\n    yield {'nerve': 1, 'chance': 0.25}\n")
    catalog = Catalog(starter, Problems())
    game = catalog.game("lantern")
    edit(file, "0.25", "0.75")  # saved again while the first is being worked out
    assert odds_rows(game, "way", {}, catalog.cache)[0]["chance"] == 0.25
    assert "75.0%" in run(starter, "odds", "lantern", "way").stdout
