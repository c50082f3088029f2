"""Render PDFs in worker processes, one for each core."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from multiprocessing.queues import SimpleQueue
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from .formats import PaperFormat
from .job import Chapter, JobReport, JobResult, PrintFault, PrintJob, RulebookJob
from .weasy import worker

_BINDING = 0.1  # of the work on a rulebook


class _WorkerTask(NamedTuple):
    """One call of a worker. With no `formats`, it only lays a piece of a rulebook out into the cache."""

    job: PrintJob
    formats: Sequence[PaperFormat]
    weight: float
    after: tuple[int, ...] = ()  # the tasks that it waits for


class WorkerPool(NamedTuple):
    """Processes that run WeasyPrint. Get one from `worker_pool`."""

    executor: ProcessPoolExecutor
    cores: int
    progress: "SimpleQueue[tuple[int, float]]"  # from the workers: a task's index, and the share of it done

    def run(
        self,
        jobs: Mapping[PrintJob, Sequence[PaperFormat]],
        cache: Path,
        show: Callable[[float], None],
        chores: Iterator[object],
    ) -> Iterator[tuple[PrintJob, JobResult]]:
        """Print each job in its formats, and yield it when it is done.

        `show` is told the share done so far. While it waits, this process takes steps through `chores`.
        """
        tasks = _tasks(jobs, self.cores)
        waiting, shares = dict(enumerate(tasks)), [0.0] * len(tasks)
        running: dict[Future[JobResult], int] = {}
        while waiting or running:
            with _ctrl_c_held_back():
                for index, task in list(waiting.items()):
                    if {*waiting, *running.values()}.isdisjoint(task.after):
                        running[self.executor.submit(worker.run, index, task.job, task.formats, cache)] = (
                            index
                        )
                        del waiting[index]
            is_idle = not list(islice(chores, 1))
            for future in wait(running, 0.25 if is_idle else 0, FIRST_COMPLETED).done:
                task = tasks[running.pop(future)]
                if isinstance(future.exception(), BrokenExecutor):
                    fault = PrintFault("WeasyPrint stopped, perhaps for lack of memory; try again")
                    yield task.job, JobResult({}, JobReport(faults=[fault]))
                    return
                result = future.result()
                if task.formats:
                    yield task.job, result
            while not self.progress.empty():
                index, shares[index] = self.progress.get()
            done = sum(task.weight * share for task, share in zip(tasks, shares, strict=True))
            show(done / sum(task.weight for task in tasks))


@contextmanager
def worker_pool() -> Iterator[WorkerPool]:
    """A pool whose workers start when they are first needed, and are killed when the block ends."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    fresh = multiprocessing.get_context("spawn")  # the live preview has threads, which forking would break
    progress: SimpleQueue[tuple[int, float]] = fresh.SimpleQueue()
    with (
        TemporaryDirectory(prefix="rulepress-", ignore_cleanup_errors=True) as scratch,
        ProcessPoolExecutor(cores, fresh, worker.start, (scratch, progress)) as executor,
    ):
        try:
            yield WorkerPool(executor, cores, progress)
        finally:
            for process in executor._processes.values():  # `kill_workers` comes with Python 3.14
                process.kill()


def _tasks(jobs: Mapping[PrintJob, Sequence[PaperFormat]], cores: int) -> list[_WorkerTask]:
    """The jobs as tasks, longest first. A rulebook that is more than one core's share is split up."""
    tasks: list[_WorkerTask] = []
    share = sum(job.size for job in jobs) / cores
    for job in sorted(jobs, key=lambda job: -job.size):
        pieces = _pieces(job) if isinstance(job, RulebookJob) and job.size > share else []
        pieces = pieces if pieces[1:] else []
        after = tuple(range(len(tasks), len(tasks) + len(pieces)))
        tasks += [_WorkerTask(piece, (), piece.size) for piece in pieces]
        tasks.append(_WorkerTask(job, jobs[job], job.size * (_BINDING if pieces else 1), after))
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
    """Put off Ctrl-C, so that a worker which is starting prints no traceback. Windows has no such mask."""
    mask = getattr(signal, "pthread_sigmask", None)
    before = mask and mask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if mask:
            mask(signal.SIG_SETMASK, before)
