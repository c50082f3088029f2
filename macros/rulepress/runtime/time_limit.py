"""Stop an author's Python when it has run for too long."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

from rulepress.problems import Place, error
from rulepress.runtime.crashes import engine_lines

# A limit counts CPU time, so that a busy machine stops nothing. The clock's is this many times longer.
CLOCK_ALLOWANCE = 10

_BETWEEN_LOOKS = 0.1  # seconds; looking goes on, in case the engine catches everything
_IS_UNWANTED: ContextVar[Callable[[], bool]] = ContextVar("is_unwanted", default=bool)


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


@contextmanager
def cut_short_when(is_unwanted: Callable[[], bool]) -> Iterator[None]:
    """Make the time of each limit in this block run out as soon as nobody wants its result."""
    token = _IS_UNWANTED.set(is_unwanted)
    try:
        yield
    finally:
        _IS_UNWANTED.reset(token)


def _alarm(seconds: float) -> AbstractContextManager[None]:
    if sys.platform == "emscripten":  # the page stops its worker from outside
        return nullcontext()
    on_main_thread = threading.current_thread() is threading.main_thread()
    return _by_signal(seconds) if on_main_thread and hasattr(signal, "setitimer") else _by_thread(seconds)


def _stopwatch(seconds: float, cpu_time: Callable[[], float]) -> Callable[[], bool]:
    """A function that says whether the time is up, counting from now."""
    cpu_end, clock_end = cpu_time() + seconds, time.monotonic() + seconds * CLOCK_ALLOWANCE
    is_unwanted = _IS_UNWANTED.get()
    return lambda: cpu_time() >= cpu_end or time.monotonic() >= clock_end or is_unwanted()


@contextmanager
def _by_signal(seconds: float) -> Iterator[None]:
    """Watch the main thread by a signal, which also ends a sleep or a read."""
    is_up = _stopwatch(seconds, time.thread_time)

    def look(*_: object) -> None:
        if is_up():
            raise _OutOfTime

    handler = signal.signal(signal.SIGALRM, look)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, _BETWEEN_LOOKS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


@contextmanager
def _by_thread(seconds: float) -> Iterator[None]:
    """Watch any thread from another one, which can see only the CPU time of the whole process."""
    import ctypes  # a browser's Python need not load it

    runner, finished = ctypes.c_ulong(threading.get_ident()), threading.Event()
    is_up = _stopwatch(seconds, time.process_time)

    def watch() -> None:
        while not finished.wait(_BETWEEN_LOOKS):
            if is_up():
                ctypes.pythonapi.PyThreadState_SetAsyncExc(runner, ctypes.py_object(_OutOfTime))

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
