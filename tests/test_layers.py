"""The rules of the architecture."""

import ast
import re
import subprocess
import sys
import tomllib
from collections import Counter
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions
from importlib.util import resolve_name

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from rulepress.book.macros import MACROS
from rulepress.book_html.macros import macro_html
from support import GAMES, ROOT

TOOLKIT = ROOT / "macros" / "rulepress"
LAYERS = [
    "game",
    "runtime",
    "formulas",
    "load",
    "play",
    "game_html",
    "browser",
    "book",
    "check",
    "book_html",
    "revisions",
    "paper",
    "epub",
    "publish",
    "site",
    "cli",
]
GAME_TERMS = re.compile(
    r"supersix|superclique|lantern|felicia|anatole|cervelle|toughness|puissance|anecdote|posture"
    r"|hero.points|surplus",
    re.IGNORECASE,
)
DRAW_ALONE = """
import sys
from rulepress.game_html.templates import Templates
from rulepress.game_html.sheet import sheet_html
from rulepress.game_html.strip import strip_html
from rulepress.load.catalog import Catalog
from rulepress.load.example import read_example
from rulepress.problems import Place, Problems
from rulepress.play.replay import replay

game = Catalog(None, Problems()).game("lantern")
source = ("{play: delve, cast: {wren: {character: wren}}, "
          "rounds: [{wren: {dice: 2 4}}], expect: {oil.wren: 2}}")
played = replay(game, read_example(source, Place("x"), Place("x"), Problems()))
print(strip_html(Templates(game, "en"), played))
print(sheet_html(Templates(game, "en", "paper"), game, game.characters["wren"]))
print([name for name in ("markdown_it", "mkdocs", "weasyprint", "pygments") if name in sys.modules])
"""


def imports(file):
    """The full name of each module that a file imports, relatively or not."""
    top = next(folder for folder in file.parents if folder.name in ("macros", "rules"))
    package = ".".join(file.relative_to(top).parent.parts)
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                inner = f"{module}.{alias.name}"
                yield inner if (top / f"{inner.replace('.', '/')}.py").is_file() else module


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    modules = {module for file in (TOOLKIT / layer).rglob("*.py") for module in imports(file)}
    ours = {module.split(".")[1] for module in modules if module.startswith("rulepress.")}
    theirs = {module.split(".")[0] for module in modules} - {"rulepress", *sys.stdlib_module_names}
    assert layer in ours
    assert ours <= {"problems", *LAYERS[: LAYERS.index(layer) + 1]}
    assert layer in ("site", "cli") or "mkdocs" not in theirs
    assert layer != "game" or not theirs


def test_no_two_files_import_each_other():
    graph = {
        ".".join(file.relative_to(TOOLKIT.parent).with_suffix("").parts).removesuffix(".__init__"): set(
            imports(file)
        )
        for file in TOOLKIT.rglob("*.py")
    }
    assert "rulepress.load.nodes" in graph["rulepress.load.shapes.base"]
    TopologicalSorter(graph).prepare()


def test_weasyprint_is_in_one_folder():
    users = (file for file in TOOLKIT.rglob("*.py") if any(m.startswith("weasyprint") for m in imports(file)))
    assert {file.relative_to(TOOLKIT).parts[:2] for file in users} == {("paper", "weasy")}


def test_a_strip_and_a_sheet_need_a_game_and_no_book():
    printed = subprocess.run(
        [sys.executable, "-c", DRAW_ALONE], capture_output=True, text=True, check=True
    ).stdout
    assert "Wren rolls 2 and 4." in printed and "Half a map" in printed
    assert printed.endswith("[]\n")


def test_every_macro_can_be_drawn():
    import rulepress.book_html.markdown  # noqa: F401 (it draws the `rule` macro)

    assert set(MACROS.values()) <= set(macro_html.registry)


@pytest.mark.parametrize("game", GAMES)
def test_an_engine_needs_only_the_contract(game):
    for file in (ROOT / "rules" / game).glob("*.py"):
        allowed = {
            "rulepress.game",
            *(f"{game}.{other.stem}" for other in file.parent.glob("*.py")),
            *(["icepool"] if file.name == "odds.py" else []),
        }
        assert {
            module for module in imports(file) if module.split(".")[0] not in sys.stdlib_module_names
        } <= allowed


def test_the_toolkit_knows_no_game():
    files = (file for layer in (*LAYERS, "themes") for file in (TOOLKIT / layer).rglob("*"))
    sources = [file for file in files if file.suffix in (".py", ".html", ".css", ".js", ".yml")]
    found = {
        (file.name, term) for file in sources for term in GAME_TERMS.findall(file.read_text(encoding="utf-8"))
    }
    assert sources
    assert found == set()


def test_no_two_classes_of_the_toolkit_share_a_name():
    """Engines are left out: each stands alone."""
    files = [TOOLKIT / "problems.py", *(file for layer in LAYERS for file in (TOOLKIT / layer).rglob("*.py"))]
    trees = (ast.parse(file.read_text(encoding="utf-8")) for file in files)
    classes = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    names = Counter(node.name.lstrip("_") for node in classes)
    assert "Problem" in names
    assert [name for name, count in names.items() if count > 1] == []


def test_every_library_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    imported = {module.split(".")[0] for file in TOOLKIT.rglob("*.py") for module in imports(file)}
    providers = packages_distributions()
    needed = {canonicalize_name(providers[name][0]) for name in imported - {"rulepress"} if name in providers}
    assert "pyyaml" in needed
    assert needed - declared == set()
