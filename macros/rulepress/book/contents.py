"""The order of a book's pages, and the parts that its folders and its `game.yml` make of them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import NamedTuple, TypeAlias

from rulepress.game import Text
from rulepress.game.text import fold, slug, suggest
from rulepress.load.game import Game
from rulepress.load.nodes import Fields, Node, Scalar
from rulepress.load.shapes import read_as
from rulepress.load.shapes.scalars import whole_word
from rulepress.problems import Problems

from .page import Page, title_from

_OPENERS = ("index", "readme")


class Part(NamedTuple):
    """A titled run of pages. A folder's own `page` is its index or README, or else the page named like it."""

    name: str
    title: str
    page: Page | None
    entries: "list[Page | Part]"


@dataclass(frozen=True, kw_only=True)
class _WrittenGroup:
    """An entry of `pages` in `game.yml` that gathers pages, whatever their folders."""

    title: Text | None = None
    page: str | None = None
    pages: tuple[Node, ...] = ()


class ListedGroup(NamedTuple):
    """Pages that make a part, under a `title` or an opening `page`. With neither, they only follow on."""

    title: Text | None
    page: str | None
    entries: "list[Listed]"


Listed: TypeAlias = str | ListedGroup  # a string is the folded name of a page or a folder


def read_listing(game: Game, names: Sequence[str] | None, problems: Problems) -> list[Listed]:
    """What `pages` lists in `game.yml`. Each entry must be among these pages' `names`, if they are given."""
    known = {branch for name in names or () for branch in branches(fold(name))}

    def name_in(node: Node) -> str:
        written = whole_word(node)
        name = fold(written).removesuffix(".md").removesuffix("/")
        if names is not None and name not in known:
            remedy = suggest(written, sorted(known))
            problems.error(node.place, "unknown-name", f"no page or folder is called `{written}`; {remedy}")
        return name

    def read(nodes: Iterable[Node]) -> Iterator[Listed]:
        for node in nodes:
            with problems.gathering():
                if isinstance(node, Fields):
                    group = read_as(_WrittenGroup, node, "a part", game.context())
                    page = name_in(Scalar(node.place_of("page"), group.page)) if group.page else None
                    yield ListedGroup(group.title, page, list(read(group.pages)))
                else:
                    yield name_in(node)

    return list(read(game.manifest.pages))


def arranged(
    pages: Sequence[Page], listing: Sequence[Listed], book: Iterable[Page], language: str
) -> list[Page | Part]:
    """The pages in order and in their parts. Groups take theirs first, and folders gather the rest."""
    ordered = in_order(pages, [entry for entry in listing if isinstance(entry, str)], book)
    groups = [(rank, entry) for rank, entry in enumerate(listing) if isinstance(entry, ListedGroup)]
    left = _Unplaced(ordered, [group for _, group in groups], language)
    ranked = [(rank, entry) for rank, group in groups for entry in left.take_group(group)]
    ranks: dict[str, int] = {}
    for rank, name in enumerate(listing):
        if isinstance(name, str):
            ranks.setdefault(name.partition("/")[0], rank)
    for entry in as_parts(left.pages):
        name = fold(entry.name)
        ranked.append((-1 if name in _OPENERS else ranks.get(name, len(listing)), entry))
    return [entry for _, entry in sorted(ranked, key=lambda pair: pair[0])]


def flattened(entries: Iterable[Page | Part]) -> Iterator[Page]:
    """Every page of the contents, in reading order."""
    for entry in entries:
        if isinstance(entry, Part):
            yield from flattened([*filter(None, [entry.page]), *entry.entries])
        else:
            yield entry


class _Unplaced:
    """The pages that no group of the listing has taken yet."""

    def __init__(self, pages: Sequence[Page], groups: Sequence[ListedGroup], language: str) -> None:
        self._pages, self._language = dict.fromkeys(pages), language
        self._by_name = {fold(page.name): page for page in pages}
        self._named = set(self._names(groups))

    @property
    def pages(self) -> list[Page]:
        return list(self._pages)

    def take_group(self, group: ListedGroup) -> list[Page | Part]:
        own = self._take_page(group.page or "")
        entries = [
            taken
            for entry in group.entries
            for taken in (self._take_name(entry) if isinstance(entry, str) else self.take_group(entry))
        ]
        title = group.title.in_language(self._language) if group.title else own and own.title
        if not (title and entries):
            return [*filter(None, [own]), *entries]
        return [Part(own.name if own else f"{slug(title)}:{len(self._pages)}", title, own, entries)]

    def _take_name(self, name: str) -> list[Page | Part]:
        """The page of this name, and the folder, less its pages that are listed by their own names."""
        inside = [
            self._take_page(other)
            for other in self._by_name
            if other.startswith(f"{name}/") and other not in self._named
        ]
        return as_parts(filter(None, [self._take_page(name), *inside]), name.count("/"))

    def _take_page(self, name: str) -> Page | None:
        page = self._by_name.get(name)
        if page not in self._pages:
            return None
        del self._pages[page]
        return page

    def _names(self, entries: Iterable[Listed]) -> Iterator[str]:
        for entry in entries:
            yield from [entry] if isinstance(entry, str) else (entry.page or "", *self._names(entry.entries))


def in_order(pages: Sequence[Page], listed: Sequence[str], book: Iterable[Page]) -> list[Page]:
    """In each folder: its index, what game.yml has `listed`, what has a `nav_order`, then the rest by name.

    Of the `book`'s pages that share a name, the first with a `nav_order` ranks them all.
    """
    ranks: dict[str, int] = {}
    for rank, name in enumerate(listed):
        for branch in branches(name):
            ranks.setdefault(branch, rank)
    orders: dict[str, str] = {}
    for page in book:
        if page.nav_order is not None:
            orders.setdefault(opened_by(page) or fold(page.name), page.nav_order)

    def standing(branch: str) -> tuple[object, ...]:
        last = branch.rpartition("/")[2]
        order = natural_order(orders.get(branch, ""))
        return (
            last not in _OPENERS,
            ranks.get(branch, len(listed)),
            branch not in orders,
            order,
            natural_order(last),
            last,
        )

    return sorted(pages, key=lambda page: [standing(branch) for branch in branches(fold(page.name))])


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
    """The folder that this page is the index or README of, if any."""
    folder, _, last = fold(page.name).rpartition("/")
    return folder if last in _OPENERS else None


def branches(name: str) -> Iterator[str]:
    """Each folder on the way to a page, then the page: `a/b/c` gives `a`, `a/b` and `a/b/c`."""
    return accumulate(name.split("/"), lambda folder, inside: f"{folder}/{inside}")


def natural_order(text: str) -> list[str | float]:
    """A key by which `chapter-2` comes before `chapter-10`."""
    pieces = re.split(r"((?:^-)?[0-9]{1,15}(?:\.[0-9]{1,15})?)", text)
    return [float(piece) if index % 2 else piece for index, piece in enumerate(pieces)]
