"""One pool of PDF workers for a whole run, since starting one costs more than printing a small book."""

from contextlib import nullcontext

import pytest

from rulepress.paper import printing
from rulepress.paper.pool import worker_pool


@pytest.fixture(scope="session", autouse=True)
def shared_workers():
    with worker_pool() as pool, pytest.MonkeyPatch.context() as patch:
        patch.setattr(printing, "worker_pool", lambda: nullcontext(pool))
        yield


@pytest.fixture
def own_workers(monkeypatch):
    """For a test that changes what a worker finds when it starts."""
    monkeypatch.setattr(printing, "worker_pool", worker_pool)
