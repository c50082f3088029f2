"""Nothing that looks checked goes unchecked."""

from regression import TOSS, assert_says, cases, change, said, said_of_example, said_of_page, said_of_project
from support import check, write_game

MOVE = """\
::: rule move "A move" roll="2d6 + stat" stat=-1..3
- 10+: yes.
- 7–9: yes, but.
- 6-: no.
:::
"""


@cases(__file__, "verdicts")
def test_verdict(tmp_path, text, expected):
    assert_says(said_of_example(tmp_path, text), expected)


@cases(__file__, "claims")
def test_claim(tmp_path, text, expected):
    assert_says(said_of_page(tmp_path, f"{text}\n{TOSS}"), expected)


@cases(__file__, "macros")
def test_macro(tmp_path, text, expected):
    assert_says(said_of_page(tmp_path, f"{text}\n{TOSS}"), expected)


@cases(__file__, "books")
def test_book(tmp_path, text, expected):
    assert_says(said_of_project(tmp_path, text), expected)


@cases(__file__, "rolls")
def test_roll(tmp_path, text, expected):
    """The page of a game with no engine, from its line 3, then any changes to the game."""
    page, _, changes = text.partition("\n=== ")
    write_game(tmp_path, page.replace("MOVE\n", MOVE), "settings: {target: 10}\n# more\n")
    change(tmp_path, f"=== {changes}" if changes else "", "rules/tiny")
    report = check(tmp_path)
    report["problems"] = [each for each in report["problems"] if each["code"] != "uncited-rule"]
    assert_says(
        [each.replace("rules/tiny/", "").removeprefix("en/index.md:") for each in said(report, files=True)],
        expected,
    )
