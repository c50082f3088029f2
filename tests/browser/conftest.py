"""One site with four games, a host for it, and a phone to visit it with."""

import shutil
from functools import cache

import pytest
from playwright.sync_api import expect

from hosting import Host, chromium
from rulepress.publish import publish
from support import ROOT, copy_book, run

# Python takes a while to start on a busy machine.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def four_games(tmp_path_factory):
    """A project with both bundled games, the starter and the test game. Tests never edit it."""
    project = copy_book(tmp_path_factory.mktemp("four-games"))
    for game in (ROOT / "macros/rulepress/starter/lantern", ROOT / "tests/games/sturmfahrt"):
        shutil.copytree(game, project / "rules" / game.name, ignore=shutil.ignore_patterns("__pycache__"))
    return project


@pytest.fixture(scope="session")
def four_games_site(four_games):
    result = run(four_games, "build", "--no-pdf")
    assert result.exit_code == 0, result.output
    assert "has no" not in result.output, "these tests need Pyodide, and engines that run in it"
    return four_games / "site"


@pytest.fixture(scope="session")
def context(four_games):
    """`context(game, language)` is what the page's Python is given, with no browser."""
    publication = publish(four_games, "en", pdf=False, directory_urls=True)
    games = {game.name: game for game in publication.checked.games}
    return cache(lambda game, language="en": publication.companion.context(games[game], language, root="/"))


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def host(four_games_site):
    """Each has a port of its own, and so its own storage. Set its `folder` to serve another site."""
    with Host(four_games_site) as started:
        yield started


@pytest.fixture
def phone(browser, host):
    """`phone(path)` opens a page of the site on a new phone, whose `context.new_page()` is another tab.

    The page's `faults` gathers script errors, and requests that leave the site.
    """
    phones = []

    def visit(path, width=360, **options):
        device = browser.new_context(viewport={"width": width, "height": 740}, has_touch=True, **options)
        device.set_default_timeout(PATIENCE_MS)
        phones.append(device)
        page = device.new_page()
        page.faults = []

        def note_outside(request):
            if not request.url.startswith((host.url, "blob:", "data:")):
                page.faults.append(f"outside request: {request.url}")

        device.on("request", note_outside)
        device.on("weberror", lambda failure: page.faults.append(f"script error: {failure.error}"))
        page.goto(host.url + path)
        return page

    yield visit
    for device in phones:
        device.close()


@pytest.fixture
def keep_offline(host):
    """`keep_offline(page, game)` taps that game's "Keep offline", and waits until it is stored."""

    def keep(page, game):
        page.goto(f"{host.url}{game}/downloads/")
        page.locator(".rp-offline-keep").click()
        expect(page.locator(".rp-offline-forget")).to_be_visible()

    return keep
