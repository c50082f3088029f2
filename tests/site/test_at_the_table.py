"""What a player does with the site."""

import json

import pytest
from playwright.sync_api import expect

from support import GAMES


def search(page, words):
    page.locator(".md-search__input").click()
    expect(page.locator(".md-search-result__meta")).not_to_contain_text("Initiali")
    page.keyboard.type(words)
    return page.locator(".md-search-result__list")


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("coeur", "Cœur"),
        ("cœur", "Cœur"),
        ("etat", "état"),
        ("dégats", "dégâts"),
        ("equipement", "Équipement"),
        ("l'objectif", "objectif"),
        ("HEROS", "héros"),
    ],
)
def test_french_search_finds_what_people_type(visit, address, typed, found):
    page = visit(f"{address}fr/")
    results = search(page, typed)
    expect(results.locator("mark").first).to_contain_text(found, ignore_case=True)
    assert results.locator("a").first.get_attribute("href").startswith(f"{address}fr/super")
    assert page.faults == []


def test_search_puts_the_rule_first(visit, address):
    results = search(visit(address), "temporary weakness")
    expect(results.locator("a").nth(1)).to_have_attribute(
        "href", f"{address}supersix/quick-reference/#rule-temporary-weakness"
    )


def test_each_language_has_its_own_search(visit, address):
    page = visit(address)
    expect(search(page, "witness").locator("a").first).to_contain_text("SuperSix")
    page = visit(f"{address}fr/")
    search(page, "witness")
    expect(page.locator(".md-search-result__meta")).to_have_text("Aucun document trouvé")


@pytest.mark.parametrize("prefix", ["", "fr/"])
def test_example_source_is_not_indexed(site, prefix):
    index = json.loads((site / prefix / "search/search_index.json").read_text(encoding="utf-8"))
    text = " ".join(entry["text"] for entry in index["docs"] if not entry["location"].startswith("manual"))
    assert "Anatole" in text
    assert "expect:" not in text
    assert "felicia-grey" not in text


def test_the_language_switch_keeps_the_rule(visit, address):
    page = visit(f"{address}supersix/conflicts/#rule-gauge", width=360)
    page.get_by_role("link", name="Français").click()
    expect(page).to_have_url(f"{address}fr/supersix/conflicts/#rule-gauge")
    expect(page.locator("#rule-gauge")).to_be_in_viewport()


@pytest.mark.parametrize("width", [360, 1300])
@pytest.mark.parametrize("prefix", ["", "fr/"])
def test_the_home_page_leads_everywhere_from_its_first_screen(visit, address, prefix, width):
    links = visit(address + prefix, width=width).locator(".rp-game-links a").all()
    wanted = {f"{game}/{page}" for game in GAMES for page in ("", "quick-reference/", "downloads/")}
    assert {link.get_attribute("href") for link in links} == wanted
    for link in links:
        expect(link).to_be_in_viewport(ratio=1)


def test_the_trial_needs_no_javascript(visit, address):
    page = visit(f"{address}supersix/conflicts/", java_script_enabled=False)
    trial = page.locator("#example-felicia-grey-trial")
    expect(trial.locator(".rp-faceoff .rp-kept")).to_have_attribute("aria-label", "die showing 5")
    expect(trial.locator(".rp-faceoff .rp-left-over")).to_have_attribute("aria-label", "die showing 4")
    expect(trial.locator(".rp-beaten")).to_have_attribute("aria-label", "die showing 3")
    expect(trial.locator(".rp-fresh")).to_have_count(2)
    assert trial.locator(".rp-cite a").count() == trial.locator(".rp-panel").count()

    expect(trial.locator("pre")).to_be_hidden()
    trial.locator("summary").focus()
    page.keyboard.press("Enter")
    expect(trial.locator("pre")).to_contain_text("dice: [4, 5]", use_inner_text=True)

    trial.locator(".rp-panel:has(.rp-faceoff) .rp-cite a").click()
    expect(page.locator(".rp-rule:target")).to_have_id("rule-compare-dice")
    expect(page.locator('.rp-rule:target a[href="#example-felicia-grey-trial"]')).to_be_visible()


def test_a_long_scene_is_followed_round_by_round(visit, address):
    page = visit(f"{address}superclique/scene/", width=360, java_script_enabled=False)
    page.locator(".rp-round-links").get_by_text("Round 2").click()
    expect(page.locator(".rp-tier:target .rp-round")).to_have_text("Round 2")


def test_the_phone_menu_opens_from_the_keyboard(visit, address):
    page = visit(f"{address}supersix/", width=360)
    page.get_by_role("button", name="Navigation").focus()
    page.keyboard.press("Enter")
    expect(
        page.locator(".md-sidebar--primary").get_by_role("link", name="Quick reference")
    ).to_be_in_viewport()


def test_the_site_can_be_browsed_from_a_disk(visit, site):
    page = visit((site / "index.html").as_uri())
    page.get_by_role("link", name="Look up, SuperSix").click()
    expect(page.locator("h1")).to_have_text("Quick reference")
