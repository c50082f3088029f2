import pytest
from hypothesis import settings

from regression import copy_kites
from support import ROOT, copy_book, run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def book(tmp_path):
    """A copy of the bundled book."""
    return copy_book(tmp_path)


@pytest.fixture
def kites(tmp_path):
    """A copy of the small project that the regression cases play."""
    return copy_kites(tmp_path)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The bundled book, built whole, in a folder that a server can offer as a sub-path."""
    out = tmp_path_factory.mktemp("host") / "books" / "heroes"
    result = run(ROOT, "build", "--out", out)
    assert result.exit_code == 0, result.output
    return out


@pytest.fixture
def starter(tmp_path):
    """A project as `rulepress new` makes it."""
    assert run(tmp_path, "new", "mine").exit_code == 0
    return tmp_path / "mine"
