"""What a PDF worker is given, and what it answers."""

import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeAlias

from rulepress.game_html.theme import Theme
from rulepress.load.game import Game
from rulepress.problems import Problem

from .formats import SHEET, PageLayout, PaperFormat
from .imposition import CardGrid
from .shop_formats import cover_css, cover_format, interior_format


class PrintResources(NamedTuple):
    """A document's look, and the files that it may show: addresses start at `base` and stay in `roots`."""

    theme: Theme
    base: Path
    roots: tuple[Path, ...]


class SingleJob(NamedTuple):
    """A document as HTML, for a worker to lay out in one piece."""

    html: str
    resources: PrintResources
    layout: PageLayout = SHEET
    css: str = ""  # after all other styles
    cards: CardGrid | None = None  # if it is a deck

    @property
    def size(self) -> int:
        """A rough measure of the work that it takes."""
        return len(self.html)


class Chapter(NamedTuple):
    """A stretch of the rulebook, as an HTML document of its own."""

    name: str
    html: str
    title: str
    part: str = ""  # the title of the part that it is in
    new_page: bool = False  # if not, it may start on the page where the last one ends
    on_the_right: bool = False  # whether that new page is a right-hand one
    runs_on: bool = False  # whether it starts there however little room is left, as more of the same
    headings: tuple[tuple[str, str], ...] = ()  # the anchor and title of each chapter or entry inside it
    looks_up: tuple[str, ...] = ()  # the anchors, all in earlier chapters, that its `data-pages-of` name
    source: Path | None = None


class RulebookJob(NamedTuple):
    """A rulebook, for a worker to lay out chapter by chapter."""

    name: str  # what the cache files its chapters under
    picture: str | None  # a first page that fills the paper, whatever its size
    cover: str  # the pages before the contents
    chapters: tuple[Chapter, ...]
    margins: str  # a document with no pages yet, whose styles give the running heads and the page numbers
    resources: PrintResources
    layout: PageLayout = SHEET  # each `Document` gives that of its paper

    @property
    def size(self) -> int:
        """A rough measure of the work that it takes."""
        return sum(len(chapter.html) for chapter in self.chapters) + len(self.cover)


PrintJob: TypeAlias = SingleJob | RulebookJob


@dataclass(frozen=True)
class Manuscript:
    """A job, with what is needed to report its faults at a file and line.

    Those places stay out of the job, so that moving a paragraph down a line does not outdate a cached PDF.
    """

    job: PrintJob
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
    interior: "Document | None" = None  # that a cover goes round
    pages: int = 0  # of the interior, once they are counted: its gutter and the cover's spine follow

    @property
    def format(self) -> PaperFormat:
        wanted = self.game.manifest.print
        match self.name:
            case "rulebook":
                return PaperFormat(self.paper, bleed=wanted.bleed or 0, gutter=wanted.gutter or 0)
            case "interior":
                return interior_format(wanted, self.paper, self.pages)
            case "cover":
                return cover_format(wanted, self.paper, self.pages)
        return PaperFormat(self.paper, folded=self.name == "booklet")

    @property
    def job(self) -> PrintJob:
        """What a worker lays out. Documents on papers that share a layout have equal jobs."""
        job = self.manuscript.job
        if isinstance(job, RulebookJob):
            return job._replace(layout=self.format.layout)
        if self.interior:
            return job._replace(layout=self.format.layout, css=cover_css(self.format, self.pages))
        return job


class CoarsePicture(NamedTuple):
    """A picture with too few pixels for the size at which it is printed."""

    name: str
    dots_per_inch: float
    pixels: int  # across it
    chapter: str = ""


class Printed(NamedTuple):
    """A finished PDF."""

    pdf: bytes
    pages: int
    preview: bytes  # the first page, as WebP


class Proof(NamedTuple):
    """A PDF as a worker makes it, with what a print shop would want to know."""

    printed: Printed
    coarse: tuple[CoarsePicture, ...] = ()


class PrintFault(NamedTuple):
    """What went wrong on paper. A worker knows no lines, so `clue` is text to find in the sources."""

    message: str
    clue: str = ""
    source: Path | None = None  # where to look first


@dataclass
class JobReport:
    """What a worker noted during a layout: the files that it read, and what went wrong."""

    files: dict[str, str] = field(default_factory=dict)  # the digest of each file read, by its path
    overflows: list[int] = field(default_factory=list)
    faults: list[PrintFault] = field(default_factory=list)

    @property
    def failed(self) -> bool:
        return bool(self.overflows or self.faults)

    def add(self, other: "JobReport") -> None:
        self.files |= other.files
        self.overflows += other.overflows
        self.faults += other.faults


class JobResult(NamedTuple):
    """A job printed in each format, or in none if its report has failed."""

    proofs: dict[PaperFormat, Proof]
    report: JobReport


_PANGO_ON_WINDOWS = """\
  1. Install MSYS2, from https://www.msys2.org
  2. In its UCRT64 shell:  pacman -S mingw-w64-ucrt-x86_64-pango
  3. If MSYS2 is not in C:\\msys64, set WEASYPRINT_DLL_DIRECTORIES to its folder ucrt64\\bin
"""
_PANGO_ELSEWHERE = """\
  Debian, Ubuntu:  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Homebrew:        brew install pango
"""


class MissingPango(Exception):
    """The system library that WeasyPrint sets text with is not installed."""

    def __str__(self) -> str:
        return (
            "making PDFs needs the Pango library, which cannot be loaded. Install it:\n"
            f"{_PANGO_ON_WINDOWS if sys.platform == 'win32' else _PANGO_ELSEWHERE}"
            "`rulepress check` and `rulepress build --no-pdf` work without it."
        )
