"""No text makes the readers raise anything but a problem, and whatever is shown was checked."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from regression import GAME, KITES, TOSS, copy_kites, write
from rulepress.book_html.context import PageContext
from rulepress.book_html.lookups import Lookups
from rulepress.book_html.markdown import page_html
from rulepress.check.checker import check_project
from rulepress.check.edition import select
from rulepress.check.selection import check_files
from rulepress.load.yaml import parse_yaml
from rulepress.problems import InputError, Place

YAML = (
    *"[]{},:-?#&*!|>'\"%@`\\. \t\n\u00a0\u2028\ufeffé0",
    *(": ", "- ", "\n  ", "&a ", "*a", "<<: ", "---\n", "{}", "[]", "-1", "99", "en: ", "name: ", "id: "),
)
MARKDOWN = (
    *'[]{}()<>!*_`|"«»\\#= \t\n\u00a0',
    *(
        "```",
        "~~~",
        "example",
        "\n\n",
        "    ",
        "> ",
        "- ",
        "---\n",
        ":::",
        "::: rule a ",
        "!!! note\n",
        "[^1]",
    ),
    *(
        "[^1]: ",
        "{{",
        "}}",
        "{is=",
        "<div>",
        "<!--",
        "-->",
        "](",
        "|-|\n",
        "ref(",
        "settings.",
        "%00",
        "<a href=",
    ),
)
FILES = sorted(
    path.relative_to(KITES / GAME) for path in (KITES / GAME).rglob("*.*") if path.suffix in (".md", ".yml")
)
WRAPPERS = [
    ("", "", ""),
    ("", "> ", ""),
    ("- item\n\n", "  ", ""),
    ("- item\n", "      ", ""),
    ("!!! note\n", "    ", ""),
    ("Note.[^n]\n\n[^n]: Here:\n\n", "    ", ""),
    ("[^unused]: Here:\n\n", "    ", ""),
    ("", "    ", ""),
    ("", "\t", ""),
    ("<div>\n", "", "</div>\n"),
    ("<div>\n\n", "", "\n</div>\n"),
    ("<pre>\n\n", "", "</pre>\n"),
    ("::: rule mine\n", "", ":::\n"),
    ("| a |\n|---|\n", "", ""),
    ("---\n", "", "---\n"),
    ("Text.\n", "", ""),
]


def soup(pieces, size):
    return st.lists(st.sampled_from(pieces), max_size=size).map("".join)


@st.composite
def damaged(draw):
    """One of the game's files, with pieces of it swapped for syntax."""
    name = draw(st.sampled_from(FILES))
    pieces = re.split(r"(\W)", (KITES / GAME / name).read_text(encoding="utf-8"))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(pieces)))
        pieces[start : start + draw(st.integers(0, 6))] = [
            draw(soup(YAML + MARKDOWN * (name.suffix == ".md"), 3))
        ]
    return name, "".join(pieces)


class Nowhere:
    output = "site"

    def href(self, target, embeds=False):
        return "#"

    def after_link(self, target):
        return ""

    def element_id(self, page, anchor):
        return anchor


def render(checked, page):
    return page_html(
        PageContext(Lookups(checked), checked.scopes[page], page.language or "en", Nowhere(), page), page
    )


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return copy_kites(tmp_path_factory.mktemp("properties"))


@settings(max_examples=300)
@given(soup(YAML, 14) | st.text(max_size=20))
def test_yaml_is_read_or_reported_on_one_of_its_lines(text):
    try:
        parse_yaml(text.replace("\r", "\n"), Place("x"))
    except InputError as failure:
        assert all(1 <= problem.place.line <= len(f"{text}.".splitlines()) for problem in failure.problems)


@settings(max_examples=100)
@given(damaged())
def test_a_damaged_file_is_reported_or_can_be_shown(project, damage):
    name, text = damage
    file = write(project / GAME / name, text)
    try:
        checked = check_project(project)
    finally:
        write(file, (KITES / GAME / name).read_bytes())
    assert all(problem.message and problem.place.line >= 1 for problem in checked.problems)
    if not checked.problems.errors:
        assert all(played.passed for played in checked.replays.values())
        with checked.problems.gathering():  # narration can still fail on its data, as a problem
            edition = select(checked)
            for page in edition.scopes:
                render(edition, page)
        assert all(problem.place.file.endswith("words.yml") for problem in checked.problems.errors)


def wrapped(text, wrappers):
    for before, indent, after in wrappers:
        text = before + "".join(indent + line for line in text.splitlines(keepends=True)) + after
    return text


def test_every_example_that_is_shown_was_checked(project):
    strips_seen = []

    @settings(max_examples=80)
    @given(
        st.lists(
            st.tuples(st.lists(st.sampled_from(WRAPPERS), max_size=2), st.booleans()), min_size=1, max_size=3
        )
    )
    def holds(examples):
        """Each example has its own title, and expects 3, which is right, or 4."""
        fence = "```example\n{{title: Toss-{}, play: toss, dice: [1, 2], expect: {{height: {}}}}}\n```\n"
        text = "\nThen:\n\n".join(
            wrapped(fence.format(number, 3 if right else 4), wrappers)
            for number, (wrappers, right) in enumerate(examples)
        )
        checked = check_files([write(project.parent / "post.md", text)], project, "kites", ())
        if not checked.problems.errors:
            edition = select(checked)
            html = render(edition, next(page for page in edition.scopes if page.name == "post"))
            strips = re.findall(r'role="figure" aria-label="Toss-(\d)"', html)
            assert sorted(strips) == [str(number) for number, (_, right) in enumerate(examples) if right]
            assert len(strips) == len(examples) == len(checked.replays)
            strips_seen.extend(strips)

    holds()
    assert len(strips_seen) >= 5


@settings(max_examples=80)
@given(st.lists(st.sampled_from(WRAPPERS), max_size=4))
def test_a_wrong_example_is_caught_wherever_it_stands(project, wrappers):
    text = "```example\n{play: toss, dice: [1, 2], expect: {height: 99}}\n```\n"
    text = wrapped(text, wrappers)
    checked = check_files([write(project.parent / "post.md", f"{text}\n{TOSS}")], project, "kites", ())
    # Where Markdown makes it no example at all, such as in code, it is named as one that goes unchecked.
    assert any(
        "the book says 99, the engine says 3" in problem.message or problem.code == "unchecked"
        for problem in checked.problems.errors
    )
