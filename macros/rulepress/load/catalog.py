"""Find games by name: a project's own, and the installed ones."""

from collections.abc import Sequence
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path

from rulepress.game.text import find, suggest
from rulepress.problems import InputError, Place, Problems

from .files import real
from .game import MANIFEST, Game, read_game
from .project_settings import ProjectSettings, read_project_settings
from .settings import read_assignment


def find_root(start: Path) -> Path | None:
    """The nearest folder, at or above `start`, that has a game under `rules/`."""
    start = start.absolute()
    return next(
        (folder for folder in (start, *start.parents) if any(folder.glob(f"rules/*/{MANIFEST}"))), None
    )


@cache
def installed_games() -> dict[str, Path]:
    """The folder of each game that a package offers by an entry point. Nothing of the game is imported."""
    from importlib.metadata import entry_points  # slow to import, and a project's own games do without

    specs = {entry.name: find_spec(entry.module) for entry in entry_points(group="rulepress.games")}
    return {name: Path(spec.origin).parent for name, spec in specs.items() if spec and spec.origin}


class UnknownGame(LookupError):
    """No game has the name that was asked for."""


class BadAssignment(ValueError):
    """A `--set` names no setting, or gives it a value that it cannot take."""


class Catalog:
    """Finds games by name, and reads each once. With no `root` there are only installed ones."""

    def __init__(self, root: Path | None, problems: Problems, assignments: Sequence[str] = ()) -> None:
        """Each of `assignments`, a `KEY=VALUE` from `--set`, applies to the games that have that setting."""
        self.root, self.problems, self.assignments = root, problems, assignments
        manifests = sorted(root.glob(f"rules/*/{MANIFEST}")) if root else []
        self.folders = {manifest.parent.name: manifest.parent for manifest in manifests}
        self.cache = root / ".cache" / "rulepress" if root else None
        self._games: dict[Path, Game | None] = {}

    @cached_property
    def settings(self) -> ProjectSettings:
        return read_project_settings(self.root) if self.root else ProjectSettings()

    def game(self, name: str) -> Game | None:
        """The game, or `None` if it is broken, which `problems` then explains."""
        name, folder = self.locate(name)
        if folder not in self._games:
            self._games[folder] = None
            with self.problems.gathering():
                self._games[folder] = read_game(name, folder, self.problems)
            if game := self._games[folder]:
                self._apply_assignments(game)
        return self._games[folder]

    def require_assignments_used(self) -> None:
        """Raise if a `--set` is for no game. Call it once the games are read."""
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
                except InputError as failure:
                    raise BadAssignment(failure.problems[0].message) from None
        for stem in game.characters if game.overrides and game.declared_character.formulas else ():
            game.characters[stem] = game.read_character(
                game.character_files[stem], game.character_path(stem).stem
            )

    def owner(self, path: Path) -> str | None:
        """The name of the game whose folder holds `path`."""
        return next((name for name, f in self.folders.items() if real(path).is_relative_to(real(f))), None)

    def locate(self, wanted: str) -> tuple[str, Path]:
        """A game's exact name and its folder. A project's own game wins over an installed one."""
        folders = self.folders
        if find(wanted, folders) is None:
            folders = installed_games() | folders
        if (name := find(wanted, folders)) is not None:
            return name, folders[name]
        raise UnknownGame(f"no game is called `{wanted}`; {suggest(wanted, folders)}")
