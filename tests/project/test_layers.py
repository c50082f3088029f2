"""The rules of the architecture."""

import ast
import re
import sys

import pytest

from support import GAMES, ROOT

TOOLKIT = ROOT / "macros" / "rulepress"
LAYERS = ["game", "read", "check", "render", "paper", "publish", "site", "cli"]
GAME_TERMS = re.compile(
    r"supersix|superclique|lantern|felicia|anatole|cervelle|toughness|puissance|anecdote|posture"
    r"|hero.points|surplus",
    re.IGNORECASE,
)


def imports(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    modules = {module for file in (TOOLKIT / layer).rglob("*.py") for module in imports(file)}
    ours = {module.split(".")[1] for module in modules if module.startswith("rulepress.")}
    theirs = {module.split(".")[0] for module in modules} - {"rulepress", *sys.stdlib_module_names}
    assert ours <= set(LAYERS[: LAYERS.index(layer) + 1])
    assert layer in ("site", "cli") or "mkdocs" not in theirs
    assert layer != "game" or not theirs


@pytest.mark.parametrize("game", GAMES)
def test_an_engine_needs_only_the_contract(game):
    for file in (ROOT / "rules" / game).glob("*.py"):
        allowed = {"rulepress.game", *(["icepool"] if file.name == "odds.py" else [])}
        assert {
            module for module in imports(file) if module.split(".")[0] not in sys.stdlib_module_names
        } <= allowed


def test_the_toolkit_knows_no_game():
    files = (file for layer in LAYERS for file in (TOOLKIT / layer).rglob("*"))
    sources = [file for file in files if file.suffix in (".py", ".html", ".css", ".js", ".yml")]
    found = {
        (file.name, term) for file in sources for term in GAME_TERMS.findall(file.read_text(encoding="utf-8"))
    }
    assert sources
    assert found == set()
