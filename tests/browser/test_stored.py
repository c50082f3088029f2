"""The links, the export and the stored items that browsers made with 02be34b still open, and end alike."""

import json

import pytest
import yaml
from markdown_it import MarkdownIt
from playwright.sync_api import expect

from browser.fingers import saved, settled
from browser.player import Player
from rulepress.browser.app import builder, table
from support import GAMES, ROOT

SECOND = ROOT / "tests/release/second"
ALL_GAMES = ("caravan", *GAMES)


def stored(name):
    return (SECOND / "stored" / name).read_text(encoding="utf-8")


def scenes_in(page):
    return [yaml.safe_load(token.content) for token in MarkdownIt().parse(page) if token.type == "fence"]


def assert_saves_as_it_did(player, game, kind):
    assert not player.read("rp-misfit")
    assert_is_as_saved_then(player.save()["text"], game, kind)


def assert_is_as_saved_then(text, game, kind):
    if kind == "character":
        assert yaml.safe_load(text) == yaml.safe_load(stored(f"{game}-character.yml"))
        return
    for now, then in zip(scenes_in(text), scenes_in(stored(f"{game}-adventure.md")), strict=True):
        assert (now["cast"], now["rounds"]) == (then["cast"], then["rounds"])
        assert now["expect"].items() >= then["expect"].items()


@pytest.mark.parametrize("kind", ["character", "adventure"])
@pytest.mark.parametrize("game", ALL_GAMES)
def test_a_link_opens(context, game, kind):
    player = Player(context(game), builder if kind == "character" else table)
    assert player.start(link=json.loads(stored("links.json"))[f"{game}-{kind}"]) is None
    assert_saves_as_it_did(player, game, kind)


def test_each_item_of_the_export_opens(context):
    items = json.loads(stored("export.json"))["items"]
    in_storage = [
        json.loads(text) for key, text in json.loads(stored("local-storage.json")).items() if ":kept:" in key
    ]
    assert len(items) == 6 and all(item in items for item in in_storage)
    for item in items:
        player = Player(
            context(item["game"]), builder if item["kind"] == "character" else table, item["state"]
        )
        assert_saves_as_it_did(player, item["game"], item["kind"])


def test_a_browser_opens_what_it_had_stored(phone, host, tmp_path):
    page = phone("supersix/")
    page.evaluate("items => Object.assign(localStorage, items)", json.loads(stored("local-storage.json")))
    for path, kind in (("builder", "character"), ("table", "scene")):
        page.goto(f"{host.url}supersix/{path}/")
        settled(page).locator(".rp-library summary").click()
        expect(page.locator("[data-kept]")).to_have_count(1)
        page.locator("[data-kept]").click()
        file = saved(settled(page), "[data-save]", tmp_path)
        assert_is_as_saved_then(file.read_text(encoding="utf-8"), "supersix", kind)
