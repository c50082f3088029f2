"""A game's Python, loaded from its source so that the latest edit is what runs."""

import importlib
import inspect
import re
import sys
import zlib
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
    """Loads a module without cached bytecode, which goes by size and time and can miss a quick edit."""

    def get_code(self, fullname: str) -> CodeType:
        source = self.get_data(self.path)
        _refuse_absolute_imports(decode_source(source), Path(self.path))
        return compile(source, self.path, "exec", dont_inherit=True)


class _Finder(MetaPathFinder):
    """Finds each game's modules in its folder, under a package name of its own."""

    def __init__(self) -> None:
        self.folders: dict[str, Path] = {}

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, *parts = fullname.split(".")
        if package not in self.folders:
            return None
        stem = self.folders[package].joinpath(*parts)
        file = stem / "__init__.py" if (stem / "__init__.py").is_file() else stem.with_suffix(".py")
        if not file.is_file():
            return None
        return spec_from_file_location(fullname, file, loader=_FromSource(fullname, str(file)))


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


def _package(folder: Path) -> str:
    return f"{GAME_PACKAGE}{zlib.crc32(bytes(folder.resolve())):08x}"


def import_module(folder: Path, name: str = "") -> ModuleType:
    """One module of the game in `folder`, or with no name its package."""
    file = folder / f"{name or '__init__'}.py"
    if not file.is_file():
        raise error(
            start_of(file),
            "missing-file",
            "this file is missing; the manual's engine contract says what it holds",
        )
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)
    _FINDER.folders[_package(folder)] = folder.absolute()
    try:
        return importlib.import_module(f".{name}", _package(folder))
    except InputError:
        raise
    except (Exception, SystemExit) as failure:
        cause = describe(failure).replace(_package(folder), folder.name)
        raise error(
            engine_line(failure) or start_of(file), "engine", f"the engine does not load: {cause}"
        ) from None


def load_engine(folder: Path) -> tuple[Engine, dict[str, Procedure]]:
    """Import a game's engine afresh, and check that YAML can be read into its types."""
    package = _package(folder)
    for loaded in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[loaded]
    engine = getattr(import_module(folder), "ENGINE", None)
    place = start_of(folder / "__init__.py")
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
