"""The optional parts of the contract: a table's rows in a field, advice, questions and sides."""

import json

import pytest

from regression import assert_says
from rulepress.game import Sides
from rulepress.load.catalog import Catalog
from rulepress.play.advice import advice_on
from rulepress.play.narration import Narrator
from rulepress.problems import InputError, Problems
from support import run

ENGINE = """
@record
class Tool:
    name: Text
    bonus: int

@record
class Hero(Character):
    tool: Annotated[Tool | None, FromTable()] = None
    spares: Annotated[tuple[Tool, ...], FromTable(), Range(0, 2)] = ()
    might: int = 1

@record
class Dig:
    cast: Cast[Hero]

def dig(scenario: Dig, play: Play):
    [hero] = scenario.cast.values()
    return {"bonus": sum(tool.bonus for tool in (hero.tool, *hero.spares) if tool)}

def advise(hero, setup):
    if 12 // hero.might < 4:
        yield Advice("budget", "might", spent=hero.might)

ENGINE = Engine(character=Hero, plays={"dig": dig}, tables={"tools": Tool}, advise=advise)
"""
TOOLS = """
columns: {name: Tool, bonus: Bonus}
rows: [{name: {en: Spade, fr: Bêche}, bonus: 1}, {name: Pick, bonus: 10}]
"""
FILES = {
    "tables/tools.yml": TOOLS,
    "characters/ann.yml": "tool: spade\nmight: 4",
    "characters/bo.yml": "might: 3",
    "characters/cy.yml": "might: 0",
}


@pytest.fixture
def game(bench):
    bench.game(ENGINE, words="steps: {budget: 'You have spent {{ spent }}.'}", **FILES)
    return Catalog(bench.root, Problems()).game("g")


def test_a_field_holds_the_rows_that_it_names_in_any_language(bench, game):
    assert bench.outcome("play: dig\ncast: {a: {tool: beche, spares: [Pick, PICK]}}") == {"bonus": 21}
    assert game.cells_of(game.characters["ann"].tool) == [("Tool", "Spade"), ("Bonus", "1")]
    schema = json.loads(run(bench.root, "schema", "g", "character").stdout)
    assert schema["properties"]["spares"]["items"] == {"enum": ["Spade", "Bêche", "Pick"]}


def test_a_row_that_the_table_lacks_is_an_error_at_its_line(bench, game):
    said = bench.says("play: dig\nexpect: {bonus: 1}\ncast: {a: {tool: Spate}}")
    assert_says(said, ["4: `tool` cannot be `Spate`; did you mean `Spade`?"])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [("    name: Text\n", "", "needs `name: Text`"), (' tables={"tools": Tool},', "", "add one to `tables`")],
)
def test_an_engine_that_offers_rows_wrongly_is_told_how(bench, old, new, said):
    bench.game(ENGINE.replace(old, new), **FILES)
    assert said in bench.run("play: dig\ncast: {a: {tool: Pick}}").stderr


def test_advice_is_told_and_refuses_nothing(game):
    def advice(stem):
        return advice_on(game, game.characters[stem], Narrator(game, "en"))

    assert advice("ann") == [("might", "You have spent 4.")]
    assert advice("bo") == []
    with pytest.raises(InputError, match=r"__init__\.py:\d+: ZeroDivisionError"):
        advice("cy")


def test_targets_among_sides():
    sides = Sides({"a": "Us", "b": "us", "x": "Them", "y": "Them", "z": "Them", "lone": None}, out=["y"])
    assert sides.targets("b") == ["x", "z", "lone", "a"]
    assert [sides.targets(who, spread=True)[0] for who in "abxz"] == ["x", "z", "a", "b"]
    assert [sides.next_target("a", last) for last in "xy"] == ["x", "z"]
    assert not sides.only_heroes_left
    assert Sides(dict.fromkeys("abx"), out=["x"], heroes=["a", "b"]).only_heroes_left
