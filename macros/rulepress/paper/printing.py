"""Documents into PDFs: from the cache where it can be, and otherwise on all cores."""

import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from rulepress.read.files import read_text, start_of
from rulepress.read.game import MANIFEST
from rulepress.read.problems import BookError, Place, Problem, Problems

from .document import Document, Job, Printed, Run
from .pool import run_all
from .store import Store


def print_documents(documents: Sequence[Document], cache: Path | None) -> dict[Document, Printed]:
    """Raises `BookError` with every fault, or `MissingPango`. What did print is cached even so."""
    store, problems = Store(cache), Problems()
    wanted = {document.manuscript.job: document for document in documents}
    cached = {job: kept for job, document in wanted.items() if (kept := store.recall(document))}
    papers = dict(cached)
    with closing(_with_progress([job for job in wanted if job not in cached])) as runs:
        for job, run in runs:
            problems.add(_problems(wanted[job], run))
            papers[job] = run.papers
            if run.papers:
                store.remember(wanted[job], run)
    store.tidy()
    problems.raise_errors()
    reused = sum(document.manuscript.job in cached for document in documents)
    print(f"PDFs: {len(documents) - reused} rendered, {reused} from the cache.", file=sys.stderr)
    return {document: papers[document.manuscript.job][document.paper] for document in documents}


def _with_progress(jobs: list[Job]) -> Generator[tuple[Job, Run], None, None]:
    if not jobs:
        return
    from rich.console import Console  # slow to import, and a build with nothing to render does without
    from rich.progress import Progress

    console = Console(stderr=True)
    with (
        Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
        closing(run_all(jobs)) as runs,
    ):
        bar = progress.add_task("Rendering PDFs", total=sum(len(job.html) for job in jobs))
        for job, run in runs:
            progress.advance(bar, len(job.html))
            yield job, run


def _problems(document: Document, run: Run) -> Iterator[Problem]:
    yield from (document.manuscript.misfits[index] for index in run.misfits)
    for message, clue in run.faults:
        place = _find(clue, document.manuscript.sources) if clue else None
        if place:
            yield Problem(place, message)
        else:
            where = f"in the PDF `{document.name}` ({document.language})"
            yield Problem(start_of(document.game.folder / MANIFEST), f"{where}, {message}")


def _find(clue: str, files: Sequence[Path]) -> Place | None:
    for file in files:
        try:
            text = read_text(file, Problems())
        except BookError:
            continue
        if clue in text:
            return start_of(file).down(text.count("\n", 0, text.index(clue)))
    return None
