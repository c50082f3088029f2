"""Find the page or the file that an address means, however its author's other tools spelt it."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from rulepress.book.book import Book
from rulepress.book.documents import generated_pages, pdf_file, pdfs, play_pages
from rulepress.book.page import Page
from rulepress.game.text import fold
from rulepress.load.files import PAGE_SUFFIXES

from .checked import Checked, GeneratedPage


class Destinations:
    """Finds the page or file that an address or a name means.

    `pages` has every page and PDF of the site, by the path of the file that it has or would have.
    """

    def __init__(self, checked: Checked) -> None:
        self._checked = checked
        self.pages: dict[Path, Page | GeneratedPage] = {page.path: page for page in checked.docs}
        for game in checked.games:
            self._add(checked.books[game])
        self._by_address = {_address(path): to for path, to in self.pages.items()}
        for path, to in self.pages.items():
            if fold(path.stem) in ("index", "readme"):
                self._by_address.setdefault(fold(str(path.parent)), to)
        self._names = cache(self._index_names)

    def _add(self, book: Book) -> None:
        game = book.game
        made = [*generated_pages(book), *play_pages(book)]
        printed = [pdf_file(name, paper) for name, papers in pdfs(book).items() for paper in papers]
        for language in game.languages:
            folder = game.folder / language
            self.pages |= {folder / f"{name}.md": GeneratedPage(game, name) for name in made}
            self.pages |= {folder / name: GeneratedPage(game, name) for name in printed}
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
        if path.suffix.lower() not in PAGE_SUFFIXES and on_disk(path):
            return None
        from_own_folder = Path(os.path.normpath(page.path.with_suffix("") / address))
        return self._by_address.get(_address(path)) or self._by_address.get(_address(from_own_folder))

    def named(self, name: str, page: Page) -> Page | GeneratedPage | Path | None:
        """The page or file that `[[name]]` means: by its name or its title, and of several the nearest."""
        if not name:
            return page
        found = self._names(_top(page)).get(_address(Path(name.lstrip("./"))), [])
        nearest = min(
            found, key=lambda path: os.path.relpath(path, page.path.parent).count("/"), default=None
        )
        return self.pages.get(nearest, nearest) if nearest else None

    def names(self, page: Page) -> list[str]:
        """What `named` finds from this page."""
        return list(self._names(_top(page)))

    def _index_names(self, top: Path) -> dict[str, list[Path]]:
        owner = next((game.folder for game in self._checked.games if game.folder == top.parent), top)
        files = (path for path in sorted(owner.rglob("*.*")) if path.suffix.lower() not in PAGE_SUFFIXES)
        pages = {path: to for path, to in self.pages.items() if path.is_relative_to(top)}
        names: defaultdict[str, list[Path]] = defaultdict(list)
        for path in (*pages, *files):
            for ending in _endings(path.relative_to(owner)):
                names[ending].append(path)
        for path, to in pages.items():
            if isinstance(to, Page):
                names.setdefault(fold(to.title), [path])
        return dict(names)


def on_disk(path: Path) -> Path | None:
    """The file at `path`. Its name may have its accents apart from their letters, as macOS writes them."""
    if "\0" in str(path):
        return None
    if os.path.isfile(path):  # noqa: PTH113 (Path raises on long names)
        return path
    found = Path(path.anchor)
    for part in path.parts[1:]:
        if not os.path.lexists(found / part) and os.path.isdir(found):  # noqa: PTH112
            part = next(
                (entry.name for entry in found.glob("*") if _composed(entry.name) == _composed(part)), part
            )
        found /= part
    return found if os.path.isfile(found) else None  # noqa: PTH113


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _top(page: Page) -> Path:
    return page.path.parents[page.name.count("/")]


def _address(path: Path) -> str:
    """A path as a site shows it, in any spelling."""
    return fold(
        str(path.with_suffix("") if path.suffix.lower() in (*PAGE_SUFFIXES, ".html", ".htm") else path)
    )


def _endings(path: Path) -> Iterator[str]:
    return (_address(Path(*path.parts[start:])) for start in range(len(path.parts)))
