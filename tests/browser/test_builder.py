"""Making, keeping, printing and sharing a character, at phone width."""

import json

import pytest
from playwright.sync_api import expect

from browser.fingers import open_file, saved, settled, shared, tap
from paper.reading import letters, pages
from support import check

HOSTILE = "<img src=x onerror=alert(1)> {{ 7*7 }}"


def name_field(page):
    return page.locator(".rp-form input[type=text]").first


def ready_made(page):
    page.locator(".rp-menu summary").first.click()
    page.locator('[data-start*="ready"]').first.click()
    return settled(page)


@pytest.mark.parametrize("path", ["fr/superclique", "lantern"])
def test_a_character_is_edited_kept_printed_saved_and_shared(phone, visit, all_games, tmp_path, path):
    page = ready_made(phone(f"{path}/builder/"))
    name_field(page).fill(HOSTILE)
    expect(page.locator(".rp-proof-sheet")).to_contain_text(HOSTILE)
    page.reload()
    expect(name_field(page)).to_have_value(HOSTILE)
    assert settled(page).evaluate("document.documentElement.scrollWidth") <= 360

    for paper in ("A4", "Letter"):
        [text] = pages(page.pdf(format=paper))
        assert letters(HOSTILE) in letters(text)
    assert check(all_games, saved(page, "[data-save]", tmp_path))["problems"] == []
    elsewhere = visit(shared(page))
    expect(name_field(elsewhere)).to_have_value(HOSTILE)


def test_a_random_hero_needs_only_a_name_outlives_the_next_and_joins_the_table(phone):
    page = tap(phone("superclique/builder/"), "Random")
    expect(page.locator(".rp-state")).to_contain_text("Still to do: Name.")
    name_field(page).fill("Zed")
    expect(settled(page).locator(".rp-state")).to_contain_text("Zed is ready to play.")
    page.get_by_role("button", name="Random").dblclick()
    expect(settled(page).locator(".rp-kept li b")).to_have_text(["No name yet", "Zed"])
    page.get_by_role("link", name="Go to the table").click()
    expect(page.get_by_role("checkbox", name="Zed")).to_be_attached()


def test_ticks_stay_and_two_tabs_keep_in_step(phone):
    page = ready_made(phone("supersix/builder/"))
    other = page.context.new_page()
    other.goto(page.url)
    page.locator('.rp-proof input[name="gauge"]').check()
    expect(other.locator('.rp-proof input[name="gauge"]')).to_be_checked()
    name_field(other).fill("Renamed")
    expect(name_field(page)).to_have_value("Renamed")
    page.reload()
    expect(page.locator('.rp-proof input[name="gauge"]')).to_be_checked()


def test_a_double_tap_removes_one_row_and_adds_two_points(phone):
    page = open_file(phone("supersix/builder/"), "ana.yml", "name: Ana\nstrengths: [Calm, Quick, Kind]")
    page.get_by_role("button", name="Remove Strengths 1").dblclick(delay=60)
    expect(settled(page).get_by_role("textbox", name="Strengths 2")).to_have_value("Kind")
    page.get_by_role("button", name="Goodness: one more").dblclick()
    expect(page.get_by_role("textbox", name="Goodness")).to_have_value("2")


def test_on_a_slow_line_a_kept_character_is_named_and_no_empty_form_is_shown(phone, host):
    page = open_file(phone("lantern/builder/"), "pip.yml", "name: Pip")
    host.held = {path for path in host.requests if path.endswith("/worker.js")}
    page.reload()
    expect(page.locator(".rp-opening")).to_have_text("Pip")
    expect(name_field(page)).to_be_hidden()
    host.release.set()
    expect(name_field(page)).to_have_value("Pip")


def test_a_pasted_link_opens_on_its_own_page(phone):
    link = shared(ready_made(phone("lantern/builder/")))
    page = phone("supersix/table/")
    page.locator(".rp-open summary").click()
    page.get_by_label("Or paste a link").fill(f"Here she is: <{link}>")
    page.keyboard.press("Enter")
    expect(name_field(page)).to_have_value("Wren Tallow")


def test_a_french_file_opens_and_is_checked_in_french(phone):
    page = open_file(phone("fr/supersix/builder/"), "ana.yml", "Nom: Ana\nForces: [Têtue]\nMuscle: 9")
    expect(page.locator(".rp-proof-sheet")).to_contain_text("Têtue")
    expect(page.locator(".rp-form .rp-fault")).to_contain_text("nombre entier")


