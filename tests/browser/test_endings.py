"""A saved adventure keeps its story when the rules change."""

import pytest

from browser.player import Player, contexts
from rulepress.browser.app import table
from support import edit, run

SCENE = "play: delve\ncast: {wren: {character: wren}}\nrounds: [{wren: {dice: [1, 4]}}]"


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """The starter, and the starter once a 4 is enough to find the way."""
    folder = tmp_path_factory.mktemp("editions")
    for name in ("old", "new"):
        run(folder, "new", name)
    edit(
        folder / "new/rules/lantern/engine.py",
        "max(faces) >= target",
        "max(faces) >= target or faces == [1, 4]",
    )
    return [contexts(folder / name)("lantern") for name in ("old", "new")]


@pytest.fixture
def played(editions):
    player = Player(editions[0], table)
    assert player.open(SCENE) is None
    return player


def test_the_old_ending_is_shown_beside_the_new_until_the_players_go_on(editions, played):
    played.do(["next-scene"])
    player = Player(editions[1], table, played.state)
    player.do(["begin"])
    assert player.state == played.state
    told = player.read("rp-retold")
    assert told.index("Wren gets lost") < told.index("Wren finds") and "Oil › Wren 2 3" in told

    player.tap("Go on from the new ending")
    player.do(["begin"], ["roll"])
    again = Player(editions[1], table, player.state)
    assert not again.read("rp-misfit") and len(again.state["scenes"][1]["rounds"]) == 1
    assert "Wren gets lost" in again.read("rp-hint", "scene-1")


def test_a_saved_page_knows_its_ending_too(editions, played):
    player = Player(editions[1], table)
    assert player.open(played.save()["text"]) is None
    assert "Oil › Wren 2 3" in player.read("rp-retold")


def test_nothing_is_claimed_under_the_same_rules_nor_of_what_has_no_stored_ending(editions, played):
    assert not Player(editions[0], table, played.state).read("rp-misfit")
    del played.state["endings"]
    assert not Player(editions[1], table, played.state).read("rp-misfit")
