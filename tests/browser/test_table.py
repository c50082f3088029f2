"""Running scenes at phone width, in a real browser."""

import pytest
from playwright.sync_api import expect

from browser.fingers import open_file, saved, settled, shared, tap, tap_main
from support import check

LONE_WARP = "play: action\ncast: {warp: {character: dark-warp}}\nrounds: []"
# Whether an element is wholly between the header and the dock, with nothing over it.
IN_SIGHT = """(elements) => elements.every((element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const isAt = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
  return isAt(top + 2) && isAt(bottom - 2);
})"""


def story(page):
    return page.locator('[data-key="panels"]')


@pytest.mark.parametrize(("path", "scene"), [("fr/supersix", "Six heures"), ("superclique", "The nest")])
def test_a_scene_is_played_with_a_tap_a_round_and_each_is_told_on_one_screen(
    phone, visit, tmp_path, path, scene
):
    page = tap_main(tap(settled(phone(f"{path}/table/")), scene, "radio"))
    while not page.locator('[data-key="over"]').count():
        assert tap_main(page).locator(".rp-dock .rp-notice").count() == 0
        assert page.locator(".rp-seat, .rp-ending").evaluate_all(IN_SIGHT)
    expect(page.locator(".rp-ending")).to_be_in_viewport()
    expect(story(page)).to_be_hidden()
    page.locator("[data-story]").click()
    expect(story(page).locator(".rp-tier").last).to_be_in_viewport()

    told = story(page).text_content()
    assert check(tmp_path, saved(page, "[data-save]", tmp_path)) == {
        "examples": 1,
        "passed": 1,
        "problems": [],
    }
    elsewhere = visit(shared(page))
    page.reload()
    for each in (page, elsewhere):
        expect(story(each)).to_have_text(told)


def test_a_double_tap_plays_one_round_but_enters_two_dice(phone):
    page = open_file(phone("superclique/table/"), "scene.yml", LONE_WARP)
    page.locator(".rp-main").dblclick(delay=60)
    expect(settled(page).locator(".rp-main")).to_contain_text("Round 2")

    tap_main(tap(page, "Real dice", "checkbox"))
    page.get_by_role("button", name="die showing 1").dblclick()
    expect(page.locator(".rp-recap")).to_contain_text("rolls 1 and 1")
    page.locator(".rp-seat > summary").click()
    expect(tap(page, "Five", "radio").locator(".rp-tile")).to_contain_text("Nailed it!")
    expect(tap(page, "Undo").locator(".rp-tile")).to_contain_text("Oops!")


def test_every_card_of_a_deck_is_in_sight(phone):
    page = tap_main(tap(settled(phone("omens/table/")), "Real dice", "checkbox"))
    assert page.locator(".rp-key").count() > 50 and page.locator(".rp-key").evaluate_all(IN_SIGHT)


def test_the_odds_come_while_the_table_is_used_and_go_with_the_round(phone):
    page = tap_main(tap(settled(phone("superclique/table/")), "The nest", "radio"))
    page.get_by_role("button", name="Odds").click()
    expect(page.locator(".rp-forecast")).to_contain_text("margin of error")
    expect(tap_main(page).locator(".rp-recap h2")).to_have_text("Round 1")
    expect(page.locator(".rp-forecast")).to_be_empty()


def test_a_link_too_long_for_a_message_offers_the_file(phone, tmp_path):
    title = " ".join(f"{number**7 % 99991:x}" for number in range(900))
    page = open_file(phone("superclique/table/"), "scene.yml", f"title: {title}\n{LONE_WARP}")
    page.get_by_role("button", name="Share").click()
    expect(page.locator(".rp-app-notice")).to_contain_text("2,000 characters")
    assert "dark-warp" in saved(page, ".rp-app-notice [data-save]", tmp_path).read_text(encoding="utf-8")


def test_the_odds_go_when_a_move_changes(phone):
    page = tap_main(tap(settled(phone("superclique/table/")), "The nest", "radio"))
    page.get_by_role("button", name="Odds").click()
    expect(page.locator(".rp-forecast")).to_contain_text("margin of error")
    page.locator(".rp-seat > summary").first.click()
    tap(page, "Flight", "radio")
    expect(page.locator(".rp-forecast")).to_be_empty()


def test_a_double_tap_on_the_last_die_opens_no_next_scene(phone):
    page = tap_main(tap(open_file(phone("superclique/table/"), "s.yml", LONE_WARP), "Real dice", "checkbox"))
    tap(page, "die showing 1")
    key = page.get_by_role("button", name="die showing 3").bounding_box()
    # Wherever this game puts it, let it be under the key.
    page.add_style_tag(
        content="""[data-do='["next-scene"]'] { position: fixed !important; inset: 0; z-index: 9 }"""
    )
    page.mouse.click(key["x"] + 20, key["y"] + 20)
    page.evaluate(
        """async ([x, y]) => {
      while (document.querySelector(".rp-keypad")) await new Promise(requestAnimationFrame);
      const tap = new MouseEvent("click", { bubbles: true, detail: 2, clientX: x, clientY: y });
      document.elementFromPoint(x, y).dispatchEvent(tap);
    }""",
        [key["x"] + 20, key["y"] + 20],
    )
    expect(settled(page).locator(".rp-recap h2")).to_have_text("Round 1")
    expect(tap(page, "Next scene").locator(".rp-setting-up h2")).to_have_text("Scene 2")
    page.locator("[data-chapter] > summary").click()
    expect(page.locator("[data-chapter] .rp-strip")).to_contain_text("rolls 3 and 1")


def test_a_roll_from_the_foot_of_a_row_is_shown(phone):
    cast = "{odile: {character: odile-kervella}, sami: {character: sami-okoro}}"
    page = open_file(phone("supersix/table/"), "scene.yml", f"play: action\ncast: {cast}\nrounds: []")
    page.locator(".rp-seat > summary").first.click()
    tap(settled(page), "Roll for Odile")
    assert page.locator(".rp-recap").evaluate_all(IN_SIGHT)


def test_a_name_that_is_still_being_typed_outlasts_a_reload(phone):
    page = settled(phone("supersix/table/"))
    page.get_by_label("Someone else, by name").press_sequentially("Mayor")
    page.reload()
    expect(page.get_by_role("group", name="Mayor")).to_have_count(1)
