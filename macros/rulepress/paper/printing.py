"""Documents into PDFs: from the cache where it can be, and otherwise on all cores."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from rulepress.load.game import MANIFEST
from rulepress.problems import Problem, Problems, start_of
from rulepress.runtime.progress import progress_shown

from .clues import find_clue
from .job import Document, JobReport, Printed, PrintJob, Proof
from .pdf_cache import PdfCache, document_key
from .pool import WorkerPool, worker_pool
from .shop_problems import shop_problems


def print_documents(
    documents: Sequence[Document],
    cache: Path | None,
    chores: Iterable[object] = (),
    warnings: Problems | None = None,
) -> dict[Document, Printed]:
    """Make the PDF of each document. Raises `InputError` with every fault, or `MissingPango`.

    What did print is cached even so. `chores` is other work, of which as much is done as there is time for
    while the PDFs are rendered. What a print shop advises against is added to `warnings`.
    """
    with _Press(cache, iter(chores)) as press:
        proofs = _with_gutters(press, [one.interior or one for one in documents])
        covers = {
            one: replace(one, pages=proofs[one.interior].printed.pages) for one in documents if one.interior
        }
        proofs |= press.print(covers)
    problems = Problems()
    for document, made in proofs.items():
        problems.add(shop_problems(document, made))
    problems.raise_errors()
    if warnings is not None:
        warnings.add(problems)
    rendered = len(press.rendered.intersection(documents))
    print(f"PDFs: {rendered} rendered, {len(documents) - rendered} from the cache.", file=sys.stderr)
    return {document: proofs[document].printed for document in documents}


def _with_gutters(press: "_Press", documents: Sequence[Document]) -> dict[Document, Proof]:
    """Print documents. A thicker interior needs a wider gutter, so it is tried again until that suits it."""
    proofs: dict[Document, Proof] = {}
    trials = {document: document for document in documents}
    while trials:
        proofs |= press.print(trials)
        counted = {one: replace(one, pages=proofs[one].printed.pages) for one in trials}
        trials = {one: new for one, new in counted.items() if new.format.gutter > trials[one].format.gutter}
    return proofs


class _Press(ExitStack):
    """Prints one batch after another, with the same workers. They start when the cache first fails it."""

    def __init__(self, cache: Path | None, chores: Iterator[object]) -> None:
        super().__init__()
        self._cache, self._chores = cache, chores
        self._store = PdfCache(cache) if cache else None
        self.rendered: set[Document] = set()
        if self._store:
            self.callback(self._store.tidy)

    def print(self, trials: dict[Document, Document]) -> dict[Document, Proof]:
        """Print each document as its trial has it. Raises `InputError` with the faults of all."""
        store, problems = self._store, Problems()
        proofs: dict[Document, Proof] = {
            trial: kept[0]
            for trial in trials.values()
            if store and (kept := store.recall(document_key(trial)))
        }
        lacking = {document: trial for document, trial in trials.items() if trial not in proofs}
        self.rendered.update(lacking)
        for trial, report, made in self._render(list(lacking.values())) if lacking else ():
            problems.add(_problems(trial, report))
            if made:
                proofs[trial] = made
                if store:
                    store.remember(document_key(trial), made, report.files)
        problems.raise_errors()
        return {document: proofs[trial] for document, trial in trials.items()}

    def _render(self, documents: Sequence[Document]) -> Iterator[tuple[Document, JobReport, Proof | None]]:
        """Yield each document as the workers finish it. Those that differ only by paper are laid out once."""
        alike: dict[PrintJob, list[Document]] = {}
        for document in documents:
            alike.setdefault(document.job, []).append(document)
        jobs = {job: list(dict.fromkeys(one.format for one in group)) for job, group in alike.items()}
        folder, pool = self._workshop
        with progress_shown("Rendering PDFs") as show:
            for job, (proofs, report) in pool.run(jobs, folder, show, self._chores):
                for document in alike.get(job) or documents[:1]:
                    yield document, report, proofs.get(document.format)

    @cached_property
    def _workshop(self) -> tuple[Path, WorkerPool]:
        """Where chapters are kept until they are bound, and the workers."""
        scratch = self.enter_context(TemporaryDirectory(prefix="rulepress-", ignore_cleanup_errors=True))
        return self._cache or Path(scratch), self.enter_context(worker_pool())


def _problems(document: Document, report: JobReport) -> Iterator[Problem]:
    """What a worker reported, each at the file and line that it most likely comes from."""
    yield from (document.manuscript.overflows[index] for index in report.overflows)
    for message, clue, source in report.faults:
        likeliest = [source] if source else []
        if clue and (place := find_clue(clue, [*likeliest, *document.manuscript.sources])):
            yield Problem(place, "printing", message)
        else:
            where = f"in the PDF `{document.name}` ({document.language})"
            yield Problem(
                start_of(source or document.game.folder / MANIFEST), "printing", f"{where}, {message}"
            )
