import pytest

from hosting import Host


@pytest.fixture(scope="session")
def address(site):
    """The built site on a plain static host, under a sub-path."""
    with Host(site) as host:
        yield host.url
