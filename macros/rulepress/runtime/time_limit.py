"""Stop an author's Python when it has run for too long."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from rulepress.problems import Place, error
from rulepress.runtime.crashes import engine_lines

_INSIST = 0.2  # seconds between attempts, in case the engine catches everything


class _OutOfTime(BaseException):
    """Not an `Exception`, so that an engine's own `except Exception` lets it through."""


@contextmanager
def time_limit(seconds: float, place: Place, what: str, key: str = "example") -> Iterator[None]:
    """Raises a problem at `place` if the block takes longer. `key` is the one of `time_limit` in game.yml."""
    try:
        with _alarm(seconds):
            yield
    except _OutOfTime as stop:
        lines = ", called from ".join(map(str, engine_lines(stop)[:3]))
        cause = f"{what} was stopped after {seconds:g} s{f' at {lines}' if lines else ''}"
        remedy = f"look for a loop that never ends, or raise `time_limit: {{{key}: …}}` in game.yml"
        raise error(place, "time-limit", f"{cause}; {remedy}") from None


def _alarm(seconds: float) -> AbstractContextManager[None]:
    if sys.platform == "emscripten":  # the page stops its worker from outside
        return nullcontext()
    on_main_thread = threading.current_thread() is threading.main_thread()
    return _by_signal(seconds) if on_main_thread and hasattr(signal, "setitimer") else _by_thread(seconds)


@contextmanager
def _by_signal(seconds: float) -> Iterator[None]:
    """A signal also ends a sleep or a read, and reaches the main thread alone."""

    def ring(*_: object) -> None:
        raise _OutOfTime

    handler = signal.signal(signal.SIGALRM, ring)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, _INSIST)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


@contextmanager
def _by_thread(seconds: float) -> Iterator[None]:
    import ctypes  # a browser's Python need not load it

    runner, finished = ctypes.c_ulong(threading.get_ident()), threading.Event()

    def watch() -> None:
        wait = seconds
        while not finished.wait(wait):
            ctypes.pythonapi.PyThreadState_SetAsyncExc(runner, ctypes.py_object(_OutOfTime))
            wait = _INSIST

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
