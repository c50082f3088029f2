"""Render PDFs in worker processes, one for each core."""

import multiprocessing
import os
import signal
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from .job import Fault, Job, Result
from .weasy import worker


def run_all(jobs: Sequence[Job]) -> Generator[tuple[Job, Result], None, None]:
    """Each job as it is done. Closing the generator stops the workers at once."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    fresh = multiprocessing.get_context("spawn")  # the live preview has threads, which forking would break
    with (
        TemporaryDirectory(prefix="rulepress-", ignore_cleanup_errors=True) as scratch,
        ProcessPoolExecutor(cores, fresh, worker.start, (scratch,)) as pool,
    ):
        try:
            with _ctrl_c_held_back():
                # The longest first, so that no core is left to finish alone.
                longest_first = sorted(jobs, key=lambda job: -len(job.html))
                futures = {pool.submit(worker.run, job): job for job in longest_first}
            for future in as_completed(futures):
                if isinstance(future.exception(), BrokenExecutor):
                    fault = Fault("WeasyPrint stopped, perhaps for lack of memory; try again")
                    yield futures[future], Result({}, {}, [], [fault])
                    return
                yield futures[future], future.result()
        finally:
            for process in pool._processes.values():  # `kill_workers` comes with Python 3.14
                process.kill()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Workers inherit this, and so print no traceback if it comes while they start. Windows cannot do it."""
    mask = getattr(signal, "pthread_sigmask", None)
    before = mask and mask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if mask:
            mask(signal.SIG_SETMASK, before)
