"""What browsers made with each release still opens, and ends alike: links, files, exports and storage."""

import json
from functools import partial

import pytest
import yaml
from markdown_it import MarkdownIt
from playwright.sync_api import expect

from browser.fingers import saved, settled
from browser.player import Player
from rulepress.browser.app import builder, table
from support import GAMES, ROOT

ALL_GAMES = ("caravan", *GAMES)


@pytest.fixture(params=["second", "third"])
def stored(request):
    """Reads a file of what was stored with 02be34b, or with cdef1b8."""
    return partial(stored_with, request.param)


def stored_with(release, name):
    return (ROOT / "tests/release" / release / "stored" / name).read_text(encoding="utf-8")


def scenes_in(page):
    return [yaml.safe_load(token.content) for token in MarkdownIt().parse(page) if token.type == "fence"]


def assert_saves_as_it_did(stored, player, game, kind):
    assert not player.read("rp-news")
    assert_is_as_saved_then(stored, player.save()["text"], game, kind)


def assert_is_as_saved_then(stored, text, game, kind):
    if kind == "character":
        assert yaml.safe_load(text) == yaml.safe_load(stored(f"{game}-character.yml"))
        return
    for now, then in zip(scenes_in(text), scenes_in(stored(f"{game}-adventure.md")), strict=True):
        assert (now["cast"], now["rounds"]) == (then["cast"], then["rounds"])
        assert now["expect"].items() >= then["expect"].items()


@pytest.mark.parametrize("kind", ["character", "adventure"])
@pytest.mark.parametrize("game", ALL_GAMES)
def test_a_link_opens(stored, context, game, kind):
    player = Player(context(game), builder if kind == "character" else table)
    assert player.start(link=json.loads(stored("links.json"))[f"{game}-{kind}"]) is None
    assert_saves_as_it_did(stored, player, game, kind)


def test_each_item_of_the_export_opens(stored, context):
    items = json.loads(stored("export.json"))["items"]
    in_storage = [
        json.loads(text) for key, text in json.loads(stored("local-storage.json")).items() if ":kept:" in key
    ]
    assert len(items) == 6 and all(item in items for item in in_storage)
    for item in items:
        player = Player(
            context(item["game"]), builder if item["kind"] == "character" else table, item["state"]
        )
        assert_saves_as_it_did(stored, player, item["game"], item["kind"])


def test_a_browser_opens_what_it_had_stored(stored, phone, host, tmp_path):
    page = phone("supersix/")
    page.evaluate("items => Object.assign(localStorage, items)", json.loads(stored("local-storage.json")))
    for path, kind in (("builder", "character"), ("table", "scene")):
        page.goto(f"{host.url}supersix/{path}/")
        settled(page).locator(".rp-library > summary").click()
        expect(page.locator("[data-kept]")).to_have_count(1)
        page.locator("[data-kept]").click()
        file = saved(settled(page), "[data-save]", tmp_path)
        assert_is_as_saved_then(stored, file.read_text(encoding="utf-8"), "supersix", kind)


@pytest.mark.parametrize("game", ALL_GAMES)
def test_a_saved_page_and_a_saved_character_open(stored, context, game):
    for module, kind, name in ((builder, "character", "character.yml"), (table, "scene", "adventure.md")):
        player = Player(context(game), module)
        assert player.open(stored(f"{game}-{name}")) is None
        assert_saves_as_it_did(stored, player, game, kind)


@pytest.mark.parametrize(
    ("moment", "way_on", "rounds"),
    [
        ("setting-up", [["begin"], ["roll"]], [1, 1]),
        ("half-entered", [["face", "2"]], [2]),
        ("bringing-in", [["begin"], ["roll"]], [2]),
        ("retold", [["roll"]], [1, 2]),
    ],
)
def test_an_adventure_that_was_left_half_way_goes_on(context, moment, way_on, rounds):
    player = Player(context("caravan"), table, json.loads(stored_with("third", "under-way.json"))[moment])
    player.do(*way_on)
    assert [len(scene["rounds"]) for scene in scenes_in(player.save()["text"])] == rounds


def test_the_endings_that_other_rules_gave_are_kept(context):
    stored = json.loads(stored_with("third", "under-way.json"))
    player = Player(context("caravan"), table, stored["other-rules"])
    assert "Miles › Bo 12 3" in player.read("rp-news")
    player.do(["next-scene"], ["begin"], ["roll"])
    assert "Bo has gone 12 miles." in player.story(1).text and len(player.state["scenes"]) == 3
    assert "Bo has gone 12 miles." in Player(context("caravan"), table, stored["retold"]).story(1).text


def test_a_page_whose_scenes_hand_nothing_on_opens_with_them_all(context):
    player = Player(context("caravan"), table)
    assert player.open(stored_with("third", "caravan-nights.md")) is None
    assert [scene["market"] for scene in player.state["scenes"]] == [["35"], ["60"]]
