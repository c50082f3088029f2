"""`rulepress diff`: each kind of change, and what is no change."""

import json
import re
import shutil
import subprocess

import pytest

from regression import write
from rulepress.book.page import read_page
from rulepress.book.wording import passages
from rulepress.problems import Problems
from support import append, check, contents, edit, run

GAME = "rules/lantern"


def kinds(changes):
    return [(change["kind"], change["id"], change["change"]) for change in changes]


def test_what_reads_and_plays_alike_is_no_change(starter, page, changes):
    text = page.read_text(encoding="utf-8")
    rule = re.search(r"::: rule oil.*?\n:::\n", text, re.DOTALL)[0]
    write(page, text.replace(rule, "%% Ask Jo. %%\n") + "\n" + rule.replace(" you ", "\nyou  "))
    edit(starter / GAME / "game.yml", "title:", "# Not final.\ntitle:")
    edit(starter / GAME / "characters/wren.yml", "nerve:", "Nerve:")
    edit(starter / GAME / "engine.py", "max(faces) >= target", "any(face > target - 1 for face in faces)")
    edit(starter / GAME / "engine.py", '"oil": oil}', '"oil": oil, "cast": len(oil)}')
    edit(starter / GAME / "engine.py", "    pack:", "    luck: int = 0\n    pack:")
    assert changes() == []
    assert "both revisions end 1,000 scenes of `delve` alike" in run(starter, "diff", "../old").stdout


def test_a_setting_shows_in_its_rule_its_odds_and_play(starter, changes):
    edit(starter / GAME / "game.yml", "target: 5", "target: 4")
    found = {change["kind"]: change for change in changes()}
    assert found["setting"] == {
        "game": "lantern", "kind": "setting", "id": "target", "change": "changed", "old": 5, "new": 4
    }  # fmt: skip
    assert (found["rule"]["id"], found["rule"]["lang"]) == ("way", "en")
    assert found["play"]["id"] == "delve"
    # Two dice gain the most: from 1 - (4/6)² to 1 - (3/6)².
    moved = [
        (old["value"], new["value"])
        for old, new in zip(found["odds"]["old"], found["odds"]["new"], strict=True)
    ]
    assert moved[0] == pytest.approx((5 / 9, 3 / 4))
    assert "[-5-] {+4+}" in run(starter, "diff", "../old").stdout


def test_an_example_that_ends_otherwise_is_named_though_it_was_mended(starter, page, changes):
    edit(starter / GAME / "engine.py", "oil[who] -= 1", "oil[who] = max(oil[who] - 2, 0)")
    page.write_text(
        re.sub(r"oil\.wren: \d", "oil.wren: 1", page.read_text(encoding="utf-8")), encoding="utf-8"
    )
    [example] = (change for change in changes() if change["id"] == "first-steps")
    assert (example["old"]["outcome"], example["new"]["outcome"]) == ({"oil.wren": "2"}, {"oil.wren": "1"})


def test_the_search_finds_what_no_example_covers_and_shows_a_short_scene(starter, tmp_path, changes):
    edit(starter / GAME / "engine.py", ">= target", ">= target or faces.count(1) == 3")
    [play] = (change for change in changes() if change["kind"] != "odds")
    assert kinds([play]) == [("play", "delve", "changed")] and play["new"]["scenes"] == 1000
    block = play["new"]["example"]
    assert block.count("dice") == 1 and "pack" not in block
    post = write(tmp_path / "post.md", block)
    assert check(starter, post, "--game", "lantern")["problems"] == []
    assert check(tmp_path / "old", post, "--game", "lantern")["passed"] == 0
    assert block in run(starter, "diff", "../old").stdout


def test_a_changed_character_is_not_blamed_on_the_engine(starter, changes):
    edit(starter / GAME / "characters/wren.yml", "oil: 3", "oil: 5")
    edit(starter / GAME / "engine.py", "max(faces) >= target", "target <= max(faces)")
    found = changes()
    assert kinds(found) == [("character", "wren", "changed"), ("example", "first-steps", "changed")]
    assert (found[0]["old"], found[0]["new"]) == ({"en": {"oil": 3}}, {"en": {"oil": 5}})


