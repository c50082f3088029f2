"""How a printed comic lays panels out: in rows across the page, each of about one height.

Lengths are ems of the pictures' type. They are guesses, since measuring would take a layout of every strip:
a wrong one costs some room, and cuts nothing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import ceil, inf
from typing import NamedTuple, TypeAlias

from markupsafe import Markup

from rulepress.game import Badge, Balloon, Clock, Die, Faceoff, Gauge, Hand, Shout, Spread, Sum, Tokens, Track
from rulepress.game.pictures import Picture
from rulepress.play.narration import Narrator

from .markup import span
from .panels import Panel, owner, with_names

PAGE_WIDTH, NARROWEST, TALLEST = 51, 12, 15
MOST_ABREAST = 4
LARGEST_SHARED = 210  # the area of a frame that steps share
ZOOMS = (1.45, 1.3, 1.15)  # for the pictures of a frame that has room to spare

_LETTER, _LINE, _EDGES = 0.38, 1.05, 1.1
_PORTRAIT, _DIE = 4.3, 3.0


class ComicFrame(NamedTuple):
    """The steps that are drawn in one frame."""

    steps: Sequence[Panel]
    share: float  # of the row's width
    zoom: float
    drop: float  # how far down its pictures go, to stand near the middle

    @property
    def style(self) -> str:
        """That of its first step. A last step is a verdict only if it shouts one."""
        first = self.steps[0]
        return first.style if any(isinstance(picture, Shout) for picture in first.shown) else ""

    @property
    def pictures(self) -> Iterator[Markup]:
        """A hand that follows another of the same character's is set apart, as what it then became."""
        for picture, named in _pictures(self.steps):
            drawn = self.steps[0].drawing.picture(picture, named=named)
            yield span("rp-then", drawn) if isinstance(picture, Hand) and not named else drawn


ComicRow: TypeAlias = list[ComicFrame]


@dataclass
class _Contents:
    """What a frame holds, by size."""

    steps: Sequence[Panel]
    letters: float
    sizes: list[tuple[float, float]]  # the width and height of each picture
    has_headline: bool  # whether the first is a verdict, which takes a line to itself

    @classmethod
    def of(cls, steps: Sequence[Panel]) -> "_Contents":
        letters = sum(len(one.caption + one.narration) + 0.8 * len(one.citation.striptags()) for one in steps)
        sizes = [_size(*each, steps[0].drawing.narrator) for each in _pictures(steps)]
        first = next(iter(steps[0].shown), None)
        return cls(steps, letters, sizes, steps[0].style == "rp-verdict" and isinstance(first, Shout))

    @property
    def area(self) -> float:
        return self.letters * _LETTER * _LINE + sum(width * height for width, height in self.sizes)

    @property
    def least_width(self) -> float:
        return max([NARROWEST, *(width + _EDGES for width, _ in self.sizes)])

    def fits(self, width: float, height: float, zoom: float) -> bool:
        """Whether it does with some room to spare, so that a wrong guess does not make its row taller."""
        widest = max((across for across, _ in self.sizes), default=0)
        return widest * zoom < width - 2 * _EDGES and self.height(width - _EDGES, zoom) <= height

    @cached_property
    def shapes(self) -> dict[float, float]:
        """Each height that it can have, with the least width that gives it."""
        widths = (self.least_width + more for more in reversed(range(PAGE_WIDTH - NARROWEST)))
        return {self.height(width): width for width in widths}

    def width_for(self, height: float) -> float:
        return min((width for tall, width in self.shapes.items() if tall <= height), default=inf)

    def height(self, width: float, zoom: float = 1) -> float:
        lines: list[float] = []
        inside, left = (width - _EDGES) / zoom, 0.0
        for index, (across, down) in enumerate(self.sizes):
            if across > left or (self.has_headline and index == 1):
                lines, left = [*lines, 0], inside
            lines[-1], left = max(lines[-1], down * ceil(across / inside)), left - across
        return ceil(self.letters * _LETTER / (width - _EDGES)) * _LINE + zoom * sum(lines) + _EDGES


