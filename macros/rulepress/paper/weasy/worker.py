"""What runs in a worker process. WeasyPrint is imported there alone, at the first job."""

import os
import signal
import tempfile
from collections.abc import MutableSequence, Sequence
from functools import partial
from pathlib import Path

from rulepress.runtime.collector import collector_paused

from ..formats import Format
from ..job import Fault, Job, MissingPango, Report, Result, RulebookJob
from ..pdf_cache import PdfCache

_progress: MutableSequence[float] = []  # how much of each task is done; the parent reads it


def start(scratch: str, progress: MutableSequence[float]) -> None:
    global _progress
    _progress = progress
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which stops its workers
    tempfile.tempdir = scratch  # WeasyPrint unpacks its fonts there
    for stream in (1, 2):  # its libraries' advice would drown our own
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)


def run(task: int, job: Job | RulebookJob, formats: Sequence[Format], cache: Path) -> Result:
    try:
        from .papers import print_job
        from .rulebook import print_rulebook
    except OSError:
        raise MissingPango from None
    try:
        with collector_paused():
            if isinstance(job, Job):
                return print_job(job, formats)
            return print_rulebook(job, formats, PdfCache(cache), partial(_progress.__setitem__, task))
    except Exception as failure:
        fault = Fault(f"WeasyPrint fails ({failure!r}); simplify any raw HTML or CSS in the game")
        return Result({}, Report(faults=[fault]))
    finally:
        _progress[task] = 1
