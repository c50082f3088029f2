import signal

import pytest
from hypothesis import settings
from playwright.sync_api import expect

from hosting import chromium
from regression import copy_kites
from support import copy_book, run
from workers import made_once, own_workers, shared_workers  # noqa: F401

PATIENCE_MS = 45_000  # Python takes a while to start on a busy machine; speed is for the benchmark

expect.set_options(timeout=PATIENCE_MS)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A background job ignores Ctrl-C, and so would the commands that tests start and then interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("paper", "site", "browser", "project", "release"):
            item.add_marker(pytest.mark.slow)
    # One worker builds the bundled book at once. The other files that need it come last, when it is ready.
    need_the_site = list(dict.fromkeys(item.path for item in items if "site" in item.fixturenames))
    items.sort(key=lambda item: (item.path not in need_the_site[:1], item.path in need_the_site))


@pytest.fixture
def book(tmp_path):
    """A copy of the bundled book."""
    return copy_book(tmp_path)


@pytest.fixture
def kites(tmp_path):
    """A copy of the small project that the regression cases play."""
    return copy_kites(tmp_path)


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    """A copy of the bundled book that tests share and never edit. Its cache starts empty."""
    return made_once(tmp_path_factory, "bundled", copy_book)


@pytest.fixture(scope="session")
def site(bundled, tmp_path_factory):
    """The bundled book, built whole."""

    def build_in(folder):
        result = run(bundled, "build", "--out", folder / "site")
        assert result.exit_code == 0, result.output

    return made_once(tmp_path_factory, "host", build_in) / "site"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser):
    """Open an address on a new device, whose `context.new_page()` is another tab.

    The page notes the `responses` that it gets, and as `faults` any script error or request to another site.
    """
    devices = []

    def open_page(url, width=360, **options):
        device = browser.new_context(viewport={"width": width, "height": 740}, has_touch=True, **options)
        device.set_default_timeout(PATIENCE_MS)
        devices.append(device)
        page, own = device.new_page(), ("/".join(url.split("/")[:3]), "blob:", "data:")
        page.faults, page.responses = [], []
        device.on("request", lambda request: request.url.startswith(own) or page.faults.append(request.url))
        device.on("weberror", lambda failure: page.faults.append(f"script error: {failure.error}"))
        device.on("response", lambda response: page.responses.append(response))
        page.goto(url)
        return page

    yield open_page
    for device in devices:
        device.close()


@pytest.fixture
def page(starter):
    """The starter's one page."""
    return starter / "rules/lantern/en/index.md"


@pytest.fixture
def starter(tmp_path):
    """A project as `rulepress new` makes it."""
    assert run(tmp_path, "new", "mine").exit_code == 0
    return tmp_path / "mine"
