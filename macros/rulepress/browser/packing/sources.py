"""The files of the toolkit, of its libraries and of a game that a browser needs."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from babel.core import get_global

from rulepress.game.text import fold
from rulepress.game_html.theme import Theme
from rulepress.load.files import YAML_SUFFIXES, files_in, is_in_drafts
from rulepress.load.game import MANIFEST, OWN_PROFILE, OWN_SHEET, Game
from rulepress.play.grammar import locale
from rulepress.problems import Problems

from .archives import Files

# Each library's package, with the name that it is installed under.
LIBRARIES = {
    "babel": "Babel",
    "charset_normalizer": "charset-normalizer",
    "jinja2": "Jinja2",
    "markupsafe": "MarkupSafe",
    "yaml": "PyYAML",
}

_TOOLKIT = Path(__file__).parents[2]
_ROOMS = ("game", "runtime", "formulas", "load", "play", "game_html", "browser/app")
_MODULES = ("__init__.py", "problems.py", "browser/__init__.py")
_UNUSED = ("babel/messages/", "charset_normalizer/cli/")
_LOOKS = (
    "theme.yml",
    *(f"templates/{name}.html" for name in ("*", "browser/*", "table/*")),
    *(f"templates/paper/{name}.html" for name in ("card*", "masthead", "sheet*")),
)
_DATA = (".csv", ".json", ".toml", ".tsv", ".txt", ".html", ".svg", *YAML_SUFFIXES)


def python_code() -> Files:
    """The toolkit's modules and its libraries', which are the same for every game."""
    ours = [file for room in _ROOMS for file in (_TOOLKIT / room).rglob("*.py")]
    files = _from(_TOOLKIT.parent, [*ours, *(_TOOLKIT / name for name in _MODULES)])
    for package in map(_package, LIBRARIES):
        files |= _from(package.parent, package.rglob("*.py"))
    return {path: file.read_bytes() for path, file in files.items() if not path.startswith(_UNUSED)}


def toolkit_data(game: Game, theme: Theme) -> dict[str, Path]:
    """The templates of a game's theme, and the phrases and grammar of its languages, by path in its pack."""
    looks = [file for folder in theme.folders for pattern in _LOOKS for file in folder.glob(pattern)]
    phrases = (_TOOLKIT / "load" / "languages").glob("*/*.yml")
    babel = _package("babel")
    # English lists follow British use, and English stands in for a language that Babel lacks.
    names = {name for code in (*game.languages, "en-GB") for name in _with_parents(str(locale(code)))}
    grammar = [babel / "global.dat", *(babel / "locale-data" / f"{name}.dat" for name in names)]
    return _from(_TOOLKIT.parent, [*looks, *phrases]) | _from(babel.parent, filter(Path.is_file, grammar))


def game_files(game: Game) -> dict[str, Path]:
    """The files of a game that a browser gets, by path in its pack."""
    folder, tables = game.folder, (game.tables[fold(name)] for name in game.engine.tables)
    own = [folder / MANIFEST, *map(game.character_path, game.character_files), *game.icons.values()]
    own += [Path(table.fields.place.file).absolute() for table in tables]
    own += filter(None, [game.style, game.cover, *game.portraits.values()])
    own += [folder / name for name in (OWN_SHEET, OWN_PROFILE, *(f"{code}/words.yml" for code in game.words))]
    files = [*filter(Path.is_file, own), *python_files(game), *named_files(game)]
    return {f"rules/{game.name}/{path}": file for path, file in _from(folder, files).items()}


def python_files(game: Game) -> list[Path]:
    """A game's code."""
    return _find(game, [".py"])


def named_files(game: Game) -> list[Path]:
    """The files of an edition whose names are among the strings of its game's code, which may open them."""
    names = {name for file in python_files(game) for name in _file_names(file.read_bytes())}
    read = game.yaml_files()

    def is_left_out(file: Path) -> bool:
        is_data = file.suffix.lower() in YAML_SUFFIXES and file.relative_to(game.folder).parts[0] in (
            "characters",
            "tables",
        )
        return is_data and file not in read

    return [file for file in _find(game, _DATA) if file.name in names and not is_left_out(file)]


def _find(game: Game, suffixes: Iterable[str]) -> list[Path]:
    files = files_in(game.folder, suffixes, game.folder, Problems())
    return [file for file in files if not is_in_drafts(file.relative_to(game.folder))]


def _file_names(code: bytes) -> Iterator[str]:
    with suppress(SyntaxError, ValueError):  # a file that the engine does not import
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value.rpartition("/")[2]


def _package(name: str) -> Path:
    spec = find_spec(name)
    assert spec and spec.origin, f"{name} is a dependency"
    return Path(spec.origin).parent


def _with_parents(name: str) -> Iterator[str]:
    """A locale, and those that it may inherit from."""
    yield name
    if name != "root":
        yield from _with_parents(name.rpartition("_")[0] or "root")
    if parent := get_global("parent_exceptions").get(name):
        yield from _with_parents(parent)


def _from(root: Path, files: Iterable[Path]) -> dict[str, Path]:
    return {file.relative_to(root).as_posix(): file for file in files}
