"""A book: a game's pages, in all of its languages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rulepress.game.text import fold, suggest
from rulepress.load.files import PAGE_SUFFIXES, files_in
from rulepress.load.game import Game
from rulepress.problems import Problems

from .contents import Part, as_parts, in_order, opened_by
from .page import Page, read_page
from .scope import Scope, gather

# Pages that the toolkit writes for a game. `documents.generated_pages` says which of them a book has.
GENERATED_PAGES = ("quick-reference", "gallery", "downloads")


@dataclass(eq=False)
class Book(Scope):
    """A game's pages in all of its languages, with the rules and examples that they define."""

    game: Game

    def files(self, language: str) -> list[Path]:
        """The files of the pages that a reader of `language` gets."""
        return [page.path for page in self.pages_in(language)]

    def written_in(self, language: str) -> list[Page]:
        return [page for page in self.pages if page.language == language]

    def pages_in(self, language: str) -> list[Page]:
        return in_order(super().pages_in(language), _listed(self.game), self.pages)

    def printed_in(self, language: str) -> list[Page]:
        """The pages of the rulebook."""
        return [page for page in self.pages_in(language) if page.printed]

    def pages_under(self, folder: str, language: str) -> list[Page]:
        """The pages of a folder and of those inside it, less the pages that introduce them."""
        inside = f"{fold(folder).strip('/')}/"
        pages = (page for page in self.pages_in(language) if fold(page.name).startswith(inside))
        return [page for page in pages if not opened_by(page)]

    def contents(self, language: str, *, printed: bool = False) -> list[Page | Part]:
        """The pages grouped by folder: for the site's menu, or if `printed` for the rulebook's contents."""
        return as_parts(self.printed_in(language) if printed else self.pages_in(language))


def read_book(
    game: Game, languages: Sequence[str], problems: Problems, excluded: Callable[[Path], bool]
) -> Book:
    """Read a game's pages in these languages, in reading order, but for those that are `excluded`."""
    listed = _listed(game)
    files = {
        language: files_in(game.folder / language, PAGE_SUFFIXES, game.folder, problems)
        for language in languages
    }
    pages: list[Page] = []
    for language, paths in files.items():
        written = list(_read_pages(game, language, [path for path in paths if not excluded(path)], problems))
        pages += in_order(written, listed, [*pages, *written])
    originals: dict[str, Page] = {}
    for page in pages:
        if page.front_matter.get("print") is None:
            page.printed = originals.get(page.name, page).printed
        originals.setdefault(page.name, page)
    if len(languages) == len(game.languages):
        names = {fold(_name(path, game.folder / code)) for code, paths in files.items() for path in paths}
        names |= {folder.as_posix() for name in names for folder in Path(name).parents[:-1]}
        for name, entry in zip(listed, game.manifest.pages, strict=True):
            if name not in names:
                cause = f"no page or folder is called `{entry}`"
                problems.error(
                    game.place_of(entry), "unknown-name", f"{cause}; {suggest(entry, sorted(names))}"
                )
    book = Book(game, pages)
    gather(book, problems)
    return book


def _listed(game: Game) -> list[str]:
    return [fold(name).removesuffix(".md").removesuffix("/") for name in game.manifest.pages]


def _name(path: Path, folder: Path) -> str:
    return path.relative_to(folder).with_suffix("").as_posix()


def _read_pages(game: Game, language: str, paths: Sequence[Path], problems: Problems) -> Iterator[Page]:
    by_name: dict[str, Page] = {}
    for path in paths:
        page = read_page(path, _name(path, game.folder / language), language, problems)
        if (first := by_name.setdefault(fold(page.name), page)) is not page:
            problems.error(
                page.place, "duplicate", f"this file's name is too like {first.path.name}; rename one"
            )
        if fold(page.name) == "downloads" and not game.has_engine:
            cause = "this page takes the place of the one that offers the book's PDFs"
            problems.warning(page.place, "reserved-name", f"{cause}; rename it, or link to them from here")
        elif fold(page.name) in (*GENERATED_PAGES, "pdf") and game.has_engine:
            cause = f"the site has its own `{page.name}` for each game"
            problems.error(page.place, "reserved-name", f"{cause}; rename this page")
        yield page
