"""The one step that decides what is published. Every output is made from the edition that it selects."""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from itertools import combinations
from pathlib import Path

from rulepress.book.audiences import example_marks
from rulepress.book.book import Book
from rulepress.book.cells import plain_cell_links
from rulepress.book.documents import download_files, generated_pages, play_pages
from rulepress.book.macros import ShowExample
from rulepress.book.narrowing import Kept, kept_pages, narrowed_book
from rulepress.book.page import Page
from rulepress.book.scope import Scope, gather
from rulepress.game.text import fold
from rulepress.load.audience import GM, PLAYERS, AudienceMark, Audiences, admits, edition_name, require_known
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.load.nodes import scalars
from rulepress.play.replay import Replay
from rulepress.problems import InputError, Place, Problem, Problems

from .checked import Checked, GeneratedPage, Target
from .embeds import excerpt
from .files import PublishedFiles, published_files
from .needs import unmet_needs

# The codes of the errors that leave it unclear what a file keeps private.
_UNCLEAR = ("audience", "unclosed", "rule-block")


@dataclass
class Edition(Checked):
    """A checked project as some audiences get it. What they may not have is not in it."""

    name: str = ""  # as `--audience` gives it
    is_default: bool = True
    examples_checked: int = 0  # in the whole project
    files: PublishedFiles = field(default_factory=PublishedFiles)

    def book_of(self, game: Game) -> Book:
        """What it has of the book of a whole game."""
        return next(book for book in self.books.values() if book.game.folder == game.folder)


def select(checked: Checked, asked: Audiences | None = None) -> Edition:
    """The edition for these audiences, or else for each game's default ones. Raises its problems."""
    aside = set_aside_unclear(checked)
    if unclear := [p for p in _unclear(checked) if p.code == "audience" or p.place.file not in aside]:
        raise InputError(*unclear)
    require_known(asked, (name for game in checked.books for name in game.known_audiences))
    selection = Selection(checked, lambda game: game.default_audiences if asked is None else asked, asked)
    if unmet := selection.unmet_needs():
        raise InputError(*unmet)
    edition = selection.edition
    for page, scope in edition.scopes.items():  # a hidden example was there only for what names it
        for example in [
            example for example in page.examples if example not in edition.replays and example.options.hidden
        ]:
            page.examples.remove(example)
            scope.examples.pop(example.id or "", None)
    edition.files = published_files(checked, edition, selection.lacking_files)
    return edition


def set_aside_unclear(checked: Checked) -> set[str]:
    """Keep out of every edition each page of which it is unclear what is private, and give their files."""
    files = {problem.place.file for problem in _unclear(checked)}
    pages = [page for page in checked.scopes if page.place.file in files]
    for page in pages:
        page.marks = (AudienceMark(page.place, frozenset()),)
    return {page.place.file for page in pages}


def _unclear(checked: Checked) -> list[Problem]:
    return [problem for problem in checked.problems.errors if problem.code in _UNCLEAR]


def edition_problems(checked: Checked) -> Iterator[Problem]:
    """What would keep any edition from being made. An installed game is taken as it comes."""
    if _unclear(checked):
        return
    marks = {AudienceMark(Place(""), mark.names) for mark in _every_mark(checked)}
    names = sorted({name for mark in marks for name in mark.names} - {PLAYERS} | {GM})
    chosen = (frozenset(some) for size in range(len(names) + 1) for some in combinations(names, size))
    distinct = {
        frozenset(mark for mark in marks if admits(each, [mark])): each for each in reversed([*chosen])
    }
    reported: set[Place] = set()
    for admitted, asked in reversed(distinct.items()):
        if admitted != marks:
            selection = Selection(checked, partial(_if_own, checked, asked), asked)
            unmet = [problem for problem in selection.unmet_needs() if problem.place not in reported]
            reported |= {problem.place for problem in unmet}
            yield from unmet


def _if_own(checked: Checked, asked: Audiences, game: Game) -> Audiences:
    return asked if game in checked.games else game.default_audiences


def _every_mark(checked: Checked) -> Iterator[AudienceMark]:
    for game in checked.games:
        yield from game.marks
    for page, scope in checked.scopes.items():
        yield from (*page.marks, *page.inner_marks)
        yield from (mark for example in page.examples for mark in example_marks(scope.game, example))


