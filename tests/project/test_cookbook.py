"""Each recipe, pasted from its page into a new project."""

import json

import pypdf
import pytest
from markdown_it import MarkdownIt

from regression import write
from support import ROOT, check, run

RECIPES = ("skirmish", "stunts", "heist", "omens", "rescue")


def pasted(name, project):
    page = (ROOT / f"docs/manual/cookbook/{name}.md").read_text(encoding="utf-8")
    fences = (token for token in MarkdownIt().parse(page) if token.type == "fence")
    return [write(project / fence.info.split('"')[1], fence.content) for fence in fences]


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_checks_and_is_the_game_that_its_page_plays(starter, name):
    files = {file.relative_to(starter / "rules"): file.read_bytes() for file in pasted(name, starter)}
    report = check(starter)
    assert report["problems"] == []
    assert report["passed"] > 2  # the starter has two
    cookbook = ROOT / "macros/rulepress/cookbook"
    sources = (file for file in (cookbook / name).rglob("*.*") if file.suffix != ".pyc")
    assert files == {file.relative_to(cookbook): file.read_bytes() for file in sources}


def test_a_fight_is_played_to_its_end(starter):
    pasted("skirmish", starter)
    write(
        starter / "duel.yml", "play: fight\ncast: {a: {}, b: {}}\nrounds: [{a: {target: b}, b: {target: a}}]"
    )
    result = run(starter, "run", "skirmish", "duel.yml", "--to-the-end", "--seed", 3, "--format", "json")
    assert (result.exit_code, result.stderr) == (0, "")
    assert min(json.loads(result.stdout)["health"].values()) == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_prints(starter, name):
    pasted(name, starter)
    result = run(starter, "print", name, "rulebook", "-o", "book.pdf")
    assert result.exit_code == 0, result.output
    text = "".join(page.extract_text() for page in pypdf.PdfReader(starter / "book.pdf").pages)
    assert {
        "skirmish": "troll",
        "stunts": "Zip",
        "heist": "noisy",
        "omens": "omen is good",
        "rescue": "seep",
    }[name] in text
