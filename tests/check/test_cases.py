"""Nothing that looks checked goes unchecked."""

from regression import TOSS, assert_says, cases, said_of_example, said_of_page, said_of_project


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
