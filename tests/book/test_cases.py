"""Fences and rule blocks as people really write them."""

from regression import KITES, TOSS, assert_says, cases, said, said_of_page, write
from support import check


@cases(__file__, "fences")
def test_fence(tmp_path, text, expected):
    report = check(KITES, write(tmp_path / "post.md", text), "--game", "kites")
    assert_says(said(report), expected)
    assert expected or report["examples"] == report["passed"] == 1


@cases(__file__, "rules")
def test_rule(tmp_path, text, expected):
    assert_says(said_of_page(tmp_path, f"{text}\n{TOSS}"), expected)
