"""What runs in a worker process. WeasyPrint is imported there alone, at the first job."""

import os
import signal
import tempfile

from rulepress.load.memory import collector_paused

from ..job import Fault, Job, MissingPango, Result


def start(scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which stops its workers
    tempfile.tempdir = scratch  # WeasyPrint unpacks its fonts there
    for stream in (1, 2):  # its libraries' advice would drown our own
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)


def run(job: Job) -> Result:
    try:
        from .typesetter import typesetter_for
    except OSError:
        raise MissingPango from None
    try:
        with collector_paused():
            return typesetter_for(job.theme).run(job)
    except Exception as failure:
        return Result(
            {}, {}, [], [Fault(f"WeasyPrint fails ({failure!r}); simplify any raw HTML or CSS in the game")]
        )
