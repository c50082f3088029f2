"""One site with every kind of game, a host for it, and a phone to visit it with."""

import shutil
from functools import cache

import pytest

from hosting import Host
from rulepress.publish import publish
from support import ROOT, build, copy_book

OTHER_GAMES = (
    "macros/rulepress/starter/lantern",
    "tests/games/sturmfahrt",
    *(f"macros/rulepress/cookbook/{name}" for name in ("skirmish", "stunts", "heist", "omens")),
)


@pytest.fixture(scope="session")
def all_games(tmp_path_factory):
    """A project with the bundled games, the starter, the test game and the recipes. Tests never edit it."""
    project = copy_book(tmp_path_factory.mktemp("all-games"))
    for game in (ROOT / path for path in OTHER_GAMES):
        shutil.copytree(game, project / "rules" / game.name, ignore=shutil.ignore_patterns("__pycache__"))
    return project


@pytest.fixture(scope="session")
def all_games_site(all_games):
    assert "has no" not in build(all_games).output, "these tests need Pyodide, and engines that run in it"
    return all_games / "site"


@pytest.fixture(scope="session")
def context(all_games):
    """`context(game, language)` is what the page's Python is given, with no browser."""
    publication = publish(all_games, "en", pdf=False, directory_urls=True, excluded=lambda path: False)
    games = {game.name: game for game in publication.checked.games}
    return cache(lambda game, language="en": publication.companion.context(games[game], language, root="/"))


@pytest.fixture
def host(all_games_site):
    """Each has a port of its own, and so its own storage."""
    with Host(all_games_site) as started:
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
