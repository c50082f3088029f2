"""Find the page or the file that an address means, however its author's other tools spelt it."""

import os
import unicodedata
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from typing import Generic, TypeVar
from urllib.parse import unquote

from rulepress.book.book import Book
from rulepress.book.documents import address_of, download_files, generated_pages, play_pages
from rulepress.book.page import Page
from rulepress.book.prose import Link
from rulepress.game.text import fold
from rulepress.load.files import PAGE_SUFFIXES, bare_address

from .checked import Checked, GeneratedPage
from .pictures import is_picture

_NEIGHBOURS = 30

_Named = TypeVar("_Named")


class Alphabet(Generic[_Named]):
    """Things in the order of their names, so that a wrong name is compared with a few and not with all."""

    def __init__(self, named: Iterable[tuple[str, _Named]]) -> None:
        self._sorted = sorted(((fold(name), thing) for name, thing in named), key=lambda pair: pair[0])

    def around(self, name: str) -> list[_Named]:
        middle = bisect(self._sorted, fold(name), key=lambda pair: pair[0])
        first = max(0, min(middle - _NEIGHBOURS // 2, len(self._sorted) - _NEIGHBOURS))
        return [thing for _, thing in self._sorted[first : first + _NEIGHBOURS]]


class Destinations:
    """Finds the page or file that an address or a name means.

    `pages` has every page and PDF of the site, by the path of the file that it has or would have.
    """

    def __init__(self, checked: Checked, root: Path) -> None:
        self._checked, self._root = checked, root
        self.pages: dict[Path, Page | GeneratedPage] = {page.path: page for page in checked.docs}
        for game in checked.games:
            self._add(checked.books[game])
        self._drafts = {page.path: page for page in checked.drafts}
        for game in checked.games:
            for page, language in product(checked.books[game].drafts, game.languages):
                self._drafts.setdefault(game.folder / language / f"{page.name}{page.path.suffix}", page)
        self._by_address: dict[str, Page | GeneratedPage] = {}
        for pages in (self._drafts, self.pages):  # the public ones win
            folders = {
                bare_address(path.parent): to
                for path, to in pages.items()
                if fold(path.stem) in ("index", "readme")
            }
            self._by_address |= folders | {bare_address(path): to for path, to in pages.items()}
        self._names, self._entries = cache(self._index_names), cache(_entries)
        self._alphabet = cache(self._list_names)

    def _add(self, book: Book) -> None:
        game = book.game
        made = [*generated_pages(book), *play_pages(book)]
        for language in game.languages:
            folder = game.folder / language
            self.pages |= {
                folder / f"{address_of(book, name)}.md": GeneratedPage(game, name) for name in made
            }
            self.pages |= {folder / name: GeneratedPage(game, name) for name in download_files(book)}
            # A page that is not translated yet is shown in the original.
            for page in (*book.written_in(game.languages[0]), *book.written_in(language)):
                self.pages[folder / f"{page.name}{page.path.suffix}"] = page

    def path(self, address: str, page: Page) -> Path:
        """The file that an address on `page` names. `/` stands for the folder of the page's language."""
        start = _top(page) if address.startswith("/") else page.path.parent
        return Path(os.path.normpath(start / address.lstrip("/"))) if address else page.path

    def page(self, address: str, page: Page) -> Page | GeneratedPage | None:
        """The page at an address: that of its file, or that which it has on a site, with no `.md`."""
        path = self.path(address, page)
        if exact := self.pages.get(path) or self.pages.get(path / "index.md"):
            return exact
        if path.suffix.lower() not in PAGE_SUFFIXES and self.file(path):
            return None
        from_own_folder = Path(os.path.normpath(page.path.with_suffix("") / address))
        return self._by_address.get(bare_address(path)) or self._by_address.get(bare_address(from_own_folder))

    def named(self, name: str, page: Page) -> Page | GeneratedPage | Path | None:
        """The page or file that `[[name]]` means: by its name or its title, and of several the nearest."""
        if not name:
            return page
        names = self._names(_top(page))
        found = names.get(fold(name)) or names.get(bare_address(Path(name.lstrip("./"))), [])
        nearest = min(
            found, key=lambda path: len(Path(os.path.relpath(path, page.path.parent)).parts), default=None
        )
        return self.pages.get(nearest) or self._drafts.get(nearest, nearest) if nearest else None

    def file(self, path: Path, *, any_case: bool = False) -> Path | None:
        """The file at `path`, as a web host would find it, whatever this system makes of case.

        Its name may have its accents apart from their letters, as macOS writes them.
        """
        found = self._root if path.is_relative_to(self._root) else path.parent
        for part in path.relative_to(found).parts:
            alike = self._entries(found).get(_composed(part).casefold(), [])
            names = [name for name in alike if any_case or _composed(name) == _composed(part)]
            if not names:
                return None
            found /= part if part in names else names[0]
        return found if found.is_file() else None

    def linked_file(self, link: Link, page: Page) -> Path | None:
        """The file that a link means, if it is no page, however the link spells it."""
        address = unquote(link.address).partition("#")[0].partition("?")[0].replace("\\", "/")
        found = (
            self.named(address, page) if link.by_name else self.file(self.path(address, page), any_case=True)
        )
        return found if isinstance(found, Path) else None

    def names_like(self, name: str, page: Page) -> list[str]:
        """Some written pages and pictures that `named` finds from this page, to suggest one for `name`."""
        return self._alphabet(_top(page)).around(name)

    def pages_like(self, address: str, page: Page) -> list[Path]:
        """Some pages of this page's book that are named like the address, and any of its very name."""
        name, top = address.rpartition("/")[2], _top(page)
        return [
            path
            for path in self._pages_by_name.around(name)
            if (path.is_relative_to(top) or (path.name == name and path.stem != "index"))
            and (path.suffix.lower() in PAGE_SUFFIXES or name.endswith(path.suffix))
        ]

    @cached_property
    def _pages_by_name(self) -> Alphabet[Path]:
        return Alphabet((path.name, path) for path in self.pages)

    def _list_names(self, top: Path) -> Alphabet[str]:
        paths = dict.fromkeys(path for paths in self._names(top).values() for path in paths)
        names = [path.stem for path in paths if isinstance(self.pages.get(path), Page)]
        names += [path.name for path in paths if path not in self.pages and is_picture(path)]
        return Alphabet((name, name) for name in names)

    def _index_names(self, top: Path) -> dict[str, list[Path]]:
        owner = next((game.folder for game in self._checked.games if game.folder == top.parent), top)
        files = (path for path in sorted(owner.rglob("*.*")) if path.suffix.lower() not in PAGE_SUFFIXES)
        pages = {path: to for path, to in self.pages.items() if path.is_relative_to(top)}
        names: defaultdict[str, list[Path]] = defaultdict(list)
        for path in (*pages, *files):
            for ending in _endings(path.relative_to(owner)):
                names[ending].append(path)
        written = {path: to for path, to in pages.items() if isinstance(to, Page)}
        drafts = {path: page for path, page in self._drafts.items() if path.is_relative_to(top)}
        other_names = (
            *((alias, path) for path, page in written.items() for alias in page.aliases),
            *((page.title, path) for path, page in written.items()),
            *((ending, path) for path in drafts for ending in _endings(path.relative_to(owner))),
            *((name, path) for path, page in drafts.items() for name in (*page.aliases, page.title)),
        )
        for name, path in other_names:
            names.setdefault(fold(name), [path])
        return dict(names)


def _entries(folder: Path) -> dict[str, list[str]]:
    """The names in a folder, under their spelling in lower case."""
    names = defaultdict(list)
    with suppress(OSError, ValueError):
        for entry in folder.iterdir():
            names[_composed(entry.name).casefold()].append(entry.name)
    return names


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _top(page: Page) -> Path:
    return page.path.parents[page.name.count("/")]


def _endings(path: Path) -> Iterator[str]:
    return (bare_address(Path(*path.parts[start:])) for start in range(len(path.parts)))