class Selection:
    """Makes one edition, but for its files. `audiences` gives those of each game."""

    def __init__(
        self, checked: Checked, audiences: Callable[[Game], Audiences], asked: Audiences | None
    ) -> None:
        self._checked, self._audiences, self._asked = checked, audiences, asked
        self.kept: Kept = {}
        self._games: dict[Game, Game] = {}
        project = copy(checked.project)
        project.books = {}
        for game, book in checked.books.items():
            narrow, kept = narrowed_book(book, audiences(game))
            self._games[game], project.books[narrow.game] = narrow.game, narrow
            self.kept |= kept
        self.edition = Edition(
            project,
            games=[self._games[game] for game in checked.games],
            scopes={page: book for book in project.books.values() for page in book.pages},
            examples_checked=len(checked.replays),
            known_odds=checked.known_odds,
            unprintable=checked.unprintable,
            name=" and ".join(
                dict.fromkeys(edition_name(audiences(game)) for game in checked.games or checked.books)
            ),
            is_default=all(audiences(game) == game.default_audiences for game in checked.books),
        )
        self._take_other_pages()
        self._take_finds()

    def unmet_needs(self) -> list[Problem]:
        return list(unmet_needs(self._checked, self.edition, self.kept, self.edition.name))

    def _take_other_pages(self) -> None:
        """Those of `docs/`, and lone ones."""
        checked, edition = self._checked, self.edition
        others = sorted(
            (page for page, scope in checked.scopes.items() if not isinstance(scope, Book)),
            key=lambda page: page.language is not None,
        )
        kept = kept_pages({page: checked.scopes[page] for page in others}, self._of_page, self.kept.values())
        for page, narrow in kept.items():
            game = self._games.get(scope.game) if (scope := checked.scopes[page]).game else None
            edition.scopes[narrow] = Scope(game, [narrow], edition.books[game] if game else None)
            gather(edition.scopes[narrow], Problems())
        self.kept |= kept
        edition.docs = [kept[page] for page in checked.docs if page in kept]

    def _of_page(self, page: Page) -> Audiences:
        """A page outside the games is for the audiences that all the games are made for."""
        games = [*self._checked.games, *filter(None, [self._checked.scopes[page].game])]
        if self._asked is not None or not games:
            return self._asked or frozenset()
        return frozenset.intersection(*map(self._audiences, games))

    def _take_finds(self) -> None:
        checked, edition = self._checked, self.edition
        pages = [*edition.scopes, *(cell for book in edition.books.values() for cell in book.cells.values())]
        macros = [macro for page in pages for macro in page.macros]
        edition.displays = {macro: checked.displays[macro] for macro in macros if macro in checked.displays}
        edition.stale = {self.kept[page] for page in checked.stale if page in self.kept}
        edition.replays = self._replays(pages)
        self._anchors, self._generated = cache(edition.anchors), cache(self._generated_names)
        for link in (link for page in pages for link in page.links if link in checked.targets):
            edition.targets[link] = target = self._target(checked.targets[link])
            to, anchor = target
            if link in checked.excerpts and isinstance(to, Page) and (shown := excerpt(to, anchor)):
                edition.excerpts[link] = shown
        for game, narrow in self._games.items():
            for language in game.languages if checked.cell_targets else ():
                for _, address in plain_cell_links(narrow, language):
                    if found := checked.cell_targets.get((game, language, address)):
                        edition.cell_targets[narrow, language, address] = self._target(found)

    def _replays(self, pages: list[Page]) -> dict[Example, Replay]:
        """Those of the examples that are shown, and of the scenes that these go on from."""
        edition, wanted = self.edition, set()
        wanted |= {example for page in pages for example in page.examples if not example.options.hidden}
        wanted |= {shown.example for shown in edition.displays.values() if isinstance(shown, ShowExample)}
        for book in edition.books.values():
            names = (fold(part.example or "") for part in book.game.manifest.reference)
            wanted |= {book.examples[name] for name in names if name in book.examples}
        for played in reversed(self._checked.replays.values()):  # a scene comes after those it goes on from
            if played.example in wanted and played.before:
                wanted.add(played.before.example)
        narrow: dict[Example, Replay] = {}
        for example, played in self._checked.replays.items():
            if example in wanted:
                before = narrow.get(played.before.example) if played.before else None
                narrow[example] = replace(played, game=self._games[played.game], before=before)
        return narrow

    def _target(self, target: Target) -> Target:
        match to := target.to:
            case Page() if to in self.kept:
                narrow: Page | GeneratedPage = self.kept[to]
            case GeneratedPage() if to.name in self._generated(self._games[to.game]):
                narrow = GeneratedPage(self._games[to.game], to.name)
            case Path() if to not in self.lacking_files:
                return target
            case _:
                return Target(None)
        return (
            Target(narrow, target.anchor)
            if not target.anchor or target.anchor in self._anchors(narrow)
            else Target(None)
        )

    def _generated_names(self, game: Game) -> set[str]:
        book = self.edition.books[game]
        return {*generated_pages(book), *play_pages(book), *download_files(book)}

    @cached_property
    def lacking_files(self) -> set[Path]:
        """The portraits that the edition lacks, and the games' YAML files that it lacks some of."""
        return {file for whole, narrow in self._games.items() for file in _lacking(whole, narrow)}


def _lacking(whole: Game, narrow: Game) -> Iterator[Path]:
    yield from (
        file
        for stem, file in whole.portraits.items()
        if stem in whole.character_files and stem not in narrow.portraits
    )
    left = narrow.yaml_files()
    for file, fields in whole.yaml_files().items():
        if left.get(file) is not fields and (
            file not in left or len([*scalars(left[file])]) < len([*scalars(fields)])
        ):
            yield file