def test_what_cannot_be_opened_is_told_and_costs_nothing(phone):
    page = ready_made(phone("supersix/builder/"))
    name, notice = name_field(page).input_value(), page.locator(".rp-app-notice")
    for content, told in (
        ("name: [", "cannot be read at line 1"),
        ("game: superclique\nname: Zed", "for another game"),
        ("x" * 4_000_000, "too big"),
        ("flour: 3\neggs: 2", "neither a character"),
    ):
        open_file(page, "file.yml", content)
        expect(notice).to_contain_text(told)
    for link, told in (("v1=AAAA", "damaged"), ("v3=AAAA", "newer version")):
        page.evaluate("link => { location.hash = link }", link)
        expect(notice).to_contain_text(told)
    expect(name_field(page)).to_have_value(name)


def test_everything_is_exported_and_imported_at_once(phone, tmp_path):
    page = ready_made(phone("supersix/builder/"))
    page.locator(".rp-library > summary").click()
    backup = saved(page, "[data-export]", tmp_path)
    assert json.loads(backup.read_bytes())["version"] == 2

    elsewhere = phone("supersix/builder/")
    elsewhere.locator(".rp-library > summary").click()
    elsewhere.locator("[data-import]").set_input_files(backup)
    elsewhere.locator("[data-kept]").click()
    expect(name_field(elsewhere)).to_have_value(name_field(page).input_value())


def test_with_storage_full_it_says_so_and_goes_on(phone):
    page = phone("lantern/builder/")
    page.evaluate(
        "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }"
    )
    name_field(page).fill("Pip")
    page.mouse.wheel(0, 900)
    expect(page.locator(".rp-unsaved")).to_be_in_viewport()
    expect(page.locator(".rp-proof-sheet")).to_contain_text("Pip")


def test_random_is_rolled_again_in_place_and_in_sight(phone):
    page = tap(phone("supersix/builder/"), "Random")
    first = page.locator(".rp-invented").text_content()
    for _ in range(3):
        expect(tap(page, "Random").locator(".rp-invented")).to_be_in_viewport()
    expect(page.locator("[data-count]")).to_have_text("1")
    for _ in range(3):
        tap(page, "Undo")
    expect(page.locator(".rp-invented")).to_have_text(first)


def test_plus_stays_under_the_finger_as_advice_comes(phone):
    page = open_file(phone("supersix/builder/"), "ana.yml", "name: Ana\nbonte: 1")
    plus = page.get_by_role("button", name="Villainy: one more")
    plus.scroll_into_view_if_needed()
    box = plus.bounding_box()
    for _ in range(3):
        page.mouse.click(box["x"] + 20, box["y"] + 20)
        assert settled(page) and plus.bounding_box() == pytest.approx(box, abs=1)
    expect(page.get_by_role("textbox", name="Villainy")).to_have_value("3")


def test_the_mark_follows_what_is_open_and_what_is_deleted_comes_back(phone):
    page = open_file(open_file(phone("lantern/builder/"), "a.yml", "name: Al"), "b.yml", "name: Bo")
    page.locator(".rp-library > summary").click()
    settled(page).locator("[data-kept]", has_text="Al").click()
    settled(page).locator(".rp-library > summary").click()
    expect(page.locator('[aria-current="true"] b')).to_have_text("Al")
    settled(page).get_by_role("button", name="Delete Al").dblclick(delay=60)
    expect(settled(page).locator(".rp-kept b")).to_have_text(["Bo"])
    page.locator(".rp-app-notice > button").click()
    settled(page).locator(".rp-bin > summary").click()
    expect(tap(page, "Restore").locator(".rp-kept b")).to_have_text(["Bo", "Al"])


def test_what_is_typed_while_the_rules_load_outlasts_a_reload(phone, host):
    page = settled(phone("lantern/builder/"))
    host.held = {path for path in host.requests if path.endswith("/worker.js")}
    page.reload()
    name_field(page).fill("Pip")
    page.reload()
    host.release.set()
    expect(name_field(page)).to_have_value("Pip")
    expect(page.locator("[data-count]")).to_have_text("1")


@pytest.mark.parametrize("path", ["supersix", "fr/supersix"])
def test_no_row_can_be_asked_for_until_the_rules_have_loaded(phone, host, path):
    page = settled(phone(f"{path}/builder/"))
    expect(page.locator(".rp-add").first).to_be_enabled()
    host.held = {each for each in host.requests if each.endswith("/worker.js")}
    page.reload()
    name_field(page).fill("Pip")
    expect(page.locator(".rp-add:enabled")).to_have_count(0)
    host.release.set()
    for field, name in (("powers", "Flight"), ("relations", "Gran")):
        settled(page).locator(f".rp-add[data-do*={field}]").click()
        settled(page).keyboard.type(name)
        expect(page.locator(".rp-proof-sheet")).to_contain_text(name)
    expect(name_field(page)).to_have_value("Pip")


