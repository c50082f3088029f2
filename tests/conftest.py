import pytest
from hypothesis import settings

from support import copy_book

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def book(tmp_path):
    """A copy of the bundled book."""
    return copy_book(tmp_path)
