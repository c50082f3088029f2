"""The lines of the rulebook's table of contents."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .chapters import PlacedPage
from .links import RulebookLinks

COMPENDIUM_LINES = 150  # which three small pages hold


class ContentsLine(NamedTuple):
    """One line of the contents: a `part`, a `chapter`, an `entry` or a `heading`, indented by `depth`."""

    kind: str
    depth: int
    title: str
    anchor: str


def contents_lines(pages: Sequence[PlacedPage], links: RulebookLinks, levels: int) -> list[ContentsLine]:
    """Chapters are the first of the `levels`, and `##` the second.

    A book with entries keeps its contents short. They go first, then headings and chapters, deepest first.
    """
    lines = [line for placed in pages for line in _lines(placed, links, levels)]
    if any(placed.is_entry for placed in pages):
        while len(lines) > COMPENDIUM_LINES and (least := max(map(_rank, lines))) > min(map(_rank, lines)):
            lines = [line for line in lines if _rank(line) < least]
    return [line for line in lines if line.kind != "entry" or len(lines) <= COMPENDIUM_LINES]


def _rank(line: ContentsLine) -> tuple[bool, bool, int]:
    """The higher it is, the sooner a line is left out."""
    return (True, False, 0) if line.kind == "entry" else (False, line.kind == "heading", line.depth)


def _lines(placed: PlacedPage, links: RulebookLinks, levels: int) -> Iterator[ContentsLine]:
    page = placed.page
    for depth, part in placed.titles_above:
        yield ContentsLine("part", depth, part.title, f"part:{part.name}")
    kind = "part" if placed.is_part else "entry" if placed.is_entry else "chapter"
    yield ContentsLine(kind, placed.depth, page.title, links.element_id(page, ""))
    title = next((heading for heading in page.headings if heading.level == 1), None)
    for heading in () if placed.is_entry else page.headings:
        if heading is not title and heading.level <= levels and heading.text:
            kind, depth = "chapter" if heading.level == 1 else "heading", placed.depth + heading.level - 1
            yield ContentsLine(kind, depth, heading.text, links.element_id(page, heading.anchor))
