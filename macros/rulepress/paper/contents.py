"""The lines of the rulebook's table of contents."""

from collections import Counter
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
    among: int = 0  # for an entry, how many its folder has


def contents_lines(pages: Sequence[PlacedPage], links: RulebookLinks, levels: int) -> list[ContentsLine]:
    """Chapters are the first of the `levels`, and `##` the second."""
    entries = Counter(placed.folder for placed in pages if placed.is_entry)
    return [line for placed in pages for line in _lines(placed, links, levels, entries[placed.folder])]


def shortened(lines: list[ContentsLine]) -> list[ContentsLine]:
    """On paper, a book with entries keeps its contents short.

    The largest folder's entries go first, then headings and chapters, deepest first.
    """
    entries = any(line.among for line in lines)
    while entries and len(lines) > COMPENDIUM_LINES and (least := max(map(_rank, lines))) > (0, False, 0):
        lines = [line for line in lines if _rank(line) < least]
    return lines


def _rank(line: ContentsLine) -> tuple[int, bool, int]:
    """The higher it is, the sooner a line is left out."""
    return line.among, line.kind == "heading", line.depth


def _lines(placed: PlacedPage, links: RulebookLinks, levels: int, among: int) -> Iterator[ContentsLine]:
    page = placed.page
    for depth, part in placed.titles_above:
        yield ContentsLine("part", depth, part.title, f"part:{part.name}")
    kind = "part" if placed.is_part else "entry" if placed.is_entry else "chapter"
    yield ContentsLine(
        kind, placed.depth, page.title, links.element_id(page, ""), among if placed.is_entry else 0
    )
    title = next((heading for heading in page.headings if heading.level == 1), None)
    for heading in () if placed.is_entry else page.headings:
        if heading is not title and heading.level <= levels and heading.text:
            kind, depth = "chapter" if heading.level == 1 else "heading", placed.depth + heading.level - 1
            yield ContentsLine(kind, depth, heading.text, links.element_id(page, heading.anchor))
