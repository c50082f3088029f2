"""Show how far a long task has come."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SECONDS_BETWEEN_LINES = 5


@contextmanager
def progress_shown(task: str) -> Iterator[Callable[[float], None]]:
    """A function to call with the share that is done: a bar at a terminal, or else a line now and then."""
    if not sys.stderr.isatty():
        yield _ProgressLines(task)
        return
    from rich.console import Console  # slow to import
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        bar = progress.add_task(task, total=1)
        yield lambda done: progress.update(bar, completed=done)


class _ProgressLines:
    def __init__(self, task: str) -> None:
        self._task, self._last = task, time.monotonic()

    def __call__(self, done: float) -> None:
        if time.monotonic() - self._last >= SECONDS_BETWEEN_LINES:
            self._last = time.monotonic()
            print(f"{self._task}: {done:.0%}", file=sys.stderr, flush=True)
