"""Documents into PDFs: from the cache where it can be, and otherwise on all cores."""

import sys
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from rulepress.load.files import read_text
from rulepress.load.game import MANIFEST
from rulepress.problems import InputError, Place, Problem, Problems, start_of
from rulepress.runtime.progress import progress_shown

from .job import Document, JobReport, Printed, PrintJob
from .pdf_cache import PdfCache, document_key
from .pool import worker_pool


def print_documents(
    documents: Sequence[Document], cache: Path | None, chores: Iterable[object] = ()
) -> dict[Document, Printed]:
    """Make the PDF of each document. Raises `InputError` with every fault, or `MissingPango`.

    What did print is cached even so. `chores` is other work, of which as much is done as there is time for
    while the PDFs are rendered.
    """
    store, problems = PdfCache(cache) if cache else None, Problems()
    printed: dict[Document, Printed] = {
        document: kept[0]
        for document in documents
        if store and (kept := store.recall(document_key(document)))
    }
    reused = len(printed)
    with closing(_render([one for one in documents if one not in printed], cache, chores)) as rendered:
        for document, report, made in rendered:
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
) -> Generator[tuple[Document, JobReport, Printed | None], None, None]:
    """Yield each document as the workers finish it. Those that differ only by paper are laid out once."""
    if not documents:
        return
    alike: dict[PrintJob, list[Document]] = {}
    for document in documents:
        alike.setdefault(document.job, []).append(document)
    jobs = {job: list(dict.fromkeys(one.format for one in group)) for job, group in alike.items()}
    with (
        TemporaryDirectory(prefix="rulepress-", ignore_cleanup_errors=True) as scratch,
        worker_pool() as pool,
        progress_shown("Rendering PDFs") as show,
    ):
        for job, (printed, report) in pool.run(jobs, cache or Path(scratch), show, iter(chores)):
            for document in alike.get(job) or documents[:1]:
                yield document, report, printed.get(document.format)


def _problems(document: Document, report: JobReport) -> Iterator[Problem]:
    """What a worker reported, each at the file and line that it most likely comes from."""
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
    """The first place at which any of these files has the text `clue`."""
    for file in files:
        try:
            text = read_text(file, Problems())
        except InputError:
            continue
        if clue in text:
            return start_of(file).down(text.count("\n", 0, text.index(clue)))
    return None
