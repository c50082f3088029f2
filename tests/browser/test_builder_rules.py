"""What the builder says and keeps. No browser is needed: this is the Python that it runs."""

import json
from random import Random

import pytest

from browser.player import Player
from rulepress.browser.app import builder
from support import check


def built(context, game, language="en", **character):
    return Player(context(game, language), builder, {"character": character, "ticks": {}})


def ticked(player, name):
    boxes = (box.attributes for box in player.within("rp-proof-sheet").all("input"))
    return ["checked" in box for box in boxes if box["name"].partition("_")[0] == name]


def test_a_character_that_no_longer_fits_is_kept_and_says_why(context):
    player = built(context, "lantern", name="Pip", courage="3")
    assert "The game has no such field." in player.read("rp-state")
    assert "courage: 3" in player.save()["text"]


@pytest.mark.parametrize("name", ["Max", ""])
def test_advice_stands_by_its_field_and_refuses_nothing(context, name):
    player = built(context, "supersix", name=name, muscle="4", cervelle="4", coeur="4")
    assert "12" in player.read("rp-advice", "Heart")
    assert "12" in player.read("rp-state") and "ready to play" not in player.read("rp-state")
    assert "muscle: 4" in player.save()["text"]


def test_removals_are_undone_one_by_one(context):
    player = built(context, "lantern", name="Pip", pack=["Rope", "Chalk", "Bread"])
    player.tap("Remove Pack 1")
    player.tap("Remove Pack 2")
    assert player.read("rp-undone") == "Removed: Bread"
    player.tap("Undo")
    player.tap("Undo")
    assert player.state["character"]["pack"] == ["Rope", "Chalk", "Bread"]
    assert player.read("rp-undone") == "Undone: Pack."


def test_a_value_changed_in_the_form_replaces_its_ticks_and_no_others(context):
    player = built(context, "supersix", name="Max")
    player.do(["put", ["ticks", "role-major"], "true"], ["box", "gauge", True])
    player.tap("Minor character")
    assert player.state["ticks"] == {"gauge": "true"}


@pytest.mark.parametrize(
    ("game", "field", "default"), [("supersix", "gauge", 4), ("superclique", "toughness", 3)]
)
def test_each_tap_on_plus_counts_from_the_default(context, game, field, default):
    player = built(context, game)
    *_, plus = player.controls(json.dumps(["character", field], separators=(",", ":")))
    player.do(*[json.loads(plus.attributes["data-do"])] * 3)
    assert player.state["character"][field] == str(default + 3)


def test_a_game_with_no_words_for_the_common_fields_gets_ours(context):
    assert {"Short name", "Female", "Male"} <= set(built(context, "lantern").labels())


def test_a_count_from_zero_is_a_row_of_boxes_on_the_default_sheet(context):
    assert ticked(built(context, "lantern", name="Pip", oil="2"), "oil") == [True] * 2 + [False] * 4


def test_a_field_offers_a_tables_rows_and_the_sheet_shows_the_chosen_one(context):
    player = built(context, "rescue", name="Pip")
    assert player.labels("Playbook") == ["Miner", "Climber", "Shepherd"]
    player.tap("Shepherd")
    assert "A dog called Moss" in player.read("rp-proof-sheet") and "rope" not in player.page.text
    assert "playbook: Shepherd" in player.save()["text"]


@pytest.mark.parametrize("game", ["supersix", "superclique", "lantern", "sturmfahrt", "caravan", "rescue"])
def test_whatever_is_tapped_a_character_is_called_ready_only_if_its_file_passes(
    context, all_games, tmp_path, game
):
    player, random = Player(context(game), builder), Random(1)
    player.start(ready=next(iter(player.context.game.characters)))
    ready = player.save()["text"]
    for _ in range(25):
        player.do_anything(random)
        if not (player.read("rp-fault") or player.read("rp-needed")):
            ready = player.save()["text"]
    (file := tmp_path / "hero.yml").write_text(ready, encoding="utf-8")
    assert check(all_games, file)["problems"] == []


HERO = {
    "name": "Zed",
    "abilities": [{"name": name, "dice": dice} for name, dice in zip("ABC", "123", strict=True)],
}


def test_what_is_ticked_travels_by_link_and_by_file_and_points_count_on_from_it(context):
    player = built(context, "superclique", **HERO)
    player.do(["box", "hero-points_3", True], ["box", "toughness", True])
    for source in (
        {"link": player.link},
        {"file": {"name": "z.yml", "content": list(player.save()["text"].encode())}},
    ):
        other = Player(player.context, builder)
        other.start(**source)
        other.tap("Hero points: one more")
        assert (other.state["id"], other.state["ticks"]) == (player.state["id"], {"toughness": "true"})
        assert other.state["character"]["hero_points"] == "4"


def test_a_trick_that_is_ticked_again_has_its_words(context):
    player = built(context, "superclique", **HERO, tricks={"five": "Sparks"})
    player.tap("Tricks", "Five")
    assert player.state["character"]["tricks"] == {}
    player.tap("Tricks", "Five")
    assert player.state["character"]["tricks"] == {"five": "Sparks"}


def test_ticked_uses_stay_with_their_ability_when_it_moves_or_is_renamed(context):
    abilities = [{"name": "Bite", "dice": "3", "uses": "2"}, {"name": "Claw", "dice": "2", "uses": "1"}]
    player = built(context, "superclique", name="Rex", role="villain", abilities=abilities)
    player.do(["box", "uses_2", True], ["put", ["character", "abilities", 1, "dice"], "4"])
    assert player.state["ticks"] == {"uses_3": "true"}  # Claw's one box now comes first
    player.do(["type", ["character", "abilities", 0, "name"], "Gnaw"])
    assert player.state["ticks"] == {"uses_3": "true"}


def test_a_word_is_undone_at_once(context):
    player = built(context, "lantern", name="P")
    player.do(*(["type", ["character", "name"], name] for name in ("Pi", "Pip")), ["undo"])
    assert player.state["character"]["name"] == "P"


def test_advice_stops_once_a_hero_has_played_or_it_is_dismissed(context):
    player = built(context, "supersix", name="Max", bonte="2")
    assert player.read("rp-advice")
    assert not Player(player.context, builder, player.state | {"played": True}).read("rp-advice")
    player.tap("Hide the advice for a new character")
    player.start(link=player.link)
    assert not player.read("rp-advice") and "ready to play" in player.read("rp-state")
    player.tap("Show the advice for a new character")
    assert player.read("rp-advice")
    player.start(ready="felicia-grey")
    assert not player.read("rp-advice")
