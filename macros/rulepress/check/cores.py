"""Sharing work among the cores, by plain forks: importing `multiprocessing` would cost half of the gain."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Sequence
from typing import BinaryIO, TypeVar

Share = TypeVar("Share")
Result = TypeVar("Result")


def usable_cores() -> int:
    """Forking is not safe everywhere."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1


def on_each_core(work: Callable[[Share], Result], shares: Sequence[Share]) -> list[Result]:
    """A share whose process fails is done again in this one, where its failure can be reported."""
    children = [_fork(work, share) for share in shares[1:]]
    try:
        results = [work(shares[0])]
        for share, (_, pipe) in zip(shares[1:], children, strict=True):
            try:
                results.append(pickle.load(pipe))
            except (EOFError, pickle.UnpicklingError):
                results.append(work(share))
        return results
    finally:
        for child, pipe in children:
            pipe.close()
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


def _fork(work: Callable[[Share], Result], share: Share) -> tuple[int, BinaryIO]:
    reading, writing = os.pipe()
    if child := os.fork():
        os.close(writing)
        return child, os.fdopen(reading, "rb")
    try:
        with os.fdopen(writing, "wb") as pipe:
            pickle.dump(work(share), pipe)
    finally:
        os._exit(0)
