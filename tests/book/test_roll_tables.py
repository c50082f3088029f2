"""Ordinary Markdown tables that are rolled on."""

import pytest

from regression import assert_says, said
from rulepress.book.page import read_page
from rulepress.problems import Problems


def read(tmp_path, header, rows):
    """The entries of its last part that can be rolled on, and its problems. Its first row is on line 3."""
    lines = [header, "|".join("-" for _ in header.split("|")), *(f"{row} | x" for row in rows.split(";"))]
    (tmp_path / "page.md").write_text("".join(f"| {line} |\n" for line in lines), encoding="utf-8")
    page = read_page(tmp_path / "page.md", "page", "en", problems := Problems())
    tables = page.tokens[0].meta["rolled"]
    report = [{**problem._asdict(), "line": problem.place.line} for problem in problems]
    assert {problem["code"] for problem in report} <= {"table"}
    return tables[-1].entries if tables else None, said({"problems": report})


@pytest.mark.parametrize(
    ("die", "rows", "ways"),
    [
        ("d6", "1;2-3;4/5;6", [1, 2, 2, 1]),
        ("**1D4**", "**1**;2 – 3;4.", [1, 2, 1]),
        ("2d6", "6-;7 to 9;10+", [15, 15, 6]),
        ("d6", "0 or less;1-5;6-7;8+", [0, 5, 1, 0]),
        ("d66", "11-36;41-66", [18, 18]),
        ("d100", "01-95;96-00", [95, 5]),
        ("d%", "00-09;10-99", [10, 90]),
        ("d10", "1-9;0", [9, 1]),
        ("d3", "1;;2, 3", [1, 2]),
    ],
)
def test_each_row_comes_up_as_often_as_its_rolls(tmp_path, die, rows, ways):
    entries, problems = read(tmp_path, f"{die} | Result", rows)
    assert ([sum(count for _, count in entry.rolls) for entry in entries], problems) == (ways, [])


def test_rows_may_go_on_in_a_second_column(tmp_path):
    entries, problems = read(tmp_path, "d4 | Name | d4 | Name", "1 | x | 3;2 | x | 4")
    places = {entry.rolls[0][0]: entry[:3] for entry in entries}
    assert (places, problems) == ({"1": (0, 0, 2), "2": (1, 0, 2), "3": (0, 2, 4), "4": (1, 2, 4)}, [])


def test_whole_tables_side_by_side_are_two(tmp_path):
    entries, problems = read(tmp_path, "d2 | First | d2 | Last", "1 | x | 1;2 | x | 2")
    assert ([entry[:3] for entry in entries], problems) == ([(0, 2, 4), (1, 2, 4)], [])


@pytest.mark.parametrize(
    ("die", "rows", "expected"),
    [
        ("d6", "1-3;3-6", "4: warning:  … a roll of 3 is in this row and in that of line 3 … “Roll”"),
        ("d20", "1-9;12-20", "4: warning:  … no row is for a roll of 10 to 11"),
        ("d4", "1;2;3", "5: warning:  … no row is for a roll of 4"),
        ("2d6", "3-7;8-12", "3: warning:  … no row is for a roll of 2;"),
    ],
)
def test_a_gap_or_an_overlap_is_a_warning_at_its_row(tmp_path, die, rows, expected):
    entries, problems = read(tmp_path, f"{die} | Result", rows)
    assert entries
    assert_says(problems, [expected])


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        ("Roll | Result", "1-3;3-6"),
        ("d20 | Critical", "1;20"),
        ("d6 | Result", "1;2;3;4"),
        ("d6 | Weapon", "Dagger;Club"),
        ("d6+WIL | Result", "1-3;3-6"),
        ("d4 | d4 | Result", "1 | 1;1 | 2;2 | 1;3 | 1;4 | 1"),
    ],
)
def test_any_other_table_is_plain_and_gets_no_warning(tmp_path, header, rows):
    assert read(tmp_path, header, rows) == (None, [])
