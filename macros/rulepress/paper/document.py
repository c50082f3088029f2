"""What goes to the press, and what comes back."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rulepress.read.game import Game
from rulepress.read.problems import Problem


class Job(NamedTuple):
    """All that the press is told. It may read the files under `roots`; addresses start from `base`."""

    html: str
    base: Path
    roots: tuple[Path, ...]


@dataclass(frozen=True)
class Manuscript:
    """A document for any paper. Its places are kept out of the HTML, so a line that moves changes no PDF."""

    job: Job
    misfits: tuple[Problem, ...]  # what to say if the element with `data-misfit="INDEX"` does not fit
    sources: tuple[Path, ...]  # where its words come from, the likeliest first


@dataclass(frozen=True)
class Document:
    game: Game
    language: str
    name: str
    paper: str
    manuscript: Manuscript = field(repr=False)


class Printed(NamedTuple):
    pdf: bytes
    pages: int
    preview: bytes  # the first page, as WebP


class Fault(NamedTuple):
    """The press knows no lines, so it gives a `clue`: text to look for in the sources."""

    message: str
    clue: str = ""


class Run(NamedTuple):
    """A job printed on every paper, or else what stopped it."""

    papers: dict[str, Printed]
    files: dict[str, str]  # the digest of each file that it read, by its path from the job's `base`
    misfits: list[int]
    faults: list[Fault]


class MissingPango(Exception):
    def __str__(self) -> str:
        return (
            "making PDFs needs the Pango library, which cannot be loaded. Install it:\n"
            "  Debian, Ubuntu:  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
            "  Homebrew:        brew install pango\n"
            "`rulepress check` and `rulepress build --no-pdf` work without it."
        )
