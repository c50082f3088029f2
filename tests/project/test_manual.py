"""The manual is held to the product."""

import dataclasses
import re
import shlex
from typing import get_args

import pypdf
import pytest
from markdown_it import MarkdownIt

import rulepress.game
from rulepress.book.macros import MACROS
from rulepress.cli import COMMANDS
from rulepress.cli import rulepress as cli
from rulepress.problems import Code
from support import ROOT, check, run, write_game

MANUAL = ROOT / "docs" / "manual"


def text_of(name):
    return (MANUAL / f"{name}.md").read_text(encoding="utf-8")


def fences(name):
    return [token for token in MarkdownIt().parse(text_of(name)) if token.type == "fence"]


def paste(file, where, text):
    """`where` is as the title of a block in the tutorial has it."""
    lines = file.read_text(encoding="utf-8").splitlines(keepends=True) if where else []
    if where == "at the end":
        lines.append(f"\n{text}")
    else:
        number = int(where.split()[-1]) if where else 0
        lines[number - where.startswith("in place of") : number] = [text]
    file.write_text("".join(lines), encoding="utf-8")


def test_the_tutorial_does_what_it_says(tmp_path):
    here, printed = tmp_path, ""
    for fence in fences("tutorial")[1:]:  # the first installs Rulepress
        language, _, title = fence.info.partition(" title=")
        if title:
            name, _, where = title.strip('"').partition(", ")
            paste(here / name, where, fence.content)
        elif language == "text":
            assert printed == fence.content
        elif language == "sh":
            for program, *arguments in map(shlex.split, fence.content.splitlines()):
                if program == "cd":
                    here /= arguments[0]
                else:
                    printed = run(here, *arguments).stdout

    assert "Old Moss" in [field.value for field in pypdf.PdfReader(here / "moss.pdf").get_fields().values()]
    assert (
        "A lucky find" in pypdf.PdfReader(here / "site/lantern/pdf/reference-a4.pdf").pages[0].extract_text()
    )


def test_the_recipes_and_samples_that_need_no_python_pass(tmp_path):
    readme = MarkdownIt().parse((ROOT / "README.md").read_text(encoding="utf-8"))
    recipes = [fence.content for fence in fences("cookbook/dice")]
    samples = [
        fence.content
        for fence in (*fences("rolls"), next(token for token in readme if token.type == "fence"))
        if fence.info == "markdown"
    ]
    claims = re.findall(r"`(\[[^`]+\]\{is=\"(?:chance|average)[^`]+\})`", text_of("rolls"))
    write_game(tmp_path, "\n".join([*recipes, *samples, *claims]))
    assert len(claims) == 4
    assert check(tmp_path) == {"examples": len(recipes) + 3, "passed": len(recipes) + 3, "problems": []}


def test_the_sample_example_and_its_claims_pass(tmp_path):
    [example] = [fence.content for fence in fences("pages") if "```example" in fence.content]
    claims = re.findall(r'`(\[\w+\]\{is="quick-word.*?\})`', text_of("pages"))
    (tmp_path / "post.md").write_text(f"{example}\n{' '.join(claims)}", encoding="utf-8")
    assert len(claims) == 3
    assert check(tmp_path, "post.md", "--game", "supersix") == {"examples": 1, "passed": 1, "problems": []}


def test_the_contract_shows_all_that_is_public_as_code():
    """A word of the prose, such as "Play" in a heading, describes nothing."""
    code = " ".join(re.findall(r"`([^`\n]+)`", text_of("engine")))
    game = rulepress.game
    methods = [f"play.{name}(" for name in dir(game.Play) if not name.startswith("_")]
    arguments = [f"| `{field.name}` |" for field in dataclasses.fields(game.Engine)]
    assert [name for name in game.__all__ if not re.search(rf"\b{name}\b", code)] == []
    assert [name for name in methods + arguments if name not in text_of("engine")] == []


@pytest.mark.parametrize("name", MACROS)
def test_every_macro_is_described(name):
    assert f"{{{{ {name}(" in text_of("pages")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_described_with_its_flags(name):
    [usage] = [fence.content for fence in fences("commands") if fence.content.startswith(f"rulepress {name}")]
    options = [p for p in cli.get_command(None, name).params if p.param_type_name == "option"]
    assert len(re.findall(r"\[-", usage)) == len(options)
    assert all(any(f"[{flag}" in usage for flag in option.opts) for option in options)


def test_the_problem_codes_are_those_that_the_toolkit_gives():
    rows = [line.split("|")[1] for line in text_of("problems").splitlines() if line.startswith("| `")]
    listed = [code for row in rows for code in re.findall("`(.*?)`", row)]
    assert sorted(listed) == sorted(get_args(Code))  # and mypy holds each problem to these
