"""One revision of a project: its books, read as they stand, whether or not their examples still pass."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from rulepress.book.book import Book
from rulepress.book.narrowing import narrowed_book
from rulepress.book.page import Page
from rulepress.book.project import Project
from rulepress.game.setup import Settings
from rulepress.game.text import find, fold
from rulepress.load.audience import Audiences
from rulepress.load.example import Example
from rulepress.load.files import files_in
from rulepress.load.game import MANIFEST, Game
from rulepress.load.nodes import spelt_out
from rulepress.play.adventure import earlier_scenes
from rulepress.play.odds import Row, odds_rows, rows_key
from rulepress.problems import InputError, Place, Problem, Problems, shown

from .git import UnreadableRevision, export_revision

_ENGINE_DATA = (".csv", ".json", ".toml", ".tsv", ".txt")


@dataclass
class Revision:
    """The books of a project by their games' names. `root` is its folder."""

    root: Path
    books: dict[str, Book]
    docs: list[tuple[str, Page]] = field(default_factory=list)  # each after the name of its game
    _odds: dict[object, list[Row]] = field(default_factory=dict)

    def docs_of(self, game: Game) -> list[Page]:
        return [page for name, page in self.docs if fold(name) == fold(game.name)]

    def for_audiences(self, audiences: Audiences) -> "Revision":
        """Its books as one edition has them."""
        return Revision(
            self.root, {name: narrowed_book(book, audiences)[0] for name, book in self.books.items()}
        )

    def inside(self, place: Place) -> Place:
        """A place as seen from the project's folder, wherever that is."""
        return Place(Path(place.file).absolute().relative_to(self.root).as_posix(), place.line)

    def odds(self, game: Game, name: str, choices: Settings, where: Mapping[str, object]) -> list[Row]:
        """The rows of an odds table. They are not cached on disk, as comparing writes nothing."""
        key = game, rows_key(game, name, choices, where)
        if key not in self._odds:
            self._odds[key] = odds_rows(game, name, choices, None, where)
        return self._odds[key]


def read_revision(root: Path, only: str | None) -> Revision:
    """Read every game, or `only` the one of that name. Raises `InputError` if one cannot be read."""
    project = Project(root, Problems())
    names = [name for name in project.folders if only is None or find(only, [name])]
    books = {name: book for name in names if (book := project.book(name))}
    if errors := [each for each in project.problems.errors if each.code != "translation"]:  # which may lag
        raise InputError(*errors)
    return Revision(root, books, list(_docs(project, books.values())))


def _docs(project: Project, books: Iterable[Book]) -> Iterator[tuple[str, Page]]:
    """The pages of `docs/`. One that names no game of the project goes with the first."""
    pages, _ = project.docs([language for book in books for language in book.game.languages])
    for page in pages if project.folders else ():
        named = page.front_matter.get("game")
        yield find(spelt_out(named) if named else "", project.folders) or next(iter(project.folders)), page


@contextmanager
def old_revision(root: Path, name: str, only: str | None) -> Iterator[Revision]:
    """The revision in the folder or git revision `name`. Its problems are said to be the old revision's."""
    with TemporaryDirectory(prefix="rulepress-") as scratch:
        folder, label = Path(name).resolve(), ""
        if not any(folder.glob(f"rules/*/{MANIFEST}")):
            folder, label = Path(scratch).resolve(), f"{name}:"
            try:
                export_revision(root, name, folder)
            except UnreadableRevision:
                if Path(name).is_dir():
                    remedy = "name the folder that holds `rules/`"
                    raise UnreadableRevision(f"{name} has no rules/GAME/{MANIFEST}; {remedy}") from None
                raise
        try:
            yield read_revision(folder, only)
        except InputError as failure:
            prefix = f"{shown(folder)}/"
            raise InputError(*(_blamed(each, prefix, label, name) for each in failure.problems)) from None


def _blamed(problem: Problem, prefix: str, label: str, name: str) -> Problem:
    """A problem of the old revision, with its files named as git names them and not by a scratch folder."""
    if not problem.place.file.startswith(prefix):
        return problem
    return problem._replace(
        place=Place(problem.place.file.replace(prefix, label or prefix), problem.place.line),
        message=problem.message.replace(prefix, label or prefix),
        details=f"this is in the old revision, `{name}`, which cannot be read; compare with another",
    )


def adventure_of(book: Book, example: Example) -> list[Example]:
    """The scenes that an example goes on from, in order, and then itself."""
    return [*reversed([*earlier_scenes(book.game, example, book.example)]), example]


def mechanics(game: Game, *, with_odds: bool) -> object:
    """All that decides how a game plays, or `with_odds` its odds too. Comments and layout do not count."""
    code = {
        file.relative_to(game.folder): _meaning(file)
        for file in files_in(game.folder, (".py", *_ENGINE_DATA), game.folder, Problems())
        if with_odds or file != game.folder / "odds.py"
    }
    tables = {name: repr(table.rows) for name, table in game.tables.items() if table.rows}
    columns = {name: (list(table.by), list(table.figures)) for name, table in game.manifest.odds.items()}
    return (
        code,
        game.in_force(),
        game.dice,
        game.decks,
        tables,
        game.declared_character,
        with_odds and columns,
    )


def rolled(game: Game, name: str) -> object:
    """All that decides how a rule rolls, if it does. The words round its results do not count."""
    return game.rolls.get(name) and [
        (
            roll.written.when,
            roll.inputs,
            roll.throw.named,
            roll.throw.formulas,
            [(rung.name, rung.spans) for rung in chain(*roll.ladder(game.setup()))],
        )
        for roll in game.rolls[name].readings
    ]


def _meaning(file: Path) -> str | bytes:
    content = file.read_bytes()
    try:
        return ast.dump(ast.parse(content)) if file.suffix == ".py" else content
    except (SyntaxError, ValueError):  # a file that the engine does not import
        return content
