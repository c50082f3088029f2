"""`rulepress stamp`, and what a stale translation is told."""

import shutil
import subprocess

import pytest

from regression import write
from support import build, check, edit, run

ORIGINAL = """\
# Tides

The sea comes in twice a day. %% So does the ghost. %%

## Wading

Take off your *boots*.

::: rule wade "Wade"
Roll a die, and reach {{ settings.depth }}.
:::

## Swimming

Do not.
"""
FRENCH = '# Marées\n\n::: rule wade "Patauger"\nLancez un dé, et atteignez {{ settings.depth }}.\n:::\n'


@pytest.fixture
def project(tmp_path):
    write(tmp_path / "mkdocs.yml", "site_name: T\ntheme: {name: material}\nplugins: [search, rulepress]\n")
    write(tmp_path / "docs/index.md", "# Home\n\nWelcome.\n")
    write(tmp_path / "docs/fr/index.md", "# Accueil\n\nBienvenue.\n")
    write(tmp_path / "rules/tides/game.yml", "title: Tides\nlanguages: [en, fr]\nsettings: {depth: 4}\n")
    write(tmp_path / "rules/tides/en/index.md", ORIGINAL)
    write(tmp_path / "rules/tides/fr/index.md", FRENCH)
    return tmp_path


def stamp(project, *paths):
    result = run(project, "stamp", *paths)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_change_is_one_warning_that_names_its_places_until_the_next_stamp(project):
    edit(project / "rules/tides/en/index.md", "twice", "once")
    assert check(project)["problems"] == []
    assert "2 pages stamped" in stamp(project)
    edit(project / "rules/tides/en/index.md", "Roll a die", "Throw a die")
    edit(project / "rules/tides/en/index.md", "Do not.", "Go on.")
    [problem] = check(project)["problems"]
    assert (problem["severity"], problem["code"]) == ("warning", "translation")
    assert problem["file"] == "rules/tides/fr/index.md"
    assert "in the section “Swimming”, the rule `wade`;" in problem["message"]
    assert "1 page stamped" in stamp(project, "rules/tides/fr")
    assert check(project)["problems"] == []


@pytest.mark.parametrize(
    ("file", "old", "new", "is_stale"),
    [
        ("en/index.md", "comes in twice", "comes in\n  twice", False),
        ("en/index.md", "the ghost", "the smuggler", False),
        ("en/index.md", "*boots*.", "**boots**. <!-- and socks -->", False),
        ("en/index.md", "{{ settings.depth }}", "{{settings.depth}}", False),
        ("game.yml", "depth: 4", "depth: 5", False),
        ("fr/index.md", "Lancez", "Jetez", False),
        ("fr/index.stamp", "\n", "\r\n", False),
        ("en/index.md", '"Wade"', '"Paddle"', True),
        ("en/index.md", "## Swimming\n\nDo not.", "", True),
        ("en/index.md", "Do not.", "Do not.\n\n## Wading\n\nAgain.", True),
        ("en/index.md", "# Tides", "Above the title.\n\n# Tides", True),
    ],
)
def test_only_the_originals_words_count(project, file, old, new, is_stale):
    stamp(project)
    edit(project / "rules/tides" / file, old, new)
    assert len(check(project)["problems"]) == is_stale


@pytest.mark.slow
def test_a_stale_page_says_so_and_no_stamp_is_published(project):
    stamp(project)
    edit(project / "docs/index.md", "Welcome", "Hello")
    build(project)
    pages = project.glob("site/**/*.html")
    stale = [page for page in pages if "a changé depuis sa traduction" in page.read_text(encoding="utf-8")]
    assert stale == [project / "site/fr/index.html"]
    assert list(project.glob("site/**/*.stamp")) == []


def test_stamps_of_two_passages_merge(project):
    original, file = project / "rules/tides/en/index.md", project / "rules/tides/fr/index.stamp"
    versions = []
    for old, new in (("boots", "shoes"), ("boots", "boots"), ("Do not", "Never")):
        write(original, ORIGINAL.replace(old, new))
        stamp(project)
        versions.append(write(project / f"{new}.txt", file.read_bytes()))
    assert b"ghost" not in file.read_bytes()
    write(
        file, subprocess.run(["git", "merge-file", "-p", *versions], capture_output=True, check=True).stdout
    )
    edit(original, "boots", "shoes")
    assert check(project)["problems"] == []


def test_an_original_is_not_stamped(project):
    result = run(project, "stamp", "rules/tides/en/index.md")
    assert result.exit_code == 2 and "stamp rules/tides/fr/index.md" in result.stderr
    assert list(project.rglob("*.stamp")) == []


def test_errata_in_a_translation_that_is_behind_come_with_a_note(project, tmp_path_factory):
    stamp(project)
    old = shutil.copytree(project, tmp_path_factory.mktemp("old") / "project")
    edit(project / "rules/tides/en/index.md", "Roll a die", "Throw a die")
    result = run(project, "diff", old, "--format", "markdown", "--lang", "fr")
    assert result.stderr.startswith("rules/tides/fr/index.md is behind its original")
