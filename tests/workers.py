"""What a whole run shares: folders that are slow to make, and one pool of PDF workers."""

import os
from contextlib import nullcontext

import pytest
from filelock import FileLock

from rulepress.paper import printing
from rulepress.paper.pool import worker_pool


def made_once(tmp_path_factory, name, make):
    """A folder that all the workers of a run share. The first to ask for it calls `make(folder)`."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / name
    with FileLock(folder.with_suffix(".lock")):
        if not folder.with_suffix(".done").exists():
            folder.mkdir()
            make(folder)
            folder.with_suffix(".done").touch()
    return folder


@pytest.fixture(scope="session", autouse=True)
def shared_workers():
    """Starting a worker costs more than printing a small book."""
    with worker_pool() as pool, pytest.MonkeyPatch.context() as patch:
        patch.setattr(printing, "worker_pool", lambda: nullcontext(pool))
        yield


@pytest.fixture
def own_workers(monkeypatch):
    """For a test that changes what a worker finds when it starts."""
    monkeypatch.setattr(printing, "worker_pool", worker_pool)
