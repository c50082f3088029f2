"""What a PDF worker is given, and what it answers."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rulepress.draw.theme import Theme
from rulepress.load.game import Game
from rulepress.load.problems import Problem


class Job(NamedTuple):
    """A document as HTML, for a worker to lay out. Its addresses start from `base` and stay in `roots`."""

    html: str
    theme: Theme
    base: Path
    roots: tuple[Path, ...]


@dataclass(frozen=True)
class Manuscript:
    """A job with the places that its problems point at. They stay out of the HTML, the cache's key."""

    job: Job
    overflows: tuple[Problem, ...]  # what to say if the element with `data-overflow="INDEX"` does not fit
    sources: tuple[Path, ...]  # where its words come from, the likeliest first


@dataclass(frozen=True)
class Document:
    """One PDF to make."""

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
    """What went wrong on paper. A worker knows no lines: its `clue` is text to find in the sources."""

    message: str
    clue: str = ""


class Result(NamedTuple):
    """A job printed on every paper, or else what stopped it."""

    papers: dict[str, Printed]
    files: dict[str, str]  # the digest of each file that it read, by its path from the job's `base`
    overflows: list[int]
    faults: list[Fault]


class MissingPango(Exception):
    def __str__(self) -> str:
        return (
            "making PDFs needs the Pango library, which cannot be loaded. Install it:\n"
            "  Debian, Ubuntu:  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
            "  Homebrew:        brew install pango\n"
            "`rulepress check` and `rulepress build --no-pdf` work without it."
        )
