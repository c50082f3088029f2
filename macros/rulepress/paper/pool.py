"""A press on each core.

They are plain child processes. `multiprocessing` would fork a threaded server or run its `__main__` again,
and Ctrl-C would reach its workers, each of which would print a traceback.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from tempfile import TemporaryDirectory, TemporaryFile

from .document import Fault, Job, MissingPango, Run


def run_all(jobs: Sequence[Job]) -> Generator[tuple[Job, Run], None, None]:
    """Each job as it is done. Closing the generator stops the presses at once."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    idle: SimpleQueue[Press] = SimpleQueue()

    def run(job: Job) -> tuple[Job, Run]:
        press = idle.get()
        try:
            return job, press.run(job)
        finally:
            idle.put(press)

    with ExitStack() as stack:
        scratch = stack.enter_context(TemporaryDirectory(prefix="rulepress-", ignore_cleanup_errors=True))
        threads = ThreadPoolExecutor(cores)
        stack.callback(threads.shutdown, cancel_futures=True)
        for _ in jobs[:cores]:
            press = Press(scratch)
            stack.callback(press.stop)
            idle.put(press)
        # The longest first, so that no core is left to finish alone.
        futures = [threads.submit(run, job) for job in sorted(jobs, key=lambda job: -len(job.html))]
        for future in as_completed(futures):
            yield future.result()


class Press:
    def __init__(self, scratch: str) -> None:
        self._log = TemporaryFile(dir=scratch)  # noqa: SIM115 (closed by `stop`)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.press"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=os.environ | {"TMPDIR": scratch},  # WeasyPrint unpacks its fonts there
            start_new_session=True,
        )

    def run(self, job: Job) -> Run:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError):  # a press that has stopped may still have said why
            pickle.dump(job, self._process.stdin)
            self._process.stdin.flush()
        try:
            answer: Run | MissingPango = pickle.load(self._process.stdout)
        except (EOFError, pickle.UnpicklingError):
            return Run({}, {}, [], [Fault(f"WeasyPrint stopped ({self._last_words()}); try again")])
        if isinstance(answer, MissingPango):
            raise answer
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        for stream in filter(None, (self._process.stdin, self._process.stdout, self._log)):
            with suppress(OSError):
                stream.close()

    def _last_words(self) -> str:
        status = self._process.wait()
        self._log.seek(0)
        said = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
        return said if status > 0 and said else f"exit status {status}"
