"""Render PDFs in worker processes, one for each core."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from .formats import Format
from .job import Chapter, Fault, Job, Report, Result, RulebookJob
from .weasy import worker

_BINDING = 0.1  # of the work on a rulebook


class _Task(NamedTuple):
    """One call of a worker. With no `formats`, it only lays a piece of a rulebook out into the cache."""

    job: Job | RulebookJob
    formats: Sequence[Format]
    weight: float
    after: tuple[int, ...] = ()  # the tasks that it waits for


def run_all(
    jobs: Mapping[Job | RulebookJob, Sequence[Format]],
    cache: Path | None,
    show: Callable[[float], None],
    chores: Iterator[object],
) -> Generator[tuple[Job | RulebookJob, Result], None, None]:
    """Each job as it is done. `show` is told the share done so far. Closing this stops the workers.

    While it waits, this process takes steps through `chores`.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    tasks = _tasks(jobs, cores)
    fresh = multiprocessing.get_context("spawn")  # the live preview has threads, which forking would break
    progress = fresh.RawArray("d", len(tasks))
    with (
        TemporaryDirectory(prefix="rulepress-", ignore_cleanup_errors=True) as scratch,
        ProcessPoolExecutor(cores, fresh, worker.start, (scratch, progress)) as pool,
    ):
        waiting = dict(enumerate(tasks))
        running: dict[Future[Result], int] = {}
        try:
            while waiting or running:
                with _ctrl_c_held_back():
                    for index, task in list(waiting.items()):
                        if {*waiting, *running.values()}.isdisjoint(task.after):
                            future = pool.submit(worker.run, index, *task[:2], cache or Path(scratch))
                            running[future] = index
                            del waiting[index]
                is_idle = not list(islice(chores, 1))
                for future in wait(running, 0.25 * is_idle, FIRST_COMPLETED).done:
                    task = tasks[running.pop(future)]
                    if isinstance(future.exception(), BrokenExecutor):
                        fault = Fault("WeasyPrint stopped, perhaps for lack of memory; try again")
                        yield task.job, Result({}, Report(faults=[fault]))
                        return
                    result = future.result()
                    if task.formats:
                        yield task.job, result
                done = sum(task.weight * part for task, part in zip(tasks, progress, strict=True))
                show(done / sum(task.weight for task in tasks))
        finally:
            for process in pool._processes.values():  # `kill_workers` comes with Python 3.14
                process.kill()


def _tasks(jobs: Mapping[Job | RulebookJob, Sequence[Format]], cores: int) -> list[_Task]:
    """The longest first. A rulebook that is more than one core's share is split into pieces."""
    tasks: list[_Task] = []
    share = sum(job.size for job in jobs) / cores
    for job in sorted(jobs, key=lambda job: -job.size):
        pieces = _pieces(job) if isinstance(job, RulebookJob) and job.size > share else []
        after = tuple(range(len(tasks), len(tasks) + len(pieces)))
        tasks += [_Task(piece, (), piece.size) for piece in pieces]
        tasks.append(_Task(job, jobs[job], job.size * (_BINDING if pieces else 1), after))
    return tasks


def _pieces(job: RulebookJob) -> list[RulebookJob]:
    """Each run of chapters that starts a page, and so can be laid out without those before it."""
    runs: list[list[Chapter]] = []
    for chapter in job.chapters:
        if chapter.new_page or not runs:
            runs.append([])
        runs[-1].append(chapter)
    pieces = (job._replace(chapters=tuple(one for one in run if not one.looks_up)) for run in runs)
    return sorted(pieces, key=lambda piece: -piece.size)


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
