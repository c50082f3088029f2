"""What is in the source reaches the HTML, or is reported at its line."""

import re
from collections import Counter
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from book.rendering import Shown
from regression import GAME, assert_says, copy_kites, write

WRONG_CLAIM = '[9]{is="settings.head-start"}'


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = copy_kites(tmp_path_factory.mktemp("words"))
    write(project / GAME / "en/old map.png", b"")
    write(project / GAME / "fr/old map.png", b"")
    return project


@pytest.mark.parametrize(
    "text",
    [
        "Write <your name> here",
        "Write <name> here, and <a number> there",
        "Each sheet has a <style> box, and a <title>.",
        "<script> is what the play is called",
        "<table> manners matter",
        "If 2 < x and y > 3, flee",
        "[Optional]: reroll",
        "Roll [[1d6+2]] now",
        "A chance of 50%% or so",
    ],
)
def test_words_are_kept_as_typed(project, text):
    shown = Shown(project, f"{text}\n\nThe end.\n")
    assert (shown.text, shown.problems) == (f"{text} The end.", [])


def test_a_comment_that_never_closes_hides_nothing(project):
    shown = Shown(project, "One.\n\n<!-- todo\n\nTwo.\n")
    assert shown.text == "One. <!-- todo Two."
    assert_says(shown.problems, ["3: warning: this comment is never closed"])


@pytest.mark.parametrize(
    "text",
    [f"<!-- todo\n\n{WRONG_CLAIM}\n", f"| a |\n| - |\n| b | {WRONG_CLAIM} |\n"],
    ids=["comment", "cell"],
)
def test_a_wrong_claim_is_caught_where_words_were_lost(project, text):
    assert any(problem.startswith("3: settings.head-start") for problem in Shown(project, text).problems)


def test_a_cell_too_many_is_kept(project):
    assert Shown(project, "| a | b |\n| - | - |\n| c | d | e |\n").text == "a b c d | e"


def test_a_footnote_written_twice_keeps_both_texts(project):
    shown = Shown(project, "Word.[^1]\n\n[^1]: First.\n\n[^1]: Second.\n")
    assert shown.text == "Word.1 First. Second."
    assert_says(shown.problems, ["5: warning: the footnote `[^1]` is written twice"])


def test_an_image_may_have_a_space_in_its_name(project):
    assert '<img src="../en/old%20map.png" alt="Map"' in Shown(project, "![Map](old map.png)\n").html


def test_an_image_is_found_whether_or_not_its_accents_are_composed(project):
    for language in ("en", "fr"):
        write(project / GAME / language / "e\u0301te\u0301.png", b"")
    assert Shown(project, "![Summer](été.png)\n").problems == []


def test_a_title_may_follow_a_no_break_space(project):
    assert Shown(project, "#\u00a0Fighting\n").page.title == "Fighting"


def test_a_macro_over_two_lines_gets_a_message_of_one(project):
    [problem] = Shown(project, "{{ a b\nc }}\n").problems
    assert problem.startswith("1: cannot read the macro") and "\n" not in problem and "line 1)" not in problem


# Each `W` becomes a word of its own. Those in `P` are private, and must reach no output.
INLINE = [
    "W",
    "*W*",
    "<W>",
    "<W W>",
    "</W>",
    "<b>W</b>",
    "<style> W",
    "<div> W",
    "[W]",
    "[W]: W",
    "W[^n]",
    "W <",
]
INLINE += [
    "`W`",
    "W | W",
    "%% P %%",
    "<!-- P -->",
    "<!-- W",
    "~~W~~",
    "[[W]]",
    "{W}",
    "<a W>",
    "<br>W",
    "W >",
]
BLOCKS = {
    "paragraph": "{}\n{}",
    "heading": "## {}\n\n{}",
    "list": "- {}\n- {}",
    "quote": "> {}\n> {}",
    "table": "| W | W |\n| - | - |\n| {} | W | {} |",
    "footnote": "W[^n]\n\n[^n]: {}\n\n[^n]: {}",
    "note": "!!! note\n    {}\n\n{}",
    "definition": "W\n: {} {}",
    "box": "::: tip {}\n{}\n:::",
    "aside": "<aside>\n*W* {}\n\n{}\n\n</aside>",
}


def test_every_word_is_shown_or_reported(project):
    made = Counter()
    line = st.lists(st.sampled_from(INLINE), min_size=1, max_size=3).map(" ".join)

    @settings(max_examples=150)
    @given(st.lists(st.tuples(st.sampled_from(list(BLOCKS)), line, line), min_size=1, max_size=4))
    def holds(blocks):
        numbers = count()
        source = "\n\n".join(BLOCKS[kind].format(first, second) for kind, first, second in blocks)
        source = re.sub("[WP]", lambda letter: f"{letter[0].lower()}{next(numbers)}x", source) + "\n"
        shown = Shown(project, source)
        if any("warning" not in problem for problem in shown.problems):
            return
        for number, text in enumerate(source.splitlines(), 1):
            lost = [word for word in re.findall(r"w\d+x", text) if word not in shown.text]
            assert not lost or number in shown.lines, (lost, source)
        assert not re.search(r"p\d+x", shown.html), source
        made.update(tag for tag in ("<table", "rp-footnote", "&lt;") if tag in shown.html)
        made["comment"] += bool(re.search(r"p\d+x", source))

    holds()
    assert len(made) == 4 and min(made.values()) >= 10
