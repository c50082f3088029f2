"""Boxes, in each of the ways that other tools write them."""

import pytest

from book.rendering import Shown
from regression import assert_says, copy_kites


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return copy_kites(tmp_path_factory.mktemp("boxes"))


@pytest.mark.parametrize(
    ("source", "classes", "title"),
    [
        ("::: tip Careful\n*Hot*\n:::", "tip", "Careful"),
        ("::: tip\n*Hot*\n:::", "tip", "Tip"),
        (":::statblock\n*Hot*\n:::", "statblock", None),
        ("::: rune\n*Hot*\n:::", "rune", None),
        (":::: {.sidebar .wide}\n*Hot*\n::::", "sidebar wide", None),
        ('::: {.note title="Mind it"} :::\n*Hot*\n:::', "note", "Mind it"),
        (":::danger[Mind it]\n*Hot*\n:::", "danger", "Mind it"),
        ("::: warning « Gare »\n*Hot*\n:::", "warning", "Gare"),
        ("- ::: note\n  *Hot*\n  :::", "note", "Note"),
        ("```ad-note\ntitle: Mind it\n*Hot* %% private %%\n```", "note", "Mind it"),
        ("~~~ad-example\n*Hot*\n~~~", "example", "Example"),
        ('<aside class="gm">\n*Hot*\n</aside>', "gm", None),
        ("<aside>\n    *Hot*\n</aside>", "", None),
    ],
)
def test_a_box_has_its_class_and_title_and_holds_markdown(project, source, classes, title):
    shown = Shown(project, f"{source}\n\nAfter.\n")
    assert (shown.problems, shown.text) == ([], f"{title or ''} Hot After.".strip())
    assert f'class="{f"admonition {classes}".strip()}"' in shown.html and "<em>Hot</em>" in shown.html
    assert ("admonition-title" in shown.html) == bool(title)


def test_boxes_and_rules_nest(project):
    source = "::: note A\n::: rule inner Inner played=no\n::: tip B\nOne\n:::\nTwo\n:::\nThree\n:::\nFour\n"
    shown = Shown(project, source)
    [rule] = shown.page.rules
    assert [token.content for token in rule.tokens if token.type == "inline"] == ["B", "One", "Two"]
    assert shown.problems == [] and shown.html.endswith("<p>Three</p>\n</div>\n<p>Four</p>\n")


def test_what_a_box_holds_is_checked_at_its_own_line(project):
    shown = Shown(project, '```ad-note\ntitle: Odds\n\n[9]{is="settings.head-start"}\n```\n')
    assert_says(shown.problems, ["4: settings.head-start"])


@pytest.mark.parametrize("opener", ["rules", "rlue x", "Rulling x", "régles x", 'rune x "Title"', "{.rule}"])
def test_a_near_miss_of_a_rule_is_no_box(project, opener):
    assert_says(Shown(project, f"::: {opener}\nText\n:::\n").problems, ["1: unknown block"])


def test_a_box_that_is_never_closed_is_an_error(project):
    assert_says(
        Shown(project, "Text\n\n> ::: tip\n> Hot\n\nMore\n").problems, ["3: this box is never closed"]
    )


def test_a_table_in_html_is_styled_like_ours(project):
    shown = Shown(project, '::: tip\n<table class="own"><tr><td colspan="2">A</td></tr></table>\n:::\n')
    assert (
        '<div class="rp-scroll" tabindex="0"><table class="rp-table own"><tr><td colspan="2">' in shown.html
    )
    assert shown.html.count("<div") == shown.html.count("</div>")
