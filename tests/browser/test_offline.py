"""Keeping a game on a phone, and building without the means to play in a browser."""

import json

import pytest
from playwright.sync_api import expect

from browser.fingers import keep_offline, settled, tap_main
from hosting import Host
from rulepress.browser.packing.pyodide import FOLDER_VARIABLE, pyodide_folder
from support import append, build, contents, edit, mkdocs


@pytest.mark.pyodide
def test_a_game_is_used_with_the_server_stopped(phone, host, all_games_site):
    page = phone("fr/superclique/downloads/")
    page.evaluate("delete Navigator.prototype.storage")  # as in some builds of WebKit
    worker = (all_games_site / "service-worker.js").read_bytes()
    host.script = {"service-worker.js": b"delete Response.json;" + worker}.get  # as before iOS 17
    keep_offline(page)
    host.stop()
    read_search_and_play(page, host, "fr/superclique")


@pytest.mark.parametrize("game", ["supersix", "de/sturmfahrt"])
def test_all_that_a_game_needs_is_on_its_list(phone, host, all_games_site, game):
    read_search_and_play(page := phone(f"{game}/downloads/"), host, game)
    settings = json.loads(page.locator("#rp-page").text_content())
    engine = settings["engine"]
    wanted = {f"{path}index.html" if path.endswith("/") else path for path in host.requests}
    wanted |= {engine["stdlib"], *engine["archives"], f"{engine['pyodide']}pyodide.asm.wasm"}
    kept = json.loads((all_games_site / settings["list"]).read_bytes())["files"]
    assert {path for path in wanted if not path.endswith("sitemap.xml")} - kept.keys() <= {settings["list"]}


def read_search_and_play(page, host, game):
    page.goto(f"{host.url}{game}/")
    page.locator(".rp-try-open").first.click()
    page.locator('[data-do="roll"]').click()
    expect(page.locator(".rp-try-yours")).to_be_visible()
    page.locator(".rp-search-button").click()
    page.keyboard.insert_text(page.locator("h1").first.text_content())
    expect(page.locator(".rp-search ol a").first).to_be_visible()

    page.goto(f"{host.url}{game}/builder/")
    page.locator(".rp-form input[type=text]").first.fill("Pip")
    expect(page.locator(".rp-proof-sheet")).to_contain_text("Pip")
    page.goto(f"{host.url}{game}/table/")
    for box in settled(page).locator('[data-key="roster"] input').all()[:1]:
        box.check()
    expect(tap_main(tap_main(settled(page))).locator(".rp-now .rp-die").first).to_be_visible()


def test_a_new_build_comes_whole_or_not_at_all(visit, starter, page):
    def read(tab, path):
        tab.goto(host.url + path)
        return tab.locator("article").inner_text()

    build(starter)
    with Host(starter / "site") as host:
        keep_offline(tab := visit(f"{host.url}lantern/downloads/"))
        edit(page, "Roll as many dice", "Throw as many dice")
        build(starter)
        host.broken.add("lantern/quick-reference/index.html")
        assert "Roll as many" in read(tab, "lantern/")
        host.stop()
        assert all("Roll as many" in read(tab, path) for path in ("lantern/", "lantern/quick-reference/"))

        host.broken.clear()
        host.start()
        tab.goto(f"{host.url}lantern/downloads/")
        tab.wait_for_function("async () => !(await caches.match(new URL('../../?outdated', location).href))")
        host.stop()
        assert all("Throw as many" in read(tab, path) for path in ("lantern/", "lantern/quick-reference/"))


