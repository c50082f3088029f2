"""Running scenes at phone width, in a real browser."""

import pytest
from playwright.sync_api import expect

from browser.fingers import open_file, saved, settled, tap, tap_main
from support import check


@pytest.mark.parametrize(
    ("game", "first", "second"),
    [("supersix", "Tea with the jury", "Six o’clock"), ("superclique", "The nest", "The launderette")],
)
def test_an_adventure_is_played_with_a_tap_a_round(phone, visit, tmp_path, game, first, second):
    page = settled(phone(f"{game}/table/"))
    for scene in (first, second):
        tap_main(tap(page, scene, "radio"))
        for _ in range(60):
            if page.locator('[data-key="over"]').count():
                break
            expect(page.locator(".rp-standing").first).to_be_in_viewport()
            assert tap_main(page).locator(".rp-dock .rp-notice").count() == 0
        if scene == first:
            tap_main(page)

    story = page.locator('[data-key="panels"]').inner_text()
    report = check(tmp_path, saved(page, "[data-save]", tmp_path))
    assert report == {"examples": 2, "passed": 2, "problems": []}
    elsewhere = visit(page.locator("a[data-share]").evaluate("link => link.href"))
    page.reload()
    for each in (page, elsewhere):
        expect(each.locator('[data-key="panels"]')).to_have_text(story, use_inner_text=True)


def test_real_dice_a_trick_afterwards_and_undo(phone):
    scenario = "play: action\ncast: {warp: {character: dark-warp}}\nrounds: []"
    page = open_file(phone("superclique/table/"), "scene.yml", scenario)
    tap_main(tap(page, "Real dice", "checkbox"))
    strip = page.locator('[data-key="panels"]')
    for face in (1, 4):
        tap(page, f"die showing {face}")
    expect(strip).to_contain_text("With Effect 1")
    page.locator(".rp-seat summary").click()
    tap(page, "Five", "radio")
    expect(strip).to_contain_text("With Effect 2")
    tap(page, "Undo")
    expect(strip).to_contain_text("With Effect 1")


@pytest.mark.parametrize("game", ["lantern", "de/sturmfahrt", "skirmish", "stunts", "heist", "omens"])
def test_any_game_gets_a_working_table(phone, all_games, tmp_path, game):
    page = settled(phone(f"{game}/table/"))
    if page.locator('[data-key="roster"]').count():
        for name in ("Ada", "Bo"):
            page.get_by_label("Someone else, by name").fill(name)
            page.keyboard.press("Enter")
            expect(page.locator(f'.rp-member[aria-label="{name}"]')).to_be_visible()
    tap_main(tap_main(page))
    expect(page.locator(".rp-panel :is(.rp-die, .rp-card)").first).to_be_visible()
    assert check(all_games, saved(page, "[data-save]", tmp_path))["problems"] == []