def test_an_improved_hero_is_one_person_whichever_way_they_come(phone, tmp_path):
    player = open_file(phone("lantern/builder/"), "pip.yml", "name: Pip\nnerve: 1")
    gm = phone("lantern/table/")
    gm.locator("[data-import]").set_input_files(saved(player, "[data-save]", tmp_path))
    expect(gm.locator(".rp-app-notice")).to_contain_text("Pip is now among your characters")
    name_field(player).fill("Pip Tallow")
    settled(player).locator(".rp-library > summary").click()
    gm.locator("[data-open-file]").first.set_input_files(saved(player, "[data-export]", tmp_path))
    expect(gm.locator(".rp-rival")).to_contain_text("Pip → Pip Tallow")
    tap(gm, "Replace mine")
    expect(gm.locator('[data-key="Players’ characters"] .rp-chip')).to_have_text(["PPip Tallow"])


def test_storage_follows_the_book_to_a_new_path_and_keeps_other_books_apart(phone):
    page = open_file(phone("lantern/builder/"), "pip.yml", "name: Pip")
    page.evaluate("""() => {
      const [[key, text]] = Object.entries(localStorage).filter(([key]) => key.startsWith("rulepress:"));
      const item = JSON.parse(text);
      const named = (name) => ({ ...item, id: name, title: name, state: { character: { name } } });
      localStorage[key] = JSON.stringify({ ...item, book: { ...item.book, path: "/html/1/" } });
      const old = { ...named("Old"), version: 1, book: undefined };
      localStorage["rulepress:/html/0/:kept:Old"] = JSON.stringify(old);
      const book = { title: "Another book", path: "/other/" };
      localStorage["rulepress:kept:Far"] = JSON.stringify({ ...named("Far"), book });
    }""")
    for _ in range(2):
        page.reload()
        assert sorted(settled(page).locator(".rp-kept b").all_text_contents()) == ["Old", "Pip"]
    page.locator(".rp-library > summary").click()
    expect(tap(page, "Bring them here").locator("[data-count]")).to_have_text("3")


@pytest.mark.parametrize("path", ["supersix", "fr/superclique"])
def test_add_puts_the_cursor_in_the_new_field_and_no_letter_turns_the_page(phone, path):
    page = settled(phone(f"{path}/builder/"))
    page.evaluate("addEventListener('keydown', ({ key }) => (window.heard ??= []).push(key))")
    for key in "np.,x":
        page.keyboard.press(key)
    assert page.evaluate("heard") == ["x"]
    page.locator(".rp-add").first.click()
    settled(page).keyboard.type("Keen")
    expect(settled(page).locator(".rp-form :focus")).to_have_value("Keen")


def test_a_character_who_is_replaced_at_the_table_is_brought_back_from_there(phone):
    page = open_file(phone("lantern/table/"), "pip.yml", "name: Pip\npack: [Rope]")
    file = {"name": "pip.yml", "mimeType": "text/plain", "buffer": b"name: Pip\npack: [Chalk]"}
    page.locator("input[type=file]").first.set_input_files(file)
    page.get_by_role("button", name="Replace mine").click()
    expect(settled(page).locator(".rp-app-notice")).to_contain_text("Pip has replaced")
    expect(tap(page, "Bring mine back").locator(".rp-app-notice")).to_contain_text("the version that you had")
    page.get_by_role("link", name="Build a character of your own").click()
    expect(page.get_by_role("textbox", name="Pack 1")).to_have_value("Rope")


def before_its_scripts(page, host):
    """The page again, drawn while every script is still on its way."""
    host.held = {path for path in host.requests if path.endswith(".js")}
    page.reload(wait_until="commit")
    expect(page.locator("#rp-page + script")).to_be_attached()
    return page


def test_the_last_tool_tapped_before_the_scripts_come_is_answered_once(phone, host):
    page = before_its_scripts(settled(phone("superclique/builder/")), host)
    page.locator("[data-start='{}']").click()
    page.get_by_role("button", name="Random").dblclick()
    host.release.set()
    expect(page.locator(".rp-invented")).to_be_visible()
    expect(settled(page).locator("[data-count]")).to_have_text("1")


@pytest.mark.parametrize("way", ["link", ".rp-open [type=file]", "[data-import]"])
def test_what_is_opened_before_the_scripts_come_opens_after(phone, host, tmp_path, way):
    other = open_file(phone("lantern/builder/"), "pip.yml", "name: Pip")
    link, file = shared(other), saved(other, "[data-save]", tmp_path)
    page = before_its_scripts(settled(phone("lantern/builder/")), host)
    if way == "link":
        page.locator(".rp-open summary").click()
        page.get_by_label("Or paste a link").fill(link)
        page.keyboard.press("Enter")
    else:
        page.locator(way).set_input_files(file)
    host.release.set()
    expect(name_field(page)).to_have_value("Pip")
