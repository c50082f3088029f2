"""Timings and their ratios, in one run: `python tests/benchmark.py [PART…]`, each a module of benchmarks/."""

import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

PARTS = ("checking", "formulas", "bringing", "books", "prose", "decks", "phone", "revisions", "adventures")


def main(parts, scratch):
    # Bytecode is cached, as an installed package has it. The first run of each command fills the cache.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
    for part in parts:
        print(f"\n== {part}\n", flush=True)
        (folder := scratch / part).mkdir()
        import_module(f"benchmarks.{part}").run(folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1:] or PARTS, Path(scratch))
