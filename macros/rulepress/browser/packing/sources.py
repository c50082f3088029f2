"""The files of the toolkit, of its libraries and of a game that a browser needs."""

from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path

from babel.core import get_global

from rulepress.game_html.theme import Theme
from rulepress.load.files import YAML_SUFFIXES, files_in
from rulepress.load.game import Game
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
_ROOMS = ("game", "runtime", "load", "play", "game_html", "browser/app")
_UNUSED = ("babel/messages/", "charset_normalizer/cli/")
_ALWAYS_READ = (".py", ".html", ".svg", *YAML_SUFFIXES)
_DATA = (".csv", ".json", ".toml", ".tsv", ".txt")


def python_code() -> Files:
    """What is the same for every game."""
    ours = [file for room in _ROOMS for file in (_TOOLKIT / room).rglob("*.py")]
    files = _read(
        _TOOLKIT.parent,
        [
            *ours,
            *(_TOOLKIT / name for name in ("__init__.py", "problems.py")),
            _TOOLKIT / "browser" / "__init__.py",
        ],
    )
    for name in LIBRARIES:
        package = _package(name)
        files |= _read(package.parent, package.rglob("*.py"))
    return {path: content for path, content in files.items() if not path.startswith(_UNUSED)}


def toolkit_data(game: Game, theme: Theme) -> Files:
    """The templates of a game's theme, and the phrases and grammar of its languages."""
    looks = [file for folder in theme.folders for file in folder.rglob("*") if file.suffix in _ALWAYS_READ]
    phrases = (_TOOLKIT / "load" / "languages").glob("*/*.yml")
    babel = _package("babel")
    # English lists follow British use, and English stands in for a language that Babel lacks.
    names = {name for code in (*game.languages, "en-GB") for name in _with_parents(str(locale(code)))}
    grammar = [babel / "global.dat", *(babel / "locale-data" / f"{name}.dat" for name in names)]
    return _read(_TOOLKIT.parent, [*looks, *phrases]) | _read(babel.parent, filter(Path.is_file, grammar))


def game_files(game: Game) -> Files:
    """All of it becomes public, so notes stay behind: a data file goes only if the engine names it."""

    def find(folder: Path, suffixes: Iterable[str]) -> list[Path]:
        return files_in(folder, suffixes, game.folder, Problems())

    found = find(game.folder, (".py",))
    code = b"".join(file.read_bytes() for file in found)
    found += [
        file
        for file in find(game.folder, _ALWAYS_READ + _DATA)
        if _is_read_by_toolkit(file.relative_to(game.folder)) or file.name.encode() in code
    ]
    found += [game.style] if game.style else []
    # Python need only see that pictures exist: the browser takes them from the site.
    pictures = [*game.portraits.values(), *([game.cover] if game.cover else [])]
    files = _read(game.folder, found) | {file.relative_to(game.folder).as_posix(): b"" for file in pictures}
    return {f"rules/{game.name}/{path}": content for path, content in files.items()}


def _is_read_by_toolkit(path: Path) -> bool:
    in_folder = path.parts[0] in ("characters", "icons", "tables") and path.suffix.lower() in _ALWAYS_READ
    return in_folder or path.name in ("game.yml", "words.yml", "sheet.html", "profile.html")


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


def _read(root: Path, files: Iterable[Path]) -> dict[str, bytes]:
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in files}
