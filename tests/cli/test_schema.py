import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from regression import KITES
from rulepress.book.project import Project
from rulepress.problems import Problems
from support import GAMES, ROOT, run


class EditorLoader(yaml.CSafeLoader):
    """Editors read YAML 1.2, where `yes` and `no` are text."""

    def construct_flag(self, node):
        return {"true": True, "false": False}.get(node.value.lower(), node.value)


EditorLoader.add_constructor("tag:yaml.org,2002:bool", EditorLoader.construct_flag)


def validator(folder, game, subject):
    schema = json.loads(run(folder, "schema", game, subject).stdout)
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def faults(schema, text):
    data = json.loads(json.dumps(yaml.load(text, EditorLoader)))
    return [error.message for error in schema.iter_errors(data)]


@pytest.mark.parametrize("game", GAMES)
def test_the_bundled_characters_fit(game):
    schema, files = validator(ROOT, game, "character"), list(ROOT.glob(f"rules/{game}/characters/*.yml"))
    assert files
    for file in files:
        assert faults(schema, file.read_text(encoding="utf-8")) == [], file


@pytest.mark.parametrize("game", GAMES)
def test_the_bundled_examples_fit(game):
    schema, book = validator(ROOT, game, "example"), Project(ROOT, Problems()).book(game)
    sources = [example.source for page in book.written_in("en") for example in page.examples]
    cases = (ROOT / f"tests/cases/{game}.md").read_text(encoding="utf-8")
    assert sources
    for source in [*sources, *re.findall(r"```example\n(.*?)```", cases, re.DOTALL)]:
        assert faults(schema, source) == [], source


@pytest.mark.parametrize(
    ("subject", "good", "old", "new"),
    [
        ("character", "{name: Ann, coeur: 4}", "4", "5"),
        ("character", "{name: {en: Ann}, kite: box}", "box", "plane"),
        ("character", "{game: kites, tricks: [{name: Dive}]}", "name", "nome"),
        ("example", "{play: toss, dice: [1, 6]}", "6", "7"),
        ("example", "{play: toss, wind: [gale]}", "gale", "storm"),
        ("example", "{play: toss, hidden: true}", "toss", "race"),
        ("example", "{play: toss, settings: {score: add-up}}", "add-up", "other"),
        ("example", "{play: race, cast: {a: {character: zoe}}, rounds: [{a: {dice: 1}}]}", "dice", "die"),
    ],
)
def test_a_slip_does_not_fit(subject, good, old, new):
    schema = validator(KITES, "kites", subject)
    assert faults(schema, good) == []
    assert faults(schema, good.replace(old, new)) != []
