"""Time whole processes."""

import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

RUNS = 5
RULEPRESS = (sys.executable, "-m", "rulepress")


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def measure(folder, *command, says="", status=0, **options):
    """The cost of one process, which must end with `status` and print `says`. `options` go to `Popen`."""
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output, **options)
        _, ending, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(ending)
        output.seek(0)
        printed = output.read()
    if process.returncode != status or says not in printed:
        sys.exit(f"{' '.join(command)} failed:\n{printed[-2000:]}")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, peak)


def best(jobs, runs=RUNS):
    """The jobs take turns, so that a busy moment on the machine slows them all alike."""
    print(f"{f'Best of {runs}':44}{'wall s':>8}{'CPU s':>8}{'peak MB':>9}")
    rounds = [[job() for job in jobs.values()] for _ in range(runs)]
    costs = [Cost(*map(min, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]
    for name, cost in zip(jobs, costs, strict=True):
        print(f"{name:44}{cost.seconds:8.2f}{cost.cpu_seconds:8.2f}{cost.megabytes:9.0f}", flush=True)
    return costs
