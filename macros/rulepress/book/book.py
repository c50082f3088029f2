"""A book: a game's pages, in all of its languages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rulepress.game.text import fold, suggest
from rulepress.load.files import PAGE_SUFFIXES, files_in
from rulepress.load.game import Game
from rulepress.load.problems import Problems

from .page import Page, read_page
from .scope import Scope, gather

# Pages that the toolkit writes for every game.
GENERATED_PAGES = ("quick-reference", "gallery", "downloads")


@dataclass(eq=False)
class Book(Scope):
    game: Game

    def files(self, language: str) -> list[Path]:
        """Those of the pages that a reader of `language` gets."""
        return [page.path for page in self.pages_in(language)]

    def written_in(self, language: str) -> list[Page]:
        return [page for page in self.pages if page.language == language]


def read_book(game: Game, languages: Sequence[str], problems: Problems) -> Book:
    """Pages that `game.yml` does not list follow those that it does, in the order of their names."""
    order = {fold(name).removesuffix(".md"): name for name in game.manifest.pages}
    ranks = {name: rank for rank, name in enumerate(order)} | {"index": -1}
    pages: list[Page] = []
    for language in languages:
        pages += sorted(
            _read_pages(game, language, problems), key=lambda page: ranks.get(fold(page.name), len(ranks))
        )
    names = {fold(page.name) for page in pages}
    for name, written in order.items():
        if name not in names and len(languages) == len(game.languages):
            cause = f"no page is called `{written}`"
            problems.error(game.place_of(written), "unknown-name", f"{cause}; {suggest(written, names)}")
    book = Book(game, pages)
    gather(book, problems)
    return book


def _read_pages(game: Game, language: str, problems: Problems) -> Iterator[Page]:
    folder = game.folder / language
    by_name: dict[str, Page] = {}
    for path in files_in(folder, PAGE_SUFFIXES, game.folder, problems):
        page = read_page(path, path.relative_to(folder).with_suffix("").as_posix(), language, problems)
        if (first := by_name.setdefault(fold(page.name), page)) is not page:
            problems.error(
                page.place, "duplicate", f"this file's name is too like {first.path.name}; rename one"
            )
        if fold(page.name) in (*GENERATED_PAGES, "pdf"):
            cause = f"the site has its own `{page.name}` for each game"
            problems.error(page.place, "reserved-name", f"{cause}; rename this page")
        yield page
