"""A book: a game's pages, in all of its languages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rulepress.game.text import fold
from rulepress.load.files import PAGE_SUFFIXES, files_in
from rulepress.load.game import Game
from rulepress.load.project_settings import ProjectSettings
from rulepress.load.rolling.engine import add_rolls
from rulepress.problems import Problems

from .audiences import mark_pages
from .cells import CellKey, read_markdown_cells
from .contents import Listed, Part, arranged, flattened, opened_by, read_listing
from .drafts import read_pages
from .page import Page
from .rolling import read_rolls, stray_outcomes
from .scope import Scope, gather

# Pages that the toolkit writes for a game. `documents.generated_pages` says which of them a book has.
GENERATED_PAGES = ("quick-reference", "gallery", "downloads")


@dataclass(eq=False)
class Book(Scope):
    """A game's pages in all of its languages, with the rules and examples that they define."""

    game: Game
    listing: Sequence[Listed] = ()  # the order that game.yml gives
    drafts: Sequence[Page] = ()
    cells: dict[CellKey, Page] = field(default_factory=dict)  # those of its tables' `markdown` columns
    _orders: dict[str, list[Page]] = field(default_factory=dict)

    def files(self, language: str) -> list[Path]:
        """The files of the pages that a reader of `language` gets."""
        return [page.path for page in self.pages_in(language)]

    def written_in(self, language: str) -> list[Page]:
        return [page for page in self.pages if page.language == language]

    def pages_in(self, language: str) -> list[Page]:
        if language not in self._orders:
            self._orders[language] = list(flattened(self.contents(language)))
        return list(self._orders[language])

    def printed_in(self, language: str) -> list[Page]:
        """The pages of the rulebook."""
        return list(flattened(self.contents(language, printed=True)))

    def pages_under(self, folder: str, language: str) -> list[Page]:
        """The pages of a folder and of those inside it, less the pages that introduce them."""
        inside = f"{fold(folder).strip('/')}/"
        pages = (page for page in self.pages_in(language) if fold(page.name).startswith(inside))
        return [page for page in pages if not opened_by(page)]

    def contents(self, language: str, *, printed: bool = False) -> list[Page | Part]:
        """The pages grouped in parts: for the site's menu, or if `printed` for the rulebook's contents."""
        pages = [page for page in super().pages_in(language) if page.printed or not printed]
        return arranged(pages, self.listing, self.pages, language)


def read_book(game: Game, languages: Sequence[str], settings: ProjectSettings, problems: Problems) -> Book:
    """Read a game's pages in these languages, in reading order."""
    files = [
        (path, path.relative_to(game.folder / language).with_suffix("").as_posix(), language)
        for language in languages
        for path in files_in(game.folder / language, PAGE_SUFFIXES, game.folder, problems)
    ]
    names = [name for _, name, _ in files] if len(languages) == len(game.languages) else None
    listing = read_listing(game, names, problems)
    public, drafts = read_pages(files, languages[0], settings, problems)
    pages: list[Page] = []
    for language in languages:
        written = [page for page in public if page.language == language]
        _check_names(game, written, problems)
        pages += flattened(arranged(written, listing, [*pages, *written], language))
    originals: dict[str, Page] = {}
    for page in pages:
        if page.front_matter.get("print") is None:
            page.printed = originals.get(page.name, page).printed
        originals.setdefault(page.name, page)
    mark_pages(pages, drafts, [game], problems, listing)
    book = Book(game, pages, listing=listing, drafts=drafts)
    book.cells = read_markdown_cells(game, languages, problems)
    gather(book, problems)
    problems.add(stray_outcomes([*pages, *book.cells.values()]))
    add_rolls(game, read_rolls(book, problems), problems)
    return book


def _check_names(game: Game, pages: Sequence[Page], problems: Problems) -> None:
    by_name: dict[str, Page] = {}
    for page in pages:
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
