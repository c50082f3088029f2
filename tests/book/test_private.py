"""Comments and drafts, as they are read. `project/test_secrets.py` searches a whole built site."""

import pytest

from book.rendering import Shown
from regression import GAME, assert_says, copy_kites, said, write
from rulepress.load.comments import public_yaml
from support import check


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return copy_kites(tmp_path_factory.mktemp("private"))


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("He sleeps.%% He did it. %%\n\nSeen.\n\nAlso%% not this%%.", "He sleeps. Seen. Also."),
        ("A%%b\n\nc%%D", "A D"),
        ("Roll d%% under 50%%.%% no %%", "Roll d%% under 50%%."),
        ("The end%% no %%", "The end"),
        ("Wow%% indeed", "Wow%% indeed"),
        ("`%%` and \\%% and %% no %%", "%% and %% and"),
    ],
)
def test_marks_are_read_from_left_to_right(project, source, text):
    shown = Shown(project, f"{source}\n")
    assert (shown.text, shown.problems) == (text, [])


@pytest.mark.parametrize("source", ["A %% b %% c\n\nso%% e", "Room 12%% trap\n\n%% seen"])
def test_marks_that_do_not_pair_up_are_an_error(project, source):
    assert_says(Shown(project, f"{source}\n").problems, ["3: do not pair up"])


def test_a_lone_mark_hides_the_rest_and_says_so(project):
    shown = Shown(project, "Seen. %% He did it.\n\nAnd why.\n")
    assert shown.text == "Seen."
    assert_says(shown.problems, ["1: warning:  … all that follows it is hidden"])


@pytest.mark.parametrize(
    ("written", "public"),
    [
        ("# why\na: 1 # because\n  # more\nb: [2, #x\n  3]\n", "a: 1\nb: [2,\n  3]\n"),
        ("a: 'x # y' # z\nb: x#y\n", "a: 'x # y'\nb: x#y\n"),
        ("a: | # z\n  # kept\n# gone\nb: é # z", "a: |\n  # kept\nb: é"),
    ],
)
def test_yaml_loses_its_comments_and_nothing_else(written, public):
    assert public_yaml(written) == public


@pytest.mark.parametrize(
    ("name", "mark"),
    [("plot", "draft: yes"), ("plot", "Publish: false"), ("plot", "published: no"), ("_drafts/plot", "a: b")],
)
def test_a_draft_is_not_checked_and_a_link_to_it_keeps_its_words(kites, name, mark):
    write(kites / GAME / f"en/{name}.md", f"---\n{mark}\n---\n# Plot\n\n[Dead](nowhere.md) {{{{ oops")
    write(kites / GAME / f"fr/{name}.md", "# Intrigue\n\n{{ oups")
    assert check(kites)["problems"] == check(kites, GAME)["problems"] == []
    shown = Shown(kites, f"[The end]({name}.md#x) ![[plot]] [[Plot|soon]]\n")
    assert shown.html == "<p>The end plot soon</p>\n"
    assert len(shown.problems) == 3 and all(
        "warning" in text and "is a draft" in text for text in shown.problems
    )


def test_blank_lines_above_the_front_matter_publish_no_draft(kites):
    write(kites / GAME / "en/plot.md", "\n \n---\ntitle: Plot\ndraft: true\n---\n{{ oops")
    assert check(kites)["problems"] == []


def test_a_draft_translation_leaves_the_original_public(kites):
    write(kites / GAME / "en/more.md", "---\ndraft: false\npublished: 2026-01-01\n---\n# More")
    write(kites / GAME / "fr/more.md", "---\ndraft: true\n---\n# Plus")
    assert_says(said(check(kites)), ["1: warning: the page `more` is in en but not in fr"])
