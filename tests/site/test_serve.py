"""The live preview, as an author sees it in a browser."""

import mimetypes
import re
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import islice

import pytest
from playwright.sync_api import expect

from regression import write
from rulepress.site.preview import Preview
from rulepress.site.watcher import changes_in
from support import append, edit


@contextmanager
def serving(project, port=0):
    """Gives the preview's address."""
    command = [sys.executable, "-m", "rulepress", "serve", "--port", str(port)]
    with subprocess.Popen(
        command, cwd=project, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.send_signal(signal.SIGINT)
            try:
                errors = server.communicate(timeout=30)[1]
            finally:
                server.kill()
        assert "Traceback" not in errors


@pytest.fixture
def preview(starter):
    with serving(starter) as address:
        yield address


def get(preview, path, **headers):
    connection = HTTPConnection(preview.split("/")[2], timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.read()


def test_each_save_shows_and_a_fault_passes(visit, preview, starter):
    game, body = starter / "rules/lantern", visit(f"{preview}lantern/", width=1300).locator("body")
    for file, old, new, shown in [
        ("en/index.md", "# How to play", "# Down we go", "Down we go"),
        ("characters/wren.yml", "short: Wren", "short: Finch", "Finch rolls 2 and 4."),
        ("engine.py", ">= target", "== target", "the book says"),
        ("engine.py", "== target", ">= targit", "engine.py:26"),
        ("engine.py", ">= targit", ">= target", "Finch rolls 2 and 4."),
    ]:
        edit(game / file, old, new)
        expect(body).to_contain_text(shown)
    (game / "en/monsters.md").write_text("# Monsters\n")
    expect(body.locator(".md-nav--primary")).to_contain_text("Monsters")


def test_an_engine_that_loops_is_stopped_and_the_mend_shows(visit, preview, starter):
    game, body = starter / "rules/lantern", visit(f"{preview}lantern/").locator("body")
    append(game / "game.yml", "time_limit: {example: 1}")
    edit(game / "engine.py", "if finds_the_way(", "while finds_the_way(")
    expect(body).to_contain_text("time_limit")
    edit(game / "engine.py", "while finds_the_way(", "if finds_the_way(")
    expect(body).to_contain_text("Wren rolls 2 and 4.")


def test_odds_that_never_end_hold_up_their_own_page_alone(starter, page):
    odds = starter / "rules/lantern/odds.py"
    sound = odds.read_text(encoding="utf-8")
    write(odds, re.sub(r"(?m)^(def .*:)$", r"\1\n    while True: pass", sound))
    write(page.with_name("more.md"), "# More")
    with ThreadPoolExecutor() as tabs, serving(starter) as address:
        stuck = tabs.submit(get, address, "/lantern/")
        for _ in range(3):
            time.sleep(0.3)
            assert b"<h1" in get(address, "/lantern/more/")[1]
        assert not stuck.done()
        version = get(address, "/.rulepress/version")
        write(odds, sound)
        while get(address, "/.rulepress/version") == version:
            time.sleep(0.1)
        assert b"rp-chart" in get(address, "/lantern/")[1]
        assert b"rp-chart" in stuck.result()[1]


def test_edits_are_followed_after_folders_have_come_and_gone(starter, page):
    with closing(changes_in(starter)) as batches:
        next(batches)
        for number in range(50):
            (starter / f"rules/{number}/a/b").mkdir(parents=True)
            shutil.rmtree(starter / f"rules/{number}")
        write(page, page.read_text() + "More.\n")
        assert any(page in {change.path for change in batch} for batch in islice(batches, 200))


def test_a_script_is_served_as_one_whatever_the_system_says(starter, tmp_path, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    with closing(Preview(starter, tmp_path / "scratch", print)) as preview:
        preview.refresh(())
        assert preview.get("assets/rulepress/scripts/site.js").content_type.endswith("/javascript")


def test_an_open_tab_catches_up_after_a_restart(visit, starter, page):
    with serving(starter) as address:
        body = visit(f"{address}lantern/").locator("body")
    append(page, "Written meanwhile.")
    with serving(starter, address.split(":")[2].strip("/")):
        expect(body).to_contain_text("Written meanwhile.")


def test_search_follows_a_characters_new_name(visit, preview, starter):
    tab = visit(f"{preview}lantern/")
    assert b"Wren Tallow" in get(preview, "/search/places.json")[1]
    edit(starter / "rules/lantern/characters/wren.yml", "Wren Tallow\nshort: Wren", "Finch")
    expect(tab.locator("body")).to_contain_text("Finch rolls")
    places = get(preview, "/search/places.json")[1]
    assert b"Finch" in places and b"Wren Tallow" not in places


def test_a_missing_image_may_come_anywhere_in_the_project(visit, preview, starter, page):
    body = visit(f"{preview}lantern/").locator("body")
    append(page, "![A map](../../../art/map.svg)")
    expect(body).to_contain_text("is broken")
    (starter / "art").mkdir()
    (starter / "art/map.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    expect(body).to_contain_text("Wren rolls 2 and 4.")


def test_an_unknown_icon_is_shown_as_a_problem(visit, preview, starter):
    body = visit(f"{preview}lantern/").locator("body")
    edit(starter / "mkdocs.yml", "material/weather-night", "material/moon")
    expect(body).to_contain_text("Material has no icon `material/moon`")


def test_the_preview_offers_try_it(visit, preview):
    tab = visit(f"{preview}lantern/")
    tab.get_by_role("button", name="Try it").first.click()
    tab.get_by_role("button", name="Roll again").click()
    expect(tab.locator(".rp-try-yours")).to_be_visible()


def test_a_pdf_is_made_when_asked_for(preview):
    status, pdf = get(preview, "/lantern/pdf/reference-a4.pdf")
    assert (status, pdf[:4]) == (200, b"%PDF")


def test_only_the_site_is_served(preview):
    for path in (
        "/../mkdocs.yml",
        "/%2e%2e/rules/lantern/engine.py",
        "/rules/lantern/engine.py",
        "/nowhere/",
    ):
        assert get(preview, path)[0] == 404
    assert get(preview, "/", Host="example.org")[0] == 403
    assert get(preview, "/lantern")[0] == 302