def test_a_kept_game_opens_whatever_the_host_does(visit, starter, page):
    def assert_reads(words):
        tab.goto(f"{host.url}lantern")
        expect(tab.locator("article")).to_contain_text(words)
        tab.locator(".rp-search-button").click()
        tab.keyboard.insert_text("oil")
        expect(tab.locator(".rp-search ol a").first).to_be_visible()

    def served(path):
        return (starter / "site" / path).read_bytes()

    def with_a_script(path):
        """As itch.io serves a page. Cloudflare does not serve `_redirects`."""
        if path.endswith(".html"):
            return served(path).replace(b"</body>", b"<script>'added'</script></body>")
        return 404 if path == "_redirects" else None

    (starter / "docs/_redirects").write_text("/old /lantern/ 301\n", encoding="utf-8")
    build(starter)
    old_page = with_a_script(home := "lantern/index.html")
    with Host(starter / "site") as host:
        host.fault = with_a_script
        keep_offline(tab := visit(f"{host.url}lantern/downloads/"))
        edit(page, "Roll as many dice", "Throw as many dice")
        build(starter)
        faults = (
            lambda path: 404,
            lambda path: 503,
            lambda path: b"<html><title>Parked</title></html>",
            lambda path: served("index.html") if path == home else None,
            lambda path: old_page if path == home else None,
            lambda path: served(path)[:-500] if path == home or path.endswith("game.zip") else None,
        )
        for host.fault in faults:
            assert_reads("Roll as many")
        host.fault = lambda path: 404 if path.endswith("game.zip") or path == home else None
        edit(starter / "rules/lantern/characters/wren.yml", "Wren", "Robin")  # an archive not yet fetched
        build(starter)
        host.fault = lambda path: 404 if path.endswith("game.zip") else None
        assert_reads("Roll as many")
        tab.goto(f"{host.url}lantern/downloads/")
        expect(tab.locator(".rp-offline-status")).to_contain_text("newer version")
        host.fault = lambda path: "stall"
        assert_reads("Roll as many")

        host.fault = with_a_script
        host.release.set()
        for _ in range(2):  # the attempt that stalled may still be under way
            tab.goto(f"{host.url}lantern/downloads/")
        tab.wait_for_function("async () => !(await caches.match(new URL('../../?outdated', location).href))")
        host.release.clear()
        host.fault = lambda path: "stall"
        assert_reads("Throw as many")
        tab.goto(f"{host.url}lantern/downloads/")
        tab.locator(".rp-offline-forget").click()
        expect(tab.locator(".rp-offline-keep")).to_be_visible()


def test_a_page_cached_before_a_deploy_renews_itself(visit, starter):
    build(starter)
    old = (starter / "site/lantern/builder/index.html").read_text(encoding="utf-8")
    edit(starter / "rules/lantern/characters/wren.yml", "Wren", "Robin")
    build(starter)
    with Host(starter / "site") as host:
        tab = visit(host.url)
        tab.route("**/builder/", lambda route: route.fulfill(body=old, content_type="text/html"), times=1)
        tab.goto(f"{host.url}lantern/builder/")
        expect(tab.locator("[data-start*=ready]")).to_contain_text("Robin")


def test_safari_is_told_how_to_keep_things_and_no_other_browser_is(phone):
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Mobile Safari/604.1"
    steps = phone("lantern/downloads/", user_agent=iphone).locator(".rp-in-safari li")
    expect(steps).to_contain_text(
        ["Export everything", "Add to Home Screen", "Keep offline"], use_inner_text=True
    )
    expect(phone("lantern/builder/", user_agent=iphone).locator(".rp-in-safari")).to_be_visible()
    expect(settled(phone("lantern/builder/")).locator(".rp-in-safari")).to_be_hidden()


def test_a_browser_too_old_to_play_says_so(phone):
    page = phone("lantern/")
    page.evaluate("delete window.DecompressionStream")
    page.locator(".rp-try-open").first.click()
    expect(page.locator(".rp-strip").first).to_contain_text("iOS 16.4")


def test_the_site_can_go_on_a_home_screen(phone, all_games_site):
    assert (
        phone("fr/supersix/")
        .locator("link[rel=manifest]")
        .evaluate("link => link.href")
        .endswith("/fr/manifest.webmanifest")
    )
    manifest = json.loads((all_games_site / "fr/manifest.webmanifest").read_bytes())
    assert (manifest["display"], manifest["lang"]) == ("standalone", "fr")
    assert [(all_games_site / "fr" / icon["src"]).is_file() for icon in manifest["icons"]] == [True, True]


def assert_has_its_book_and_no_dead_button(project, visit):
    assert not [path for path in contents(project / "site") if "/builder/" in path or "/table/" in path]
    with Host(project / "site") as host:
        page = visit(f"{host.url}lantern/")
        expect(page.locator("article")).to_contain_text("Wren rolls 2 and 4.")
        assert page.get_by_role("button", name="Try it").count() == 0


def test_without_npm_the_rest_of_the_site_is_built(visit, starter, tmp_path, monkeypatch):
    fetched = pyodide_folder()
    with monkeypatch.context() as patch:
        patch.setenv("PATH", "")
        patch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        result = mkdocs(starter, "build", "--strict")
        assert (result.returncode, "Install npm" in result.stderr) == (0, True), result.stderr
        assert_has_its_book_and_no_dead_button(starter, visit)

        patch.setenv(FOLDER_VARIABLE, str(fetched))
        build(starter)
    with Host(starter / "site") as host:
        page = visit(f"{host.url}lantern/builder/")
        page.locator(".rp-form input[type=text]").first.fill("Pip")
        expect(page.locator(".rp-proof-sheet")).to_contain_text("Pip")


def test_an_engine_that_cannot_run_in_a_browser_keeps_its_book(visit, starter):
    line = append(starter / "rules/lantern/engine.py", "import icepool")
    assert f"engine.py:{line}: " in build(starter).stderr
    assert_has_its_book_and_no_dead_button(starter, visit)
