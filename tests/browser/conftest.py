"""One site with every kind of game, a host for it, and a phone to visit it with."""

import shutil
from random import Random

import pytest

from browser.native import NativeHost
from browser.player import contexts
from hosting import Host
from support import ROOT, build, copy_book
from workers import made_once

OTHER_GAMES = (
    "macros/rulepress/starter/lantern",
    "tests/games/sturmfahrt",
    "tests/games/marsh",
    "tests/release/second/rules/caravan",
    *(f"macros/rulepress/cookbook/{name}" for name in ("skirmish", "stunts", "heist", "omens", "rescue")),
)


def pytest_configure(config):
    config.addinivalue_line("markers", "pyodide: runs the page's Python in the browser itself")


@pytest.fixture(autouse=True)
def seeded_table(monkeypatch):
    seeded = Random(1)
    for module in ("table", "examples"):
        monkeypatch.setattr(f"rulepress.browser.app.{module}.Random", lambda: seeded)


@pytest.fixture(scope="session")
def all_games(tmp_path_factory):
    """A project with the bundled games, the starter, the test game and the recipes. Tests never edit it."""

    def gather(project):
        copy_book(project)
        for game in (ROOT / path for path in OTHER_GAMES):
            shutil.copytree(game, project / "rules" / game.name, ignore=shutil.ignore_patterns("__pycache__"))

    return made_once(tmp_path_factory, "all-games", gather)


@pytest.fixture(scope="session")
def all_games_site(all_games, tmp_path_factory):
    def build_in(folder):
        said = build(all_games, "--out", folder / "site").output
        assert "has no" not in said, "these tests need Pyodide, and engines that run in it"

    return made_once(tmp_path_factory, "all-games-host", build_in) / "site"


@pytest.fixture(scope="session")
def context(all_games):
    return contexts(all_games)


@pytest.fixture
def host(request, all_games_site, tmp_path):
    """Python runs in the browser only for a test that is marked `pyodide`, as it takes seconds to start."""
    in_browser = request.node.get_closest_marker("pyodide")
    with Host(all_games_site) if in_browser else NativeHost(all_games_site, tmp_path) as started:
        yield started


@pytest.fixture
def phone(visit, host):
    """`phone(path)` opens a page of the site. The test fails if any such page has met a fault."""
    opened = []

    def open_page(path, **options):
        opened.append(visit(host.url + path, **options))
        return opened[-1]

    yield open_page
    assert [fault for page in opened for fault in page.faults] == []
