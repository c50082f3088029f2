"""A game's Python, loaded from its source so that the latest edit is what runs."""

import hashlib
import importlib
import inspect
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import decode_source, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NamedTuple, get_type_hints

from rulepress.game import Engine, Play
from rulepress.problems import InputError, Place, error, shown, start_of
from rulepress.runtime.crashes import GAME_PACKAGE, describe, engine_line

from .shapes import shape_of
from .shapes.choose import UnreadableType

_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+import\b|import[ \t]+([\w.]+))", re.MULTILINE)


class Procedure(NamedTuple):
    """One of an engine's plays: its function, and the dataclass that its examples are read into."""

    scenario: type
    function: Callable[[Any, Play], object]


class _FromSource(SourceFileLoader):
    """Loads a module from the source that it is given: cached bytecode can miss a quick edit."""

    def __init__(self, name: str, file: Path, source: bytes) -> None:
        super().__init__(name, str(file))
        self._source = source

    def get_code(self, fullname: str) -> CodeType:
        _refuse_absolute_imports(decode_source(self._source), Path(self.path))
        return compile(self._source, self.path, "exec", dont_inherit=True)


class _Finder(MetaPathFinder):
    """Finds each game's modules among its sources, under a package name of its own."""

    def __init__(self) -> None:
        self.games: dict[str, GameCode] = {}

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, *parts = fullname.split(".")
        if (code := self.games.get(package)) is None:
            return None
        stem = code.folder.joinpath(*parts)
        file = (
            stem.with_suffix(".py")
            if parts and stem.with_suffix(".py") in code.sources
            else stem / "__init__.py"
        )
        if parts and file not in code.sources:
            return None
        # With no engine, there is still a package for `odds.py` to stand in.
        return spec_from_file_location(
            fullname, file, loader=_FromSource(fullname, file, code.sources.get(file, b""))
        )


_FINDER = _Finder()


def _refuse_absolute_imports(source: str, file: Path) -> None:
    """Raise an error at `from thegame.x import …`: in a copy of a game, it would run the original."""
    siblings = {path.stem for path in file.parent.glob("*.py")} - {file.stem, *sys.stdlib_module_names}
    for found in _IMPORT.finditer(source):
        module = found[1] or found[2]
        if module.removeprefix("rules.").partition(".")[0] in {file.parent.name, *siblings}:
            place = Place(shown(file), source.count("\n", 0, found.start()) + 1)
            sibling = module.rpartition(".")[2].removeprefix(file.parent.name)
            raise error(
                place, "engine", f"`{module}` may not be this folder's code; write `from .{sibling} import …`"
            )


class GameCode:
    """A game's Python as it was when the game was read, so that a later save cannot get mixed into it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        files = (file for file in sorted(self.folder.rglob("*.py")) if file.is_file())
        self.sources = {
            file: file.read_bytes()
            for file in files
            if "/." not in f"/{file.relative_to(self.folder).as_posix()}"
        }
        self.digest = hashlib.sha256(repr((self.folder, self.sources)).encode()).hexdigest()
        self._package = f"{GAME_PACKAGE}{self.digest[:16]}"
        for loaded in [name for name in sys.modules if name.partition(".")[0] == self._package]:
            del sys.modules[loaded]

    def module(self, name: str = "") -> ModuleType:
        """One of its modules, or with no name its package."""
        file = self.folder / f"{name or '__init__'}.py"
        if file not in self.sources:
            cause = "this file is missing; the manual's engine contract says what it holds"
            raise error(start_of(file), "missing-file", cause)
        if _FINDER not in sys.meta_path:
            sys.meta_path.insert(0, _FINDER)
        _FINDER.games[self._package] = self
        try:
            return importlib.import_module(f".{name}", self._package)
        except InputError:
            raise
        except (Exception, SystemExit) as failure:
            cause = describe(failure).replace(self._package, self.folder.name)
            raise error(
                engine_line(failure) or start_of(file), "engine", f"the engine does not load: {cause}"
            ) from None


def load_engine(code: GameCode) -> tuple[Engine, dict[str, Procedure]]:
    """Import a game's engine, and check that YAML can be read into its types."""
    engine = getattr(code.module(), "ENGINE", None)
    place = start_of(code.folder / "__init__.py")
    if not isinstance(engine, Engine):
        raise error(place, "engine", "this file has no engine; add `ENGINE = Engine(plays={…})`")
    try:
        for record in (engine.character, *engine.tables.values()):
            shape_of(record)
        return engine, {name: _procedure(function) for name, function in engine.plays.items()}
    except Exception as failure:
        if isinstance(failure, UnreadableType):
            with suppress(OSError, TypeError):  # a built-in class has no source
                line = inspect.getsourcelines(failure.record)[1]
                place = Place(shown(Path(inspect.getfile(failure.record))), line)
        raise error(place, "engine", f"the engine's types cannot be read: {failure}") from None


def _procedure(function: Callable[[Any, Play], object]) -> Procedure:
    parameters = list(inspect.signature(function).parameters)
    scenario = get_type_hints(function).get(parameters[0]) if len(parameters) == 2 else None
    if scenario is None:
        raise TypeError(f"write `def {function.__name__}(scenario: YourDataclass, play: Play)`")
    shape_of(scenario)
    return Procedure(scenario, function)