@pytest.fixture
def almanac(tmp_path):
    """Two revisions, so far alike, of a book in two languages with no engine."""
    game = tmp_path / "new/rules/almanac"
    write(
        game / "game.yml",
        "title: Almanac\nlanguages: [en, fr]\ndice: {wind: 3}\ndecks: {omens: [Crow, Well]}\n",
    )
    write(
        game / "en/index.md", "# Sand\n\nIt is hot.\n\nIt is dry.\n\n::: rule drink\nDrink once a day.\n:::\n"
    )
    write(
        game / "fr/index.md", "# Sable\n\nIl fait chaud.\n\n::: rule drink\nBuvez une fois par jour.\n:::\n"
    )
    write(game / "en/lands/dunes.md", "# Dunes\n\nThey move.\n")
    write(
        game / "tables/wells.yml",
        "columns: {name: Well}\nrows: [{name: {en: Deep, fr: Profond}}, {name: Dry}]\n",
    )
    shutil.copytree(tmp_path / "new", tmp_path / "old")
    return game


def diff(game, *options):
    return run(game.parents[1], "diff", "../old", *options)


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("en/index.md", "once", "twice", ["rule drink en changed"]),
        ("fr/index.md", "drink", 'drink "Boire"', ["rule drink fr changed"]),
        ("fr/index.md", "chaud", "froid", ["page index.md fr changed"]),
        ("en/index.md", "hot.\n\nIt", "hot. It", []),
        (
            "en/lands/dunes.md",
            "move",
            "sing",
            ["page lands/dunes.md en changed", "page lands/dunes.md fr changed"],
        ),
        ("game.yml", "wind: 3", "wind: 4, sun: 2", ["dice wind changed", "dice sun added"]),
        ("game.yml", "Crow, Well", "Well, Crow", []),
        ("game.yml", "Crow, Well", "Crow, Crow, Well", ["deck omens changed"]),
        ("game.yml", "dice: {wind: 3}", "settings: {heat: 0}", ["setting heat added", "dice wind removed"]),
        ("tables/wells.yml", "Profond", "Creux", ["table wells changed"]),
        ("tables/wells.yml", "name: Dry", "name: Dry %% poisoned %%", []),
    ],
)
def test_each_kind_of_change_in_a_book_with_no_engine(almanac, file, old, new, expected):
    edit(almanac / file, old, new)
    found = json.loads(diff(almanac, "--format", "json").stdout)["changes"]
    assert [
        " ".join(each[key] for key in ("kind", "id", "lang", "change") if key in each) for each in found
    ] == expected
    assert diff(almanac).stdout.count("almanac: ") == len(expected)
    assert diff(almanac, "--format", "markdown", "--lang", "fr").exit_code == 0


def test_private_text_and_drafts_never_show(almanac):
    edit(almanac / "en/index.md", "It is hot.", "It is cold.%% SECRET %% <!-- SECRET -->")
    write(almanac / "en/plot.md", "---\ndraft: true\n---\n# SECRET\n\n::: rule secret\nSECRET\n:::\n")
    write(almanac / "en/_drafts/ending.md", "# SECRET\n")
    edit(almanac / "tables/wells.yml", "name: Dry", "name: Wet %% SECRET %%")
    for style in ("text", "json", "markdown"):
        printed = diff(almanac, "--format", style).stdout
        assert "cold" in printed and "Wet" in printed and "secret" not in printed.lower()


def test_errata_mark_the_words_in_one_language_and_keep_them_as_text(almanac):
    edit(almanac / "en/index.md", "once", "twice")
    edit(almanac / "fr/index.md", "une fois", r"deux fois, `{{ x }}` \%%a\%% \*b\* `:::` \[c\](d) \<e>")
    assert "### Drink\n\nDrink ~~once~~ **twice** a day." in diff(almanac, "--format", "markdown").stdout
    errata = diff(almanac, "--format", "markdown", "--lang", "fr").stdout
    assert "## Règles" in errata and "twice" not in errata
    page = write(almanac.parents[2] / "errata.md", errata)
    assert check(almanac, page)["problems"] == []
    words = " ".join(passages(read_page(page, "errata", "fr", Problems()).tokens, str))
    assert "deux fois, {{ x }} %%a%% *b* ::: [c](d) <e>" in words


