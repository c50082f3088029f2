"""Each limit is named when it is passed, and what is just within it is read."""

import pytest

from regression import KITES, TOSS, assert_says, said, said_of_example, said_of_page, write
from rulepress.load.yaml import parse_yaml
from rulepress.problems import InputError, Place
from support import check

MEGABYTE = 1024 * 1024


def race(cast, rounds):
    members = "".join(f"  m{number}: {{}}\n" for number in range(cast))
    return f"play: race\nexpect: {{winner: m0}}\ncast:\n{members}rounds:\n" + "  - m0: {dice: 1}\n" * rounds


@pytest.mark.parametrize("name", ["post.md", "ann.yml"])
def test_a_file_over_16_mb(tmp_path, name):
    file = write(tmp_path / name, b"#" * (16 * MEGABYTE + 1))
    assert_says(said(check(KITES, file, "--game", "kites")), ["1: over the limit of 16 MB"])


def test_a_file_of_16_mb(tmp_path):
    file = write(tmp_path / "ann.yml", b"#" * (16 * MEGABYTE))
    assert said(check(KITES, file, "--game", "kites")) == []


def test_the_cast(tmp_path):
    assert said_of_example(tmp_path, race(100, 1)) == []
    assert_says(said_of_example(tmp_path, race(101, 1)), ["4: `cast` has 101 entries, over the limit of 100"])


def test_the_rounds(tmp_path):
    assert said_of_example(tmp_path, race(1, 1000)) == []
    assert_says(said_of_example(tmp_path, race(1, 1001)), ["6: over the limit of 1,000"])


@pytest.mark.parametrize(
    "nest",
    [
        lambda depth: "[" * depth + "]" * depth,
        lambda depth: "{a: " * depth + "b" + "}" * depth,
        lambda depth: "- " * depth + "a",
        lambda depth: f"[&a {'[' * 40}{']' * 40}, {'[' * (depth - 41)}*a{']' * (depth - 41)}]",
    ],
    ids=["brackets", "braces", "dashes", "an alias"],
)
def test_nested_yaml(nest):
    parse_yaml(nest(50), Place("x"))
    for depth in (51, 100_000):
        with pytest.raises(InputError, match="over the limit of nesting 50 deep"):
            parse_yaml(nest(depth), Place("x"))


@pytest.mark.parametrize("marker", ["> ", "- ", "1. "])
def test_nested_markdown(tmp_path, marker):
    assert said_of_page(tmp_path, f"{marker * 50}deep\n\n{TOSS}") == []
    for depth in (51, 10_000):
        messages = said_of_page(tmp_path, f"Text.\n\n{marker * depth}deep\n\n{TOSS}")
        assert_says(messages, ["3: over the limit of nesting 50 deep"])


def test_the_nodes():
    assert len(parse_yaml(f"[{'a,' * 99_999}]", Place("x")).items) == 99_999
    with pytest.raises(InputError, match="over the limit of 100,000 nodes"):
        parse_yaml(f"[{'a,' * 100_000}]", Place("x"))


def test_an_oversize_example_is_refused_at_its_line(tmp_path):
    # The list is one node, so its 100,000th item is one too many. Three lines come before the first.
    page = "{{ left over\n\n```example\n" + "- a\n" * 100_001 + "```\n"
    assert_says(said_of_page(tmp_path, page), ["1: left over", "100003: over the limit of 100,000 nodes"])


def test_aliases_that_multiply_nodes():
    levels = "".join(f"k{n + 1}: &k{n + 1} [{f'*k{n},' * 9}]\n" for n in range(30))
    with pytest.raises(InputError, match="100,000 nodes, aliases expanded"):
        parse_yaml(f"k0: &k0 [a]\n{levels}", Place("x"))


def test_aliases_that_multiply_text():
    with pytest.raises(InputError, match="16 MB, aliases expanded"):
        parse_yaml(f"[&a {'a' * MEGABYTE}, {'*a,' * 16}]", Place("x"))


def test_an_alias_inside_its_own_anchor():
    with pytest.raises(InputError, match="has no anchor"):
        parse_yaml("&a [*a]", Place("x"))


def test_the_nearest_id_is_found_among_many(tmp_path):
    examples = "".join(TOSS.replace("mine", f"toss-{number}-of-many") for number in range(300))
    messages = said_of_page(tmp_path, '{{ example("toss-250-of-mayn") }}\n\n' + examples)
    assert_says(messages, ["1: did you mean `toss-250-of-many`?"])


def test_nested_brackets(tmp_path):
    assert said_of_page(tmp_path, f"{'[' * 50}a{']' * 50}\n\n{TOSS}") == []
    assert_says(said_of_page(tmp_path, f"Text.\n\n{'[' * 10_000}\n\n{TOSS}"), ["3: nesting 50 deep"])


def test_a_long_row_of_dashes_is_not_a_nested_list(tmp_path):
    assert said_of_page(tmp_path, f"{'- ' * 60}\n\n{TOSS}") == []


def test_piled_accents(tmp_path):
    (tmp_path / "post.md").write_text("# Title\n\ne" + "\u0301\u0323" * 100_000, encoding="utf-8")
    [problem] = check(tmp_path, "post.md")["problems"]
    assert (problem["line"], "over 30 accents" in problem["message"]) == (3, True)
