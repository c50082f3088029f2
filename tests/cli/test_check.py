import os
import subprocess
import sys

import pytest

from regression import GAME, KITES, TOSS, assert_says, change, said, write
from support import GAMES, ROOT, check, edit, run

WRONG = TOSS.replace("height: 3", "height: 4")


@pytest.mark.parametrize("game", GAMES)
def test_a_lone_file_names_its_game_in_its_front_matter(tmp_path, game):
    text = (ROOT / f"tests/cases/{game}.md").read_text(encoding="utf-8")
    count = text.count("```example")
    report = check(tmp_path, write(tmp_path / "post.md", text))
    assert report == {"examples": count, "passed": count, "problems": []}


def test_the_front_matter_wins_over_the_option(tmp_path):
    post = write(tmp_path / "post.md", f"---\ntitle: C# for kites\ngame: kites\n---\n{TOSS}")
    assert said(check(KITES, post, "--game", "superclique")) == []


def test_a_lone_file_must_name_a_game(tmp_path):
    write(tmp_path / "post.md", f"Text.\n\n{TOSS}")
    write(tmp_path / "ann.yml", "name: Ann\n")
    assert_says(said(check(tmp_path, "."), files=True), ["ann.yml:1: use --game", "post.md:3: with --game"])


def test_the_text_format(kites):
    line = edit(kites / GAME / "en/index.md", "height: 9", "height: 8")
    result = run(kites, "check")
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        f"{GAME}/en/index.md:{line}: height: the book says 8, the engine says 9",
        "    steps played in `first-toss`:",
        "      toss: 4 and 5: the kite rises to 9.",
        "2 examples, 1 passed; 1 error, 0 warnings",
    ]


def test_the_json_format(kites):
    write(kites / "post.md", f"{TOSS}\n:::\n")
    report = check(kites, "post.md", "--game", "kites")
    assert "closes no rule" in report["problems"][0].pop("message")
    problem = {"severity": "error", "file": "post.md", "line": 5, "code": "rule-block"}
    assert report == {"examples": 1, "passed": 1, "problems": [problem]}


def test_the_github_format_keeps_each_problem_on_one_line(kites):
    write(kites / "a,b.md", WRONG.replace("4", "4%"))
    annotation, _ = run(kites, "check", "a,b.md", "--game", "kites", "--format", "github").stdout.splitlines()
    assert annotation.startswith(
        "::error file=a%2Cb.md,line=2::height: the book says 4%25, the engine says 3%0A"
    )


