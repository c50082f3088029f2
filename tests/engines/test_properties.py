"""What must hold in any conflict or fight, whoever plays and whatever the dice."""

import json
from functools import cache
from random import Random

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.book.project import Project
from rulepress.load.example import read_example
from rulepress.play.replay import replay
from rulepress.play.transcript import as_example_block
from rulepress.play.values import plain
from rulepress.problems import Place, Problems
from support import ROOT

KEYS = ["ann", "bob", "cat", "dan"]
scores = st.integers(1, 4)


@cache
def game(name):
    return Project(ROOT, Problems()).game(name)


def play(name, scenario, seed=None):
    example = read_example(json.dumps(scenario), Place("scenario"), Place("scenario"), Problems())
    played = replay(game(name), example, None if seed is None else Random(seed))
    assert played.passed, played.problems
    return played


def play_out(data, name, scenario, choose_move):
    """Add rounds of lawful moves until the end. The same seed rolls the earlier rounds alike each time."""
    seed = data.draw(st.integers(0, 10**6))
    played = play(name, scenario, seed)
    while (outcome := plain(played.outcome))["status"] == "ongoing" and len(scenario["rounds"]) < 5:
        still_in = {key: state for key, state in outcome["cast"].items() if not state["out"]}
        scenario["rounds"].append({key: choose_move(key, still_in) for key in still_in})
        played = play(name, scenario, seed)
    return played, outcome


def assert_order_changes_nothing(data, name, played):
    written = yaml.safe_load("\n".join(as_example_block(played).split("\n")[1:-1]))
    for moves in written["rounds"]:
        for move in moves.values():
            move["dice"] = data.draw(st.permutations(move["dice"]))
    written["rounds"] = [dict(reversed(moves.items())) for moves in written["rounds"]]
    assert plain(play(name, written).outcome) == plain(played.outcome)


def posture(data, key, still_in):
    target = data.draw(st.sampled_from(list(still_in)))
    return {"defend": True} if target == key else {"attack": target}


@settings(max_examples=60)
@given(st.data(), st.integers(2, 4), st.sampled_from(["per-action", "per-die"]))
def test_any_conflict(data, size, reading):
    cast = {
        key: {
            "muscle": data.draw(scores),
            "gauge": data.draw(st.integers(1, 6)),
            "strengths": ["Strong"],
            "weaknesses": ["Weak"],
            "powers": [{"name": "Zap", "intensity": data.draw(scores), "puissance": data.draw(scores)}],
            "relations": [{"name": "Mum", "intensity": data.draw(scores)}],
        }
        for key in KEYS[:size]
    }

    def move(key, still_in):
        helps = {"power": {"name": "Zap"}, "rerolls": [{"trait": "Weak"}, {"trait": "Strong"}]}
        if still_in[key]["relations"][0]["intensity"]:
            helps["relation"] = {"name": "Mum"}
        return posture(data, key, still_in) | {
            name: how for name, how in helps.items() if data.draw(st.booleans())
        }

    scenario = {
        "play": "conflict",
        "nature": "physical",
        "settings": {"surplus": reading},
        "cast": cast,
        "rounds": [],
    }
    played, outcome = play_out(data, "supersix", scenario, move)

    for key, state in outcome["cast"].items():
        turns = [moves[key] for moves in outcome["rounds"] if key in moves]
        assert all(turn["taken"] >= 0 and len(turn["hand"]) == cast[key]["muscle"] for turn in turns)
        assert all(turn["hand"] == sorted(turn["hand"], reverse=True) for turn in turns)
        assert sum(turn["taken"] for turn in turns) == state["ticked"] <= cast[key]["gauge"]
        assert state["out"] == (state["ticked"] == cast[key]["gauge"])
        assert 0 <= state["temporary"] <= min(2, state["ticked"])
        assert 0 <= state["relations"][0]["intensity"] <= cast[key]["relations"][0]["intensity"]
    left = [key for key, state in outcome["cast"].items() if not state["out"]]
    assert outcome["winner"] == (left[0] if len(left) == 1 else "none")
    assert_order_changes_nothing(data, "supersix", played)


@settings(max_examples=60)
@given(
    st.data(),
    st.integers(2, 4),
    st.sampled_from(["in-order", "highest-only"]),
    st.sampled_from(["whole-roll", "one-die"]),
)
def test_any_fight(data, size, initiative, effect_two):
    abilities = [{"name": f"a{dice}", "dice": dice} for dice in (1, 2, 3)]
    cast = {key: {"abilities": abilities, "toughness": data.draw(scores)} for key in KEYS[:size]}
    tricks = {key: ["reroll", "five", "effect_two"] for key in cast}

    def move(key, still_in):
        chosen = {"ability": f"a{data.draw(st.integers(1, 3 if still_in[key]['hero_points'] else 2))}"}
        if tricks[key] and data.draw(st.booleans()):
            chosen["trick"] = tricks[key].pop(data.draw(st.integers(0, len(tricks[key]) - 1)))
        first = next(iter(still_in))
        supports = key != first and data.draw(st.integers(0, 3)) == 3
        return chosen | ({"support": first} if supports else posture(data, key, still_in))

    choices = {"initiative": initiative, "effect_two": effect_two}
    scenario = {"play": "fight", "settings": choices, "cast": cast, "rounds": []}
    played, outcome = play_out(data, "superclique", scenario, move)

    for key, state in outcome["cast"].items():
        full, turns = cast[key]["toughness"], [moves[key] for moves in outcome["rounds"] if key in moves]
        used = [moves[key]["ability"] for moves in scenario["rounds"] if key in moves]
        assert all(0 <= turn["effect"] <= turn["total"] and turn["taken"] >= 0 for turn in turns)
        assert sum(turn["taken"] for turn in turns) == state["damage"] <= full
        assert state["out"] == (state["damage"] == full)
        assert state["toughness"] == (full - state["damage"] if outcome["status"] == "ongoing" else full)
        assert 0 <= state["hero_points"] == used.count("a1") - used.count("a3")
    assert_order_changes_nothing(data, "superclique", played)
