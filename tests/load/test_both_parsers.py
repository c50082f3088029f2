"""PyYAML with libyaml and without it give the same values, and the same advice."""

import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it.utils import read_fixture_file

from rulepress.load.yaml import parse_yaml
from rulepress.load.yaml_python import LikeLibyaml
from rulepress.play.values import written
from rulepress.problems import InputError, Place
from support import ROOT

CASES = [
    text.translate(str.maketrans("→⍽", "\t\u00a0"))
    for name in ("examples", "characters")
    for _, _, text, _ in read_fixture_file(ROOT / f"tests/load/cases/{name}.txt")
]
WORDS = st.lists(
    st.sampled_from(["Why", "?", " ", "\t", "é", "1", "-", "'", "!", "a:b", "#", "."]), max_size=5
)


def read(text):
    try:
        return written(parse_yaml(text, Place("x")))
    except InputError as failure:
        return failure.problems


def assert_read_alike(text):
    """Each parser is named, so that on a machine with no libyaml this cannot compare one with itself."""
    readings = []
    for parser in (yaml.CBaseLoader, LikeLibyaml):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("rulepress.load.yaml._Loader", parser)
            readings.append(read(text))
    assert readings[0] == readings[1], text


def test_the_bundled_games():
    pages = "".join(file.read_text(encoding="utf-8") for file in ROOT.glob("rules/*/en/*.md"))
    examples = re.findall(r"```example\n(.*?)```", pages, re.DOTALL)
    assert examples
    for text in (*examples, *(file.read_text(encoding="utf-8") for file in ROOT.glob("rules/**/*.yml"))):
        assert_read_alike(text)


def test_the_regression_cases():
    assert len(CASES) > 50
    for text in CASES:
        assert_read_alike(text)


@settings(max_examples=200)
@given(WORDS.map("".join), st.sampled_from(["a: {{b: x{}}}", "a: [x{}, c]", "a: x{}\nb: c"]))
def test_text_in_any_place(words, place):
    assert_read_alike(place.format(words))