def test_warnings_fail_only_a_strict_check_of_the_whole_project(kites):
    change(kites, '=== fr/index.md: {{ example("first-race") }}\n')
    assert run(kites, "check").exit_code == 0
    assert run(kites, "check", "--strict").exit_code == 1
    assert run(kites, "check", ".", "--strict").exit_code == 1
    assert run(kites, "check", f"{GAME}/en/index.md", "--strict").exit_code == 0
    assert run(kites, "check", "--format", "github").stdout.startswith("::warning file=")


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["missing.md"], "does not exist"),
        (["--format", "xml"], "xml"),
        (["--game", "kits"], "did you mean `kites`?"),
        (["docs/index.md", "--game", "kits"], "did you mean `kites`?"),
        (["--set", "scor=add-up"], "did you mean `score`?"),
        (["--set", "score=addup"], "did you mean `add-up`?"),
        (["--set", "score"], "SETTING=VALUE"),
        (["--set", "head-start=lots"], "a whole number"),
    ],
)
def test_wrong_usage(arguments, says):
    result = run(KITES, "check", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr


def test_outside_a_project_there_is_nothing_to_check(tmp_path):
    result = run(tmp_path, "check")
    assert result.exit_code == 2
    assert "rulepress new" in result.stderr
    assert_says(said(check(tmp_path, ".")), ["1: no example was found"])


@pytest.mark.parametrize(
    ("options", "own", "height"),
    [
        ([], "", 13),
        (["--set", "Head_Start=20"], "", 23),
        (["--set", "head-start=20"], "settings: {head-start: 30}, ", 33),
        (["--set", "head-start=20", "--set", "score=best-die"], "settings: {head-start: 30}, ", 32),
    ],
)
def test_an_example_wins_over_set_which_wins_over_game_yml(kites, options, own, height):
    edit(kites / GAME / "game.yml", "head-start: 0", "head-start: 10")
    write(kites / "post.md", TOSS.replace("expect: {height: 3}", f"{own}expect: {{height: {height}}}"))
    assert check(kites, "post.md", "--game", "kites", *options) == {
        "examples": 1,
        "passed": 1,
        "problems": [],
    }


def test_set_shows_the_examples_and_claims_that_a_house_rule_changes():
    report = check(KITES, "--set", "score=best-die")
    assert (report["examples"], report["passed"]) == (2, 1)
    expected = ["en/index.md:20: engine says 5", "en/index.md:23: says nine", "fr/index.md:17: says neuf"]
    assert_says(said(report, files=True), expected)


def test_all_problems_come_in_one_run(kites):
    change(kites, f"=== en/more.md\n{{{{ nope }}}}\n{WRONG}=== characters/ann.yml\ncoeur: 9\n")
    errors = [message for message in said(check(kites), files=True) if "warning" not in message]
    assert_says(errors, ["characters/ann.yml:1: coeur", "en/more.md:1: nope", "en/more.md:3: height"])


def test_one_file_of_a_project_is_checked_without_the_others(kites):
    change(kites, f"=== en/more.md\n:::\n{WRONG}=== characters/ann.yml\ncoeur: 9\n")
    assert check(kites, f"{GAME}/fr/index.md") == {"examples": 2, "passed": 2, "problems": []}
    assert said(check(kites, f"{GAME}/characters/zoe.yml")) == []
    assert_says(said(check(kites, f"{GAME}/characters/ann.yml")), ["1: coeur"])
    assert_says(said(check(kites, f"{GAME}/en/more.md")), ["1: closes no rule", "3: height"])


def test_one_page_fails_with_the_character_that_it_plays(kites):
    edit(kites / GAME / "characters/zoe.yml", "coeur: 2", "coeur: 9")
    assert_says(said(check(kites, f"{GAME}/fr/index.md"), files=True), ["characters/zoe.yml:2: coeur"])


def test_the_project_is_found_from_inside_and_from_outside(kites):
    for folder, paths in [
        (kites / GAME / "en", []),
        (kites / GAME / "en", ["index.md", "../en/index.md"]),
        (kites.parent, ["project"]),
        (kites.parent, [f"project/{GAME}"]),
    ]:
        assert check(folder, *paths) == {"examples": 2, "passed": 2, "problems": []}


@pytest.mark.parametrize(
    ("encoding", "arguments", "status", "says"),
    [
        ("ascii", ["check"], 1, b"the book says "),
        ("latin-1", ["check"], 1, b"the engine says Zo\xe9"),
        ("cp437", ["run", "kites", "toss.yml", "--lang", "fr"], 0, b"le cerf-volant"),
        ("latin-1", ["odds", "kites", "toss"], 0, b"16.7%"),
    ],
)
def test_a_terminal_that_is_not_utf_8(kites, encoding, arguments, status, says):
    edit(kites / GAME / "en/index.md", "winner: Zoé", "winner: 凧’")
    edit(kites / GAME / "game.yml", "Height of a toss", "凧…")
    edit(kites / GAME / "odds.py", '"height": reached', '"height": f"凧{reached}"')
    write(kites / "toss.yml", "play: toss\n")
    environment = os.environ | {"PYTHONIOENCODING": encoding, "LC_ALL": "C", "PYTHONUTF8": "0"}
    command = [sys.executable, "-m", "rulepress", *arguments]
    done = subprocess.run(command, cwd=kites, env=environment, capture_output=True, check=False)
    assert (done.returncode, b"Traceback" in done.stderr) == (status, False)
    assert says in done.stdout


def test_annotations_give_paths_from_the_top_of_the_repository(kites):
    (kites.parent / ".git").mkdir()
    write(kites / "docs/post.md", f"{TOSS}\n:::\n")
    printed = run(kites / "docs", "check", "post.md", "--game", "kites", "--format", "github").stdout
    assert printed.startswith("::error file=project/docs/post.md,line=")
