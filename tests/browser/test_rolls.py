"""A game with no Python, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from browser.player import Player
from rulepress.browser.app import builder, table


def hero(context, language="en"):
    maker = Player(context("marsh", language), builder)
    maker.do(["put", ["character", "grit"], "3"], ["put", ["character", "wits"], "0"])
    return maker


def test_a_score_is_worked_out_as_the_form_is_filled_in(context):
    maker = hero(context, "fr")
    assert maker.read("rp-worked-out") == "Souffle 9"
    assert "Souffle" not in [control.label for control in maker.controls()]


def test_a_ready_made_character_s_scores_follow_an_edit(context):
    maker = Player(context("marsh"), builder)
    maker.start(ready="ana")
    maker.tap("Grit", "2")
    assert (maker.read("rp-worked-out"), maker.read("rp-fault")) == ("Breath 7", "")


def test_a_built_hero_rolls_with_their_own_score(context):
    maker = hero(context)
    maker.type("Name", text="Zed")
    player = Player(context("marsh"), table, built=[maker.state])
    assert "Zed" in player.chosen()
    player.tap("Zed")
    player.tap("Grit", "0")
    player.tap("Ana")
    player.tap("Zed")
    assert "Ana" not in player.chosen()
    player.do(["put", ["real"], True], ["begin"], ["face", "3"], ["face", "4"])
    assert "Zed rolls 3 and 4 (Grit: 3)" in player.page.text
    assert "The result is 10. “10+: you get across.”" in player.page.text


def test_a_roll_offers_the_scores_that_it_lists_and_remembers_the_last(context):
    player = Player(context("marsh"), table)
    player.tap("Ana")
    player.tap("Searching")
    assert player.labels("Score") == ["Grit", "Wits"]
    player.tap("Score", "Wits")
    player.do(
        ["begin"], ["next-scene"], ["play", "cross"], ["begin"], ["next-scene"], ["play", "search"], ["begin"]
    )
    assert "(Wits: 2)" in player.page.text
    assert "Scene 2 · Crossing · Ana" in player.page.text


def test_each_roll_is_kept_and_the_next_has_the_new_sheet(context):
    maker = hero(context)
    maker.type("Name", text="Zed")
    player = Player(context("marsh"), table, built=[maker.state])
    player.do(["put", ["real"], True], ["begin"], ["face", "3"], ["face", "4"])
    player.do(["again"], ["face", "3"], ["face", "4"])
    maker.tap("Grit", "1")
    player.extra["built"] = [maker.state]
    player.do(["again"], ["face", "3"], ["face", "4"])
    assert "The result is 8." in player.page.text
    assert ["The result is 10." in player.story(number).text for number in (1, 2)] == [True, True]


def test_only_a_rolls_inputs_can_be_changed_afterwards(context):
    player = Player(context("marsh"), table)
    player.tap("Ana")
    player.tap("Searching")
    player.tap("Score", "Wits")
    player.do(["begin"])
    assert "Grit" in player.labels() and "Cast" not in player.page.text


def test_a_hero_with_a_blank_score_is_not_ready(context):
    maker = Player(context("marsh"), builder)
    maker.type("Name", text="Zed")
    maker.tap("Grit", "0")
    assert maker.read("rp-state") == "Still to do: Wits."
    maker.tap("Wits", "0")
    assert "Zed is ready" in maker.read("rp-state")


def test_a_roll_that_lacks_a_score_says_so(context):
    player = Player(context("marsh"), table)
    player.do(["begin"])
    assert "Pick a character" in player.page.text


@pytest.mark.pyodide
def test_a_sentence_is_tried_with_other_dice(phone):
    page = phone("marsh/")
    page.locator(".rp-sentence").get_by_role("button", name="Try it").click()
    trial = page.locator(".rp-try")
    trial.get_by_role("button", name="die showing 3").first.click()
    trial.locator(".rp-try-faces:visible").get_by_role("button", name="6").click()
    expect(trial).to_contain_text("The result is 12.")
    expect(page.locator(".rp-sentence")).to_be_visible()


def test_a_row_leads_on_to_its_dice_and_its_tables(phone):
    page = phone("marsh/")
    page.get_by_role("button", name="Roll on You find").click()
    result = page.locator("output")
    for name in ("d1 × 2,500", "d1 × 1.5", "d00", "a gem", "someone"):
        result.get_by_role("button", name=name).click()
    expect(result).to_contain_text(re.compile(r"= 2,500 coins, .* = 1\.5 loaves, .*An opal.*\d Ida\d Reed"))
    expect(result.get_by_role("link", name="the rules")).to_have_attribute("href", re.compile("/marsh/$"))
    hundreds = set()
    for _ in range(8):
        result.get_by_role("button", name="d00").click()
        hundreds.add(result.get_by_role("button", name="d00").inner_text())
    assert len(hundreds) > 1


def test_tables_side_by_side_are_rolled_apart(phone):
    page = phone("marsh/finds/")
    page.get_by_role("button", name="Roll on Last").click()
    expect(page.locator("output").last).to_have_text(re.compile(r"^\d Reed$"))
