"""The one switch on Python's garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Turn the collector off for work that makes many objects and frees few. Pauses may be nested."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def skip_last_collection() -> None:
    """Spare a process that is about to end from searching all of its objects for cycles."""
    gc.freeze()
