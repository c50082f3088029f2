"""What a player does with the site."""

import re

import pytest
from playwright.sync_api import expect

from support import GAMES


def test_the_language_switch_keeps_the_rule(visit, address):
    page = visit(f"{address}supersix/conflicts/#rule-gauge", width=360)
    page.get_by_role("link", name="Français").click()
    expect(page).to_have_url(f"{address}fr/supersix/conflicts/#rule-gauge")
    expect(page.locator("#rule-gauge")).to_be_in_viewport()


def test_the_language_switch_keeps_the_theme_and_the_heading(visit, address):
    page = visit(f"{address}supersix/conflicts/")
    page.get_by_title("Switch to the dark theme").click()
    page.get_by_role("heading", name="On the ropes").evaluate("heading => heading.scrollIntoView()")
    page.get_by_role("link", name="Français").click()
    expect(page.get_by_role("heading", name="Dans les cordes")).to_be_in_viewport()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    expect(page.locator("footer")).not_to_contain_text("Made with")


def test_a_rule_on_the_reference_has_a_link_to_copy(visit, address):
    page = visit(f"{address}supersix/quick-reference/", permissions=["clipboard-read", "clipboard-write"])
    page.locator('.rp-copy[href="#rule-gauge"]').click()
    assert page.evaluate("navigator.clipboard.readText()") == f"{address}supersix/quick-reference/#rule-gauge"


def test_a_saved_pdf_says_its_game_and_language(visit, address):
    page = visit(f"{address}fr/supersix/downloads/")
    with page.expect_download() as saving:
        page.locator('.rp-papers a[href$="reference-a4.pdf"]').click()
    assert saving.value.suggested_filename == "supersix-fr-aide-de-jeu-a4.pdf"
    expect(
        page.locator('[download="supersix-fr-fiche-de-personnage-felicia-grey-letter.pdf"]')
    ).to_have_count(1)


def test_a_table_is_rolled_with_a_tap(visit, address):
    page = visit(f"{address}superclique/characters/")
    page.get_by_role("button", name="Roll").first.click()
    result = page.locator("td.rp-rolled-row").nth(1).inner_text()
    expect(page.locator(".rp-table-roll output").first).to_contain_text(result)


@pytest.mark.parametrize("width", [360, 1300])
@pytest.mark.parametrize("prefix", ["", "fr/"])
def test_the_home_page_leads_everywhere_from_its_first_screen(visit, address, prefix, width):
    links = visit(address + prefix, width=width).locator(".rp-game-links a").all()
    wanted = {f"{game}/{page}" for game in GAMES for page in ("", "quick-reference/", "table/", "downloads/")}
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

    expect(page.get_by_role("button", name="Try it")).to_have_count(0)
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


def test_the_phone_menu_opens_and_closes_from_the_keyboard(visit, address):
    page = visit(f"{address}supersix/", width=360)
    page.get_by_role("button", name="Navigation").focus()
    page.keyboard.press("Enter")
    link = page.locator(".md-sidebar--primary").get_by_role("link", name="Conflicts")
    expect(link).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(link).not_to_be_in_viewport()


def test_the_focus_stays_out_of_a_closed_menu(visit, address):
    page = visit(f"{address}supersix/")
    for _ in range(15):
        page.keyboard.press("Tab")
        assert page.locator(".md-sidebar--primary :focus").count() == 0
    expect(page.locator("article :focus")).to_have_count(1)


def test_a_phones_header_names_the_game_and_keeps_its_main_pages_in_reach(visit, address):
    page = visit(f"{address}fr/supersix/conflicts/#rule-gauge")
    expect(page.locator(".md-header").get_by_role("link", name="SuperSix")).to_be_in_viewport()
    shortcuts = page.locator(".rp-shortcuts a")
    assert [link.get_attribute("href") for link in shortcuts.all()] == [
        "../quick-reference/",
        "../builder/",
        "../table/",
    ]
    expect(shortcuts.first).to_be_in_viewport(ratio=1)
    shortcuts.first.click()
    expect(page.locator(".rp-entry .rp-rule-text").first).to_be_in_viewport()


def test_the_site_can_be_browsed_from_a_disk(visit, site):
    page = visit((site / "index.html").as_uri())
    page.get_by_role("link", name="Look up, SuperSix").click()
    expect(page.locator("h1")).to_have_text("Quick reference")


def test_a_table_that_is_wider_than_the_phone_says_so_until_its_end_is_in_sight(visit, address):
    box = visit(f"{address}supersix/odds/").locator(".rp-scroll:visible").first
    box.evaluate("box => { box.querySelector('table').style.minWidth = '600px'; box.style.width = '300px' }")
    expect(box).to_have_class(re.compile("rp-goes-on"))
    box.evaluate("box => box.scrollTo(9999, 0)")
    expect(box).not_to_have_class(re.compile("rp-goes-on"))
