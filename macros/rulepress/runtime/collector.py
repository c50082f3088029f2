"""The one switch on Python's garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that makes many objects and frees few, where looking for cycles would double its time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
