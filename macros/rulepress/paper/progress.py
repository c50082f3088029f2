"""Show how far the rendering of PDFs has come."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SECONDS_BETWEEN_LINES = 5

_TITLE = "Rendering PDFs"


@contextmanager
def progress_shown() -> Iterator[Callable[[float], None]]:
    """Call it with the share that is done. It shows a bar at a terminal, or else a line now and then."""
    if not sys.stderr.isatty():
        yield _Lines()
        return
    from rich.console import Console  # slow to import
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        bar = progress.add_task(_TITLE, total=1)
        yield lambda done: progress.update(bar, completed=done)


class _Lines:
    def __init__(self) -> None:
        self._last = time.monotonic()

    def __call__(self, done: float) -> None:
        if time.monotonic() - self._last >= SECONDS_BETWEEN_LINES:
            self._last = time.monotonic()
            print(f"{_TITLE}: {done:.0%}", file=sys.stderr, flush=True)
