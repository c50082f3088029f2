"""What the table allows, keeps and says. No browser is needed: this is the Python that it runs."""

import pytest

from browser.player import Player
from rulepress.browser.app import builder, table

WARP = "play: action\ncast: {warp: {character: dark-warp}}\nrounds: [%s]"


def opened(context, game, scenario, language="en"):
    player = Player(context(game, language), table)
    assert player.open(scenario) is None
    return player


def test_a_forbidden_move_shows_its_rule_and_costs_nothing(context):
    rounds = "{warp: {ability: Flight, dice: [1], trick: five}}, {warp: {ability: Flight, dice: [2]}}"
    player = opened(context, "superclique", WARP % rounds, "fr")
    before = player.state["scenes"]
    player.tap("seat-warp", "afterwards", "Dé à 5")
    assert "une fois par aventure" in player.read("rp-refusal").lower()
    assert player.state["scenes"] == before


def test_a_reroll_leaves_the_other_dice_as_they_fell(context):
    scenario = "play: action\ncast: {o: {character: odile-kervella}}\nrounds: [{o: %s}]"
    player = opened(context, "supersix", scenario % "{domain: muscle, dice: [1, 4, 5]}")
    player.tap("seat-o", "afterwards", "Stubborn")
    [move] = player.state["scenes"][0]["rounds"][0].values()
    assert move["dice"] == ["1", "4", "5"] and move["rerolls"][0]["trait"] == "Stubborn"


def test_a_trick_stays_spent_in_the_next_scene(context):
    player = opened(context, "superclique", WARP % "{warp: {ability: Flight, dice: [1], trick: five}}")
    player.do(["next-scene"], ["begin"], ["roll"])
    player.tap("seat-warp", "afterwards", "Five")
    assert "once per adventure" in player.read("rp-refusal").lower()


def test_heroes_start_on_one_side(context):
    player = Player(context("supersix"), table)
    for control in ("Conflict", "Felicia Grey", "Sami Okoro", "Doctor Mildew"):
        player.tap(control)
    felicia, sami, mildew = (member["side"] for member in player.state["scenes"][0]["cast"].values())
    assert felicia == sami != mildew


def test_an_example_block_opens_played(context):
    block = f"# Saturday\n\n```example\n{WARP % '{warp: {ability: Flight, dice: [4]}}'}\nexpect: {{}}\n```"
    assert "With Effect 1" in opened(context, "superclique", block).read("rp-panel")


def test_a_scene_that_no_longer_fits_is_kept_and_says_why(context):
    state = opened(context, "superclique", WARP % "{warp: {ability: Flight, dice: [4]}}").state
    state["scenes"][0]["cast"]["warp"]["character"] = "retired-hero"
    player = Player(context("superclique", "fr"), table, state)
    assert "prétiré" in player.read("rp-misfit")
    assert "retired-hero" in player.save()["text"]


def test_a_character_that_no_longer_fits_is_kept_and_says_why(context):
    state = {"character": {"name": "Pip", "courage": "3"}, "ticks": {}}
    player = Player(context("lantern"), builder, state)
    assert "The game has no such field." in player.read("rp-state")
    assert "courage: 3" in player.save()["text"]


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("name: Pip", "There is no scene"),
        ("play: dance", "cannot play that kind of scene"),
        (WARP % "{warp: {ability: Flight, dice: [9]}}", "The die has no such face."),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\x01", "not a text file"),
    ],
)
def test_what_cannot_be_opened_is_told(context, content, told):
    assert told in Player(context("superclique"), table).open(content)


@pytest.mark.parametrize(("game", "scene"), [("supersix", "Six o’clock"), ("superclique", "The launderette")])
def test_a_first_round_does_not_all_fall_on_one_hero(context, game, scene):
    player = Player(context(game), table)
    player.tap(scene)
    player.do(["begin"], ["roll"])
    moves = player.state["scenes"][0]["rounds"][0].values()
    assert len({move["attack"] for move in moves}) > 2