def test_a_new_paragraph_does_not_blur_the_one_that_changed(almanac):
    edit(
        almanac / "en/index.md", "It is hot.\n\nIt is dry.", "Bring a hat.\n\nIt is very dry.\n\nCamels spit."
    )
    lines = [line.strip() for line in diff(almanac, "--lang", "en").stdout.splitlines()[1:5]]
    assert lines == ["{+Bring a hat.+}", "[-It is hot.-]", "It is {+very+} dry.", "{+Camels spit.+}"]


def test_errata_are_for_one_game(almanac):
    edit(almanac / "en/index.md", "once", "twice")
    write(almanac.parent / "atlas/game.yml", "title: Atlas\nlanguages: [en]\n")
    assert kinds(json.loads(diff(almanac, "--format", "json", "--game", "atlas").stdout)["changes"]) == [
        ("game", "atlas", "added")
    ]
    assert "--game almanac" in diff(almanac, "--format", "markdown").stderr
    assert "twice" in diff(almanac, "--format", "markdown", "--game", "almanac").stdout
    assert [diff(almanac, *wrong).exit_code for wrong in (["--game", "atlaz"], ["--lang", "de"])] == [2, 2]


@pytest.mark.slow
def test_errata_print_and_hold_no_code(starter, changes):
    edit(starter / GAME / "game.yml", "target: 5", "target: 4")
    errata = run(starter, "diff", "../old", "--format", "markdown").stdout
    assert "```" not in errata and "55.6%" in errata
    result = run(starter, "print", "lantern", "handout", write(starter / "errata.md", errata), "-o", "e.pdf")
    assert result.exit_code == 0, result.output


def git(folder, *arguments):
    identity = "-c", "user.name=Test", "-c", "user.email=test@example.org"
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


@pytest.fixture
def repository(starter):
    """The starter, committed one folder down in a repository."""
    git(starter.parent, "init")
    write(starter.parent / ".gitattributes", "*.yml export-ignore\n")
    git(starter.parent, "add", ".")
    git(starter.parent, "commit", "-m", "First")
    return starter.parent


def test_a_revision_is_read_without_touching_anything(starter, repository):
    edit(starter / GAME / "game.yml", "target: 5", "target: 4")
    git(repository, "commit", "-am", "Easier")
    assert run(starter, "diff").stdout == "No change since HEAD.\n"
    before = contents(repository)
    assert "setting target changed" in run(starter / GAME, "diff", "HEAD~1").stdout
    assert contents(repository) == before


def test_a_broken_revision_is_named(starter, repository):
    line = append(starter / GAME / "engine.py", "def (")
    broken = run(starter, "diff")
    assert broken.exit_code == 1 and broken.stderr.startswith(f"{GAME}/engine.py:{line}: the engine does not")
    git(repository, "commit", "-am", "Break it")
    edit(starter / GAME / "engine.py", "def (", "")
    result = run(starter, "diff")
    assert result.exit_code == 1 and result.stderr.startswith(f"HEAD:{GAME}/engine.py:{line}: ")
    assert "in the old revision" in result.stderr


def test_an_old_revision_that_cannot_be_found_says_why(starter, monkeypatch):
    def said(*arguments):
        result = run(starter, "diff", *arguments)
        assert (result.exit_code, result.stdout) == (1, "")
        return result.stderr

    assert "git finds no repository" in said()
    git(starter, "init")
    assert "`v9` is neither" in said("v9")
    assert "docs has no rules/" in said("docs")
    monkeypatch.setenv("PATH", "")
    assert "git is not installed" in said()


def test_a_project_that_has_moved_is_compared_with_itself(starter, repository):
    git(repository, "mv", starter.name, "moved")
    edit(repository / "moved" / GAME / "game.yml", "target: 5", "target: 4")
    assert "setting target changed" in run(repository / "moved", "diff").stdout


def test_a_game_in_a_submodule_is_compared_with_the_commit_that_it_stood_at(starter):
    for folder in (starter / GAME, starter):
        for arguments in (["init"], ["add", "."], ["commit", "-m", "First"]):
            git(folder, *arguments)
    assert run(starter, "diff").stdout == "No change since HEAD.\n"
    edit(starter / GAME / "game.yml", "target: 5", "target: 4")
    git(starter / GAME, "commit", "-am", "Easier")
    assert "setting target changed" in run(starter, "diff").stdout
