"""A project: the books of its games, and the pages outside them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rulepress.load.catalog import Catalog
from rulepress.load.files import PAGE_SUFFIXES, files_in
from rulepress.load.game import MANIFEST, Game
from rulepress.problems import Problems, start_of

from .book import Book, read_book
from .drafts import read_pages
from .page import Page


class Project(Catalog):
    """The games of a project with their books, each read once, when it is first wanted."""

    def __init__(
        self,
        root: Path | None,
        problems: Problems,
        assignments: Sequence[str] = (),
        *,
        to_publish: bool = True,
    ) -> None:
        super().__init__(root, problems, assignments)
        self.to_publish = to_publish  # if not, an installed game is read in its first language alone
        self.books: dict[Game, Book] = {}

    def book(self, name: str) -> Book | None:
        """The game's pages, or `None` if the game is broken."""
        game = self.game(name)
        if game and game not in self.books:
            whole = self.to_publish or game.name in self.folders
            languages = game.languages if whole else game.languages[:1]
            self.books[game] = read_book(game, languages, self.settings, self.problems)
        return self.books[game] if game else None

    def own_books(self) -> list[Book]:
        """The books of the games under `rules/` that can be read."""
        if self.root:
            for engine in self.root.glob("rules/*/__init__.py"):
                if engine.parent.name not in self.folders:
                    self.problems.error(
                        start_of(engine),
                        "missing-file",
                        f"this game has no {MANIFEST}; add one beside this file",
                    )
        return [book for name in self.folders if (book := self.book(name))]

    def docs(self, languages: list[str]) -> tuple[list[Page], list[Page]]:
        """Read `docs/`, and give its pages, then its drafts."""
        return read_pages(self._docs_files(languages), None, self.settings, self.problems)

    def _docs_files(self, languages: list[str]) -> Iterator[tuple[Path, str, str | None]]:
        """`docs/LANG/x.md` translates `docs/x.md`, whose language is left open."""
        if self.root is None:
            return
        for path in files_in(self.root / "docs", PAGE_SUFFIXES, self.root, self.problems):
            name = path.relative_to(self.root / "docs").with_suffix("").as_posix()
            first, _, rest = name.partition("/")
            yield (path, rest, first) if rest and first in languages else (path, name, None)
