"""Documents into PDFs: from the cache where it can be, and otherwise on all cores."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from rulepress.load.files import read_text
from rulepress.load.game import MANIFEST
from rulepress.problems import InputError, Place, Problem, Problems, start_of

from .job import Document, Job, Printed, Report, RulebookJob
from .pdf_cache import PdfCache, document_key
from .pool import run_all
from .progress import progress_shown


def print_documents(
    documents: Sequence[Document], cache: Path | None, chores: Iterable[object] = ()
) -> dict[Document, Printed]:
    """Raises `InputError` with every fault, or `MissingPango`. What did print is cached even so.

    `chores` is other work, of which as much is done as there is time for while the PDFs are rendered.
    """
    store, problems = PdfCache(cache) if cache else None, Problems()
    printed: dict[Document, Printed] = {
        document: kept[0]
        for document in documents
        if store and (kept := store.recall(document_key(document)))
    }
    reused = len(printed)
    for document, report, made in _render([one for one in documents if one not in printed], cache, chores):
        problems.add(_problems(document, report))
        if made:
            printed[document] = made
            if store:
                store.remember(document_key(document), made, report.files)
    if store:
        store.tidy()
    problems.raise_errors()
    print(f"PDFs: {len(printed) - reused} rendered, {reused} from the cache.", file=sys.stderr)
    return {document: printed[document] for document in documents}


def _render(
    documents: Sequence[Document], cache: Path | None, chores: Iterable[object]
) -> Iterator[tuple[Document, Report, Printed | None]]:
    """Documents that differ only by their paper are laid out once."""
    if not documents:
        return
    alike: dict[Job | RulebookJob, list[Document]] = {}
    for document in documents:
        alike.setdefault(document.job, []).append(document)
    jobs = {job: list(dict.fromkeys(one.format for one in group)) for job, group in alike.items()}
    with progress_shown() as show, closing(run_all(jobs, cache, show, iter(chores))) as results:
        for job, (printed, report) in results:
            for document in alike.get(job) or documents[:1]:
                yield document, report, printed.get(document.format)


def _problems(document: Document, report: Report) -> Iterator[Problem]:
    yield from (document.manuscript.overflows[index] for index in report.overflows)
    for message, clue, source in report.faults:
        likeliest = [source] if source else []
        if clue and (place := _find(clue, [*likeliest, *document.manuscript.sources])):
            yield Problem(place, "printing", message)
        else:
            where = f"in the PDF `{document.name}` ({document.language})"
            yield Problem(
                start_of(source or document.game.folder / MANIFEST), "printing", f"{where}, {message}"
            )


def _find(clue: str, files: Sequence[Path]) -> Place | None:
    for file in files:
        try:
            text = read_text(file, Problems())
        except InputError:
            continue
        if clue in text:
            return start_of(file).down(text.count("\n", 0, text.index(clue)))
    return None
