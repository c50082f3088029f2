"""The button "Try it", in a real browser."""

from random import Random

import pytest
from playwright.sync_api import expect

from browser.fingers import settled
from browser.player import parse
from hosting import Host
from rulepress.browser.app import trying
from support import append, build, edit

PLAY_ALL = """async (requests) => {
  const settings = JSON.parse(document.getElementById("rp-page").textContent);
  const { Engine } = await import(new URL(`${settings.root}${settings.scripts}engine.js`, location.href));
  const engine = new Engine(document.createElement("div"));
  return Promise.all(requests.map((request) => engine.call("trying.play", request)));
}"""


def panels(html):
    """What each panel shows and says, but for the author's captions, which a reader's strip drops."""
    for panel in parse(html).all(css_class="rp-panel"):
        told = [*panel.all(css_class="rp-narration"), *panel.all(css_class="rp-caption")][0]
        yield told.text, next(panel.all(css_class="rp-art")).text


@pytest.mark.pyodide
@pytest.mark.parametrize(("game", "language"), [("supersix", "fr"), ("superclique", "en")])
def test_every_example_gives_the_same_strip_as_in_the_book(phone, context, game, language):
    book = context(game, language)
    requests = [{"example": key, **trying.opening(book, key)["choices"]} for key in book.shown]
    replies = phone(f"{'fr/' * (language == 'fr')}{game}/").evaluate(PLAY_ALL, requests)
    assert len(replies) > 30
    for key, reply in zip(book.shown, replies, strict=True):
        assert list(panels(reply["html"])) == list(panels(book.strip(book.replay(key)))), book.shown[key].id


def test_give_anatole_a_six_and_he_holds_out(phone, host):
    page = phone("supersix/conflicts/")
    assert not [path for path in host.requests if "python-" in path]
    book = page.locator("#example-felicia-grey-trial")
    book.get_by_role("button", name="Try it").click()
    page.locator(".rp-try").get_by_role("button", name="die showing 3").first.click()
    page.locator('.rp-try-faces:not([hidden]) [data-face="6"]').click()
    expect(page.locator(".rp-try-news")).to_contain_text("This strip is now yours.")
    expect(page.locator(".rp-try")).to_contain_text("Felicia keeps no dice; Anatole keeps 1.")
    expect(page.locator(".rp-try select option").first).to_have_text("One box in all")

    onward = page.get_by_role("link", name="Go on from here").get_attribute("href")
    page.get_by_role("button", name="Back to the book").click()
    expect(book).to_contain_text("Victory!")
    page.goto(onward)
    expect(settled(page).locator(".rp-main")).to_contain_text("Round 2")


def test_dice_that_a_change_calls_for_are_rolled_and_marked(phone):
    page = phone("superclique/actions/")
    page.get_by_role("button", name="Try it").first.click()
    page.locator(".rp-try [data-origin]").first.focus()
    page.keyboard.press("Enter")
    page.locator('.rp-try-faces:not([hidden]) [data-face="6"]').click()
    expect(page.locator(".rp-try-rolled").first).to_be_visible()


@pytest.mark.parametrize(
    "path", ["lantern/", "de/sturmfahrt/", "manual/cookbook/omens/", "manual/cookbook/stunts/"]
)
def test_any_game_rolls_again(phone, path):
    page = phone(path)
    page.locator(".rp-try-open").first.click()
    page.locator('[data-do="roll"]').click()
    expect(page.locator(".rp-try-yours")).to_be_visible()


def test_an_engine_that_loops_is_stopped_unless_the_player_keeps_waiting(visit, starter):
    game = starter / "rules/lantern"
    edit(
        game / "engine.py",
        '            play.step("roll"',
        '            while faces == [2, 3]:\n                pass\n            play.step("roll"',
    )
    append(game / "game.yml", "time_limit: {example: 1}")
    build(starter)
    with Host(starter / "site") as host:
        page = visit(f"{host.url}lantern/")
        page.get_by_role("button", name="Try it").first.click()
        status = page.locator(".rp-try-status")

        def pick(face):
            page.locator(".rp-try [data-origin]").nth(1).click()
            page.locator(f'.rp-try-faces:not([hidden]) [data-face="{face}"]').click()

        pick(6)
        expect(status).to_contain_text("This strip is now yours")
        page.clock.install()
        pick(3)
        for _ in range(3):
            page.clock.run_for(10_000)
            page.get_by_role("button", name="Keep waiting").click()
        page.clock.run_for(20_000)
        expect(status).to_contain_text("went on too long")
        pick(5)
        expect(status).to_contain_text("This strip is now yours")


def test_no_roll_breaks_a_bundled_example(context, monkeypatch):
    seeded = Random(1)
    monkeypatch.setattr("rulepress.browser.app.tracing.Random", lambda: seeded)
    for book in map(context, ("supersix", "superclique")):
        for key in book.shown:
            for _ in range(3):
                assert trying.try_out(book.replay(key), {}, {}).note != "engine-crash", book.shown[key].id
