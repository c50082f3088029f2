"""`rulepress run --times`, against the exact odds."""

import json
import re

import pytest

from regression import KITES, write
from support import ROOT, run

DUEL = "play: conflict\nnature: physical\ncast: {a: {muscle: 2}, b: {muscle: 3, gauge: 2}}\nrounds: []"


@pytest.fixture
def play(tmp_path):
    def played(game, scenario, *options):
        file = write(tmp_path / "s.yml", scenario)
        return run(KITES if game == "kites" else ROOT, "run", game, file, "--seed", 1, *options)

    return played


def shares(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def near(exact, times):
    """Within three standard deviations."""
    return pytest.approx(exact, abs=3 * (exact * (1 - exact) / times) ** 0.5)


def test_two_dice_fall_as_they_should_and_written_ones_stay(play):
    found = shares(play("kites", "play: toss\nexpect: {height: 2}", "--times", 2000, "--format", "json"))
    assert (found["times"], found["refused"], found["rounds"]) == (2000, {}, {"0": 1})
    assert found["outcomes"]["height"] == {str(n): near((6 - abs(n - 7)) / 36, 2000) for n in range(2, 13)}
    assert found["outcomes"]["pair"]["true"] == near(1 / 6, 2000)
    assert "faces" not in found["outcomes"]
    fixed = shares(play("kites", "play: toss\ndice: 6", "--times", 100, "--format", "json"))
    assert sorted(map(int, fixed["outcomes"]["height"])) == [7, 8, 9, 10, 11, 12]


def test_a_duel_ends_as_the_exact_odds_say(play):
    rows = json.loads(run(ROOT, "odds", "supersix", "duel", "--format", "json").stdout)
    [exact] = (row for row in rows if (row["a"], row["b"], row["b_gauge"]) == (2, 3, 2))
    found = shares(play("supersix", DUEL, "--to-the-end", "--times", 800, "--format", "json"))
    ends = {"a": "win", "b": "lose", "none": "draw"}
    assert found["outcomes"]["winner"] == {who: near(exact[end], 800) for who, end in ends.items()}
    mean = sum(int(rounds) * share for rounds, share in found["rounds"].items())
    assert mean == pytest.approx(exact["mean_rounds"], abs=0.07)


def test_a_house_rule_and_a_seed_apply(play):
    scenario = (
        DUEL.replace("muscle: 2", "muscle: 1").replace("3, gauge: 2", "4").replace("a: {", "a: {gauge: 3, ")
    )
    options = "--to-the-end", "--times", 40, "--format", "json"
    # Three dice left over fill a gauge of three at once.
    assert shares(play("supersix", scenario, *options, "--set", "surplus=per-die"))["rounds"] == {"1": 1}
    standard = shares(play("supersix", scenario, *options))
    assert "1" not in standard["rounds"] and standard == shares(play("supersix", scenario, *options))


def test_a_refusal_is_a_share_of_all_the_runs(play):
    moves = "{a: {attack: b}, b: {defend: true}}"
    scenario = (
        f"play: conflict\nnature: social\ncast: {{a: {{}}, b: {{gauge: 1}}}}\nrounds: [{moves}, {moves}]"
    )
    found = shares(play("supersix", scenario, "--times", 500, "--format", "json"))
    stopped = found["refused"]["end-of-conflict"]
    assert stopped == near(15 / 36, 500)
    assert found["rounds"] == {"1": stopped, "2": pytest.approx(1 - stopped)}
    assert sum(found["outcomes"]["winner"].values()) == pytest.approx(1 - stopped)


def test_the_bars_show_what_the_engine_says_matters_or_else_what_varies(play):
    text = play(
        "supersix", DUEL.replace("a: {", "a: {name: '[b]Ann', "), "--to-the-end", "--times", 100
    ).stdout
    assert re.findall(r"^\w.*", text, re.MULTILINE)[:3] == [
        "Who wins",
        "Who ends with a full gauge",
        "Rounds played",
    ]
    assert re.search(r"\[b\]Ann +\d+% +█", text) and "10 points" in text and "This assumes" in text
    text = play("kites", "play: toss\ndice: 6", "--times", 60, "--lang", "fr").stdout
    assert re.findall(r"^ +(\d+) ", text, re.MULTILINE) == ["7", "8", "9", "10", "11", "12"]
    assert "60 parties" in text


def test_dice_that_make_the_scenario_malformed_stop_it_and_can_be_seen(play):
    scenario = (
        "play: action\ncast: {a: {muscle: 4, strengths: [Bold]}}\n"
        "rounds: [{a: {domain: muscle, rerolls: [{trait: Bold, from: 1}]}}]"
    )
    result = play("supersix", scenario, "--times", 50, "--format", "json")
    assert (result.exit_code, result.stdout) == (1, "")
    seed = re.search(r"--seed (\d+)", result.stderr)[1]
    assert "s.yml:3: no die shows 1" in play("supersix", scenario, "--seed", seed).stderr


@pytest.mark.parametrize(("game", "scene"), [("supersix", "six-oclock"), ("superclique", "the-launderette")])
def test_an_adventures_last_fight_lasts_and_is_usually_won(play, game, scene):
    page = (ROOT / f"rules/{game}/en/game-master.md").read_text(encoding="utf-8")
    scenario = re.search(rf"id: {scene}\n(.*?)```", page, re.DOTALL)[1]
    found = shares(play(game, scenario, "--to-the-end", "--times", 100, "--format", "json"))
    assert 0.5 < found["outcomes"]["winner"]["Heroes"] < 0.9
    assert found["rounds"].get("1", 0) + found["rounds"].get("2", 0) < 0.2


@pytest.mark.parametrize("options", ["--times 0", "--times 5 --format example", "--times 5 --set tide=high"])
def test_wrong_usage(play, options):
    assert play("kites", "play: toss", *options.split()).exit_code == 2


def test_a_scene_with_no_round_to_repeat_says_so(play):
    result = play("lantern", "play: delve\ncast: {wren: {}}\nrounds: []", "--to-the-end", "--times", 2)
    assert "Nothing was played" in result.stderr
