"""What runs in a worker process. WeasyPrint is imported there alone, at the first job."""

import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Mapping, Sequence
from multiprocessing.queues import SimpleQueue
from pathlib import Path

from rulepress.runtime.collector import collector_paused

from ..formats import PaperFormat
from ..job import JobReport, JobResult, MissingPango, PrintFault, PrintJob, SingleJob
from ..pdf_cache import PdfCache

_progress: "SimpleQueue[tuple[int, float]]"  # tells the parent how much of each task is done


def start(scratch: str, progress: "SimpleQueue[tuple[int, float]]") -> None:
    """Set a new worker process up."""
    global _progress
    _progress = progress
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which stops its workers
    tempfile.tempdir = scratch  # WeasyPrint unpacks its fonts there
    threading.Thread(target=_end_with_the_parent, args=[scratch], daemon=True).start()
    if sys.platform == "darwin":
        os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = mac_libraries(os.environ)
    for stream in (1, 2):  # its libraries' advice would drown our own
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)


def _end_with_the_parent(scratch: str) -> None:
    """A parent that is killed cannot stop its workers, nor tidy up after them."""
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)


def mac_libraries(environment: Mapping[str, str]) -> str:
    """Where a Mac may keep Pango. On Apple Silicon, the system does not look in Homebrew's folder."""
    homebrew = environment.get("HOMEBREW_PREFIX", "/opt/homebrew")
    folders = environment.get("DYLD_FALLBACK_LIBRARY_PATH"), f"{homebrew}/lib", "/usr/local/lib", "/usr/lib"
    return ":".join(filter(None, folders))


def run(task: int, job: PrintJob, formats: Sequence[PaperFormat], cache: Path) -> JobResult:
    """Print one job. Any failure but a missing Pango comes back in the result's report."""
    try:
        from .deck import print_deck
        from .rulebook import print_rulebook
        from .single_layout import print_job
    except OSError:
        raise MissingPango from None
    try:
        with collector_paused():
            if isinstance(job, SingleJob):
                return print_deck(job, job.cards, formats) if job.cards else print_job(job, formats)
            return print_rulebook(job, formats, PdfCache(cache), lambda share: _progress.put((task, share)))
    except Exception as failure:
        fault = PrintFault(f"WeasyPrint fails ({failure!r}); simplify any raw HTML or CSS in the game")
        return JobResult({}, JobReport(faults=[fault]))
    finally:
        _progress.put((task, 1))
