"""Documents into PDFs: from the cache where it can be, and otherwise on all cores."""

import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from rulepress.load.files import read_text, start_of
from rulepress.load.game import MANIFEST
from rulepress.load.problems import InputError, Place, Problem, Problems

from .job import Document, Job, Printed, Result
from .pdf_cache import PdfCache
from .pool import run_all


def print_documents(documents: Sequence[Document], cache: Path | None) -> dict[Document, Printed]:
    """Raises `InputError` with every fault, or `MissingPango`. What did print is cached even so."""
    kept_pdfs, problems = PdfCache(cache), Problems()
    wanted = {document.manuscript.job: document for document in documents}
    cached = {job: kept for job, document in wanted.items() if (kept := kept_pdfs.recall(document))}
    papers = dict(cached)
    with closing(_with_progress([job for job in wanted if job not in cached])) as results:
        for job, result in results:
            problems.add(_problems(wanted[job], result))
            papers[job] = result.papers
            if result.papers:
                kept_pdfs.remember(wanted[job], result)
    kept_pdfs.tidy()
    problems.raise_errors()
    reused = sum(document.manuscript.job in cached for document in documents)
    print(f"PDFs: {len(documents) - reused} rendered, {reused} from the cache.", file=sys.stderr)
    return {document: papers[document.manuscript.job][document.paper] for document in documents}


def _with_progress(jobs: list[Job]) -> Generator[tuple[Job, Result], None, None]:
    if not jobs:
        return
    from rich.console import Console  # slow to import, and a build with nothing to render does without
    from rich.progress import Progress

    console = Console(stderr=True)
    with (
        Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
        closing(run_all(jobs)) as results,
    ):
        bar = progress.add_task("Rendering PDFs", total=sum(len(job.html) for job in jobs))
        for job, result in results:
            progress.advance(bar, len(job.html))
            yield job, result


def _problems(document: Document, result: Result) -> Iterator[Problem]:
    yield from (document.manuscript.overflows[index] for index in result.overflows)
    for message, clue in result.faults:
        place = _find(clue, document.manuscript.sources) if clue else None
        if place:
            yield Problem(place, "printing", message)
        else:
            where = f"in the PDF `{document.name}` ({document.language})"
            yield Problem(start_of(document.game.folder / MANIFEST), "printing", f"{where}, {message}")


def _find(clue: str, files: Sequence[Path]) -> Place | None:
    for file in files:
        try:
            text = read_text(file, Problems())
        except InputError:
            continue
        if clue in text:
            return start_of(file).down(text.count("\n", 0, text.index(clue)))
    return None
