"""A project: its own games, the installed ones, and the pages outside them."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from rulepress.game.text import find, suggest

from .files import PAGE_SUFFIXES, files_in, real, start_of
from .game import MANIFEST, Game, read_game, read_pages
from .page import Page, read_page
from .problems import BookError, Place, Problems
from .settings import read_assignment


def find_root(start: Path) -> Path | None:
    """The nearest folder, at or above `start`, that has a game under `rules/`."""
    start = start.absolute()
    return next(
        (folder for folder in (start, *start.parents) if any(folder.glob(f"rules/*/{MANIFEST}"))), None
    )


@cache
def installed_games() -> dict[str, Path]:
    """An entry point only says where a game's folder is; nothing of the game is imported."""
    from importlib.metadata import entry_points  # slow to import, and a project's own games do without

    specs = {entry.name: find_spec(entry.module) for entry in entry_points(group="rulepress.games")}
    return {name: Path(spec.origin).parent for name, spec in specs.items() if spec and spec.origin}


class UnknownGame(LookupError):
    pass


class BadAssignment(ValueError):
    pass


class Project:
    """Games are read when first wanted, and once. With no `root` there are only installed ones."""

    def __init__(
        self,
        root: Path | None,
        problems: Problems,
        assignments: Sequence[str] = (),
        *,
        to_publish: bool = True,
    ) -> None:
        """Each of `assignments`, a `KEY=VALUE` from `--set`, applies to the games that have that setting."""
        self.root, self.problems, self.assignments = root, problems, assignments
        manifests = sorted(root.glob(f"rules/*/{MANIFEST}")) if root else []
        self.folders = {manifest.parent.name: manifest.parent for manifest in manifests}
        self.cache = root / ".cache" / "rulepress" if root else None
        self.to_publish = to_publish  # if not, an installed game is read in its first language alone
        self._games: dict[Path, Game | None] = {}

    def game(self, name: str) -> Game | None:
        """The game without its pages, or `None` if it is broken, which `problems` then explains."""
        name, folder = self.locate(name)
        if folder not in self._games:
            self._games[folder] = None
            with self.problems.gathering():
                self._games[folder] = read_game(name, folder, self.problems)
            if game := self._games[folder]:
                self._apply_assignments(game)
        return self._games[folder]

    def require_assignments_used(self) -> None:
        """Call once the games are read. A broken game may be the one that has the setting."""
        games = list(self._games.values())
        known = [name for game in games if game for name in game.settings]
        for key, _, _ in (assignment.partition("=") for assignment in self.assignments):
            if all(games) and find(key, known) is None:
                raise BadAssignment(f"unknown setting `{key}`; {suggest(key, known)}")

    def _apply_assignments(self, game: Game) -> None:
        for assignment in self.assignments:
            if find(assignment.partition("=")[0], game.settings) is not None:
                try:
                    game.overrides.update([read_assignment(game.settings, assignment, Place("--set"))])
                except BookError as failure:
                    raise BadAssignment(failure.problems[0].message) from None

    def book(self, name: str) -> Game | None:
        """The game with its pages."""
        game = self.game(name)
        if game and not game.pages:
            whole = self.to_publish or game.name in self.folders
            read_pages(game, game.languages if whole else game.languages[:1], self.problems)
        return game

    def own_books(self) -> list[Game]:
        if self.root:
            for engine in self.root.glob("rules/*/__init__.py"):
                if engine.parent.name not in self.folders:
                    self.problems.error(
                        start_of(engine), f"this game has no {MANIFEST}; add one beside this file"
                    )
        return [game for name in self.folders if (game := self.book(name))]

    def owner(self, path: Path) -> str | None:
        """The name of the game whose folder holds `path`."""
        return next((name for name, f in self.folders.items() if real(path).is_relative_to(real(f))), None)

    def docs(self, languages: list[str]) -> Iterator[Page]:
        """`docs/LANG/x.md` translates `docs/x.md`, whose language is left open."""
        if self.root is None:
            return
        for path in files_in(self.root / "docs", PAGE_SUFFIXES, self.root, self.problems):
            name = path.relative_to(self.root / "docs").with_suffix("").as_posix()
            first, _, rest = name.partition("/")
            if rest and first in languages:
                yield read_page(path, rest, first, self.problems)
            else:
                yield read_page(path, name, None, self.problems)

    def locate(self, wanted: str) -> tuple[str, Path]:
        """A project's own game wins over an installed one."""
        folders = self.folders
        if find(wanted, folders) is None:
            folders = installed_games() | folders
        if (name := find(wanted, folders)) is not None:
            return name, folders[name]
        raise UnknownGame(f"no game is called `{wanted}`; {suggest(wanted, folders)}")
