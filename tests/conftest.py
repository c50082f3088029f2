import pytest
from hypothesis import settings

from regression import copy_kites
from support import copy_book, run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("paper", "site", "browser") or "site" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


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
    return copy_book(tmp_path_factory.mktemp("bundled"))


@pytest.fixture(scope="session")
def site(bundled, tmp_path_factory):
    """The bundled book, built whole, in a folder that a server can offer as a sub-path."""
    out = tmp_path_factory.mktemp("host") / "books" / "heroes"
    result = run(bundled, "build", "--out", out)
    assert result.exit_code == 0, result.output
    return out


@pytest.fixture
def starter(tmp_path):
    """A project as `rulepress new` makes it."""
    assert run(tmp_path, "new", "mine").exit_code == 0
    return tmp_path / "mine"