def comic_rows(runs: Sequence[Sequence[Panel]]) -> list[ComicRow]:
    """Runs of like steps as rows of frames. Of all the ways to cut the rows, it takes the lowest."""
    frames = [frame for run in runs for frame in _sharing(run)]
    best: list[tuple[float, list[Sequence[_Contents]]]] = [(0, [])]  # for the first frames, by their number
    for end in range(1, len(frames) + 1):
        starts = range(max(0, end - MOST_ABREAST), end)
        ways = ((best[at][0] + _cost(frames[at:end]), [*best[at][1], frames[at:end]]) for at in starts)
        best.append(min(ways, key=lambda way: way[0]))
    return [_row(row) for row in best[-1][1]]


def _sharing(run: Sequence[Panel]) -> Iterator[_Contents]:
    """Routine steps share a frame while it stays small, and one character's stay together if they can."""
    turns = [list(steps) for _, steps in groupby(run, lambda step: [owner(one) for one in step.shown[:1]])]
    held: list[Panel] = []
    for turn in turns:
        for steps in [turn] if _Contents.of(turn).area <= LARGEST_SHARED else ([step] for step in turn):
            if held and (steps[0].caption or _Contents.of(held + steps).area > LARGEST_SHARED):
                yield _Contents.of(held)
                held = []
            held = held + steps
    yield _Contents.of(held)


def _widths(row: Sequence[_Contents]) -> list[float]:
    """The widths that make the row lowest, stretched or squeezed to the page's."""
    for height in sorted({height for frame in row for height in frame.shapes}):
        if sum(widths := [frame.width_for(height) for frame in row]) <= PAGE_WIDTH:
            break
    return [width * PAGE_WIDTH / sum(widths) for width in widths]


def _cost(row: Sequence[_Contents]) -> float:
    """Its height, and more if it is very tall, if a picture would not fit, or if a frame would be alone."""
    height = max(map(_Contents.height, row, _widths(row)))
    squeezed = max(0, sum(frame.least_width for frame in row) - PAGE_WIDTH)
    return height + max(0, height - TALLEST) + 5 * squeezed + (TALLEST if len(row) == 1 else 0)


def _row(row: Sequence[_Contents]) -> ComicRow:
    widths = _widths(row)
    height, frames = max(map(_Contents.height, row, widths)), []
    for frame, width in zip(row, widths, strict=True):
        zoom = next((zoom for zoom in ZOOMS if frame.fits(width, height, zoom)), 1)
        frames.append(
            ComicFrame(frame.steps, width / sum(widths), zoom, (height - frame.height(width, zoom)) * 0.4)
        )
    return frames


def _pictures(steps: Sequence[Panel]) -> Iterator[tuple[Picture, bool]]:
    return with_names([picture for step in steps for picture in step.shown])


def _size(picture: Picture, named: bool, narrator: Narrator) -> tuple[float, float]:
    """The width and height of a picture, with its owner's portrait if it is `named`."""
    height = 2.2
    match picture:
        case Shout(label):
            return 1.3 * len(narrator.label(label)) + 1.5, 3.8
        case Faceoff(top, bottom):
            return 2 * _PORTRAIT + 3.9 * max(len(top.dice), len(bottom.dice)), 8.8
        case Balloon(_, text):
            return 15.5, max(4.4, len(narrator.text(text)) / 20)
        case Badge(who, _, label):
            width = max(3.8, min(8, 0.48 * len(narrator.label(label))))
            return width + _PORTRAIT if who and named else width, 4.4
        case Hand(_, dice):
            width, height = (
                sum(map(_die_width, dice)),
                4.3 if any(die.mark or die.note for die in dice) else 3.3,
            )
        case Sum(_, terms):
            width, height = sum(_DIE + 1.2 if isinstance(one, Die) else 2.4 for one in terms) + 2, 3.3
        case Spread(_, cards):
            width, height = _DIE * len(cards), 4.3
        case Gauge(_, size, per_box=per_box):
            width = 1.7 * min(size / per_box, 10) + 2
        case Track(_, low, high):
            width = 1.4 * min(high - low, 12)
        case Tokens(_, before, after):
            width = 1.5 * min(max(before, after), 8) + 3.5
        case Clock():
            width, height = 5.5, 3.6
    note = min(6, 0.37 * len(narrator.label(picture.label))) if picture.label else 0
    if picture.who and named:
        return width + max(_PORTRAIT, note + 0.8), 5.25 if note else 4.4
    return width + note + 1, height


def _die_width(die: Die) -> float:
    extras = ((0.5, die.mark or die.note), (2.6, die.was is not None), (1, die.chained))
    return _DIE + sum(width for width, is_there in extras if is_there)
