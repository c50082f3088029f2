"""The order of a book's pages, and the parts that its folders make."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from rulepress.game.text import fold

from .page import Page, title_from

_OPENERS = ("index", "readme")


class Part(NamedTuple):
    """A folder of pages. Its own `page` is its index or README, or else the page named like it."""

    name: str
    title: str
    page: Page | None
    entries: "list[Page | Part]"


def in_order(pages: Sequence[Page], listed: Sequence[str], book: Iterable[Page]) -> list[Page]:
    """In each folder: its index, what game.yml has `listed`, what has a `nav_order`, then the rest by name.

    Of the `book`'s pages that share a name, the first with a `nav_order` ranks them all.
    """
    ranks: dict[str, int] = {}
    for rank, name in enumerate(listed):
        for branch in _branches(name):
            ranks.setdefault(branch, rank)
    orders: dict[str, str] = {}
    for page in book:
        if page.nav_order is not None:
            orders.setdefault(opened_by(page) or fold(page.name), page.nav_order)

    def standing(branch: str) -> tuple[object, ...]:
        last = branch.rpartition("/")[2]
        order = _natural(orders.get(branch, ""))
        return (
            last not in _OPENERS,
            ranks.get(branch, len(listed)),
            branch not in orders,
            order,
            _natural(last),
            last,
        )

    return sorted(pages, key=lambda page: [standing(branch) for branch in _branches(fold(page.name))])


def as_parts(pages: Iterable[Page], depth: int = 0) -> list[Page | Part]:
    """Group pages that are already `in_order` into a `Part` for each folder."""
    entries: list[Page | Part] = []
    for branch, group in groupby(pages, lambda page: page.name.split("/")[: depth + 1]):
        name, inside = "/".join(branch), list(group)
        sibling = inside.pop(0) if inside[0].name == name else None
        opener = inside.pop(0) if inside and opened_by(inside[0]) == fold(name) else None
        if sibling and (opener or not inside):
            entries.append(sibling)
        if opener or inside:
            own = opener or sibling
            entries.append(
                Part(name, own.title if own else title_from(name), own, as_parts(inside, depth + 1))
            )
    return entries


def opened_by(page: Page) -> str | None:
    """The folder whose index or README this page is."""
    """The folder that this page is the index or README of, if any."""
    folder, _, last = fold(page.name).rpartition("/")
    return folder if last in _OPENERS else None


def _branches(name: str) -> Iterator[str]:
    """Each folder on the way to a page, then the page: `a/b/c` gives `a`, `a/b` and `a/b/c`."""
    return accumulate(name.split("/"), lambda folder, inside: f"{folder}/{inside}")


def _natural(text: str) -> list[str | float]:
    """A key by which `chapter-2` comes before `chapter-10`."""
    pieces = re.split(r"((?:^-)?[0-9]{1,15}(?:\.[0-9]{1,15})?)", text)
    return [float(piece) if index % 2 else piece for index, piece in enumerate(pieces)]
