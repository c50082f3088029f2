import json
import re

import pytest

from regression import KITES, write
from support import check, run

SCENARIOS = {
    "dice left out": ("kites", "play: toss\nwindy: yes\n"),
    "some dice given": ("kites", "play: toss\ndice: 6\n"),
    "a refusal": ("kites", "play: toss\nwindy: yes\nwind: gale\n"),
    "blank members and moves": ("kites", "play: race\ncast:\n  ann:\n  bob:\nrounds:\n  - ann:\n    bob:\n"),
    "one round, repeated": (
        "kites",
        "play: race\ncast: {ann: {}}\nrounds: [&round {ann: {}}, *round, *round]\n",
    ),
    "awkward names": (
        "kites",
        """\
play: race
title: {en: "Stop him, now: ```", fr: "Effet #2"}
cast:
  No: {name: "007", motto: "two\\nlines"}
  Dr. Zoé: {name: "- *a: [b] #c", character: zoe}
rounds: [{No: {}, Dr. Zoé: {trick: loop the loop}}]
""",
    ),
    "a conflict": (
        "supersix",
        """\
play: conflict
nature: social
cast: {ann: {coeur: 2, strengths: [Bold]}, bob: {coeur: 2}}
rounds:
  - ann: {attack: bob, rerolls: [{trait: Bold}]}
    bob: {defend: true}
""",
    ),
    "a new hero": ("superclique", "play: create\n"),
}


@pytest.fixture
def play(tmp_path):
    return lambda text, *options, game="kites": run(
        KITES, "run", game, write(tmp_path / "s.yml", text), *options
    )


def test_the_story_is_told_in_the_language_asked_for(play):
    assert play("play: toss\ndice: 4 5").stdout == "4 and 5: the kite rises to 9. [toss]\n"
    assert "4 et 5\u00a0: le cerf-volant s’élève à 9." in play("play: toss\ndice: 4 5", "--lang", "FR").stdout


def test_a_name_is_told_as_text(play):
    story = play("play: race\ncast: {a: {name: '{{ 7*7 }} [b]'}}\nrounds: [{a: {dice: 2}}]").stdout
    assert "{{ 7*7 }} [b] climbs to 2." in story


def test_json_is_the_outcome(play):
    outcome = json.loads(play("play: toss\ndice: 4 5", "--format", "json").stdout)
    assert outcome == {"height": 9, "faces": [4, 5], "aloft": "yes", "pair": False}


def test_a_seed_fixes_the_dice_that_are_left_out(play):
    def faces(seed):
        return json.loads(play("play: toss\ndice: 6", "--seed", seed, "--format", "json").stdout)["faces"]

    rolls = [faces(seed) for seed in range(24)]
    assert rolls[:3] == [faces(seed) for seed in range(3)]
    assert {tuple(roll) for roll in rolls} == {(6, face) for face in range(1, 7)}


def test_the_seed_that_is_printed_plays_the_same_story(play):
    scenario = "play: race\ncast: {ann: {coeur: 4}}\nrounds: [{ann: {}}, {ann: {}}, {ann: {}}]"
    first = play(scenario)
    assert play(scenario, "--seed", re.search(r"--seed (\d+)", first.stderr)[1]).stdout == first.stdout


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("name", SCENARIOS)
def test_the_example_block_passes_its_check_and_plays_again(tmp_path, play, name, seed):
    game, scenario = SCENARIOS[name]
    block = play(scenario, "--seed", seed, "--format", "example", game=game).stdout
    report = check(KITES, write(tmp_path / "post.md", block), "--game", game)
    assert report == {"examples": 1, "passed": 1, "problems": []}, block
    assert play(block, game=game).stdout == play(scenario, "--seed", seed, game=game).stdout


@pytest.mark.parametrize(
    ("scenario", "says"),
    [
        ("play: toss\ndice: 4 5\nexpect: {height: 8}", "s.yml:3: height: the book says 8"),
        ("play: toss\ndice: 1 2 3", "s.yml:2: `dice` needs 2 dice"),
        ("\n```example\nplay: toss\ndice: 7\n```\n", "s.yml:4: `7` is not a face"),
        ("play: toss\nwindy: yes\nwind: gale", "s.yml:3: the rule `gale` refuses"),
        ("play: [", "s.yml:1: YAML cannot read this"),
        ("", "s.yml:1: `play` is missing"),
        (b"\0", "s.yml:1: this is a binary file"),
    ],
)
def test_a_faulty_scenario_fails(play, scenario, says):
    result = play(scenario)
    assert result.exit_code == 1
    assert says in result.stderr


def test_wrong_usage(play):
    assert play("play: toss", game="kits").exit_code == 2
    assert play("play: toss", "--lang", "de").exit_code == 2
    assert play("play: toss", "--seed", "one").exit_code == 2
    assert run(KITES, "run", "kites", "missing.yml").exit_code == 2
