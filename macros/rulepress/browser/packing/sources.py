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
_MODULES = ("__init__.py", "problems.py", "browser/__init__.py")
_UNUSED = ("babel/messages/", "charset_normalizer/cli/")
_ALWAYS_READ = (".py", ".html", ".svg", *YAML_SUFFIXES)
_LOOKS = (
    "theme.yml",
    *(f"templates/{name}.html" for name in ("*", "browser/*", "table/*")),
    *(f"templates/paper/{name}.html" for name in ("card*", "masthead", "sheet*")),
)
_DATA = (".csv", ".json", ".toml", ".tsv", ".txt")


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
    """A game's own files, by path in its pack. They become public, so a data file goes only if it is used."""

    def find(folder: Path, suffixes: Iterable[str]) -> list[Path]:
        return files_in(folder, suffixes, game.folder, Problems())

    found = find(game.folder, (".py",))
    code = b"".join(file.read_bytes() for file in found)
    found += [
        file
        for file in find(game.folder, _ALWAYS_READ + _DATA)
        if _is_read_by_toolkit(file.relative_to(game.folder)) or file.name.encode() in code
    ]
    found += filter(None, [game.style, game.cover, *game.portraits.values()])
    return {f"rules/{game.name}/{path}": file for path, file in _from(game.folder, found).items()}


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


def _from(root: Path, files: Iterable[Path]) -> dict[str, Path]:
    return {file.relative_to(root).as_posix(): file for file in files}
