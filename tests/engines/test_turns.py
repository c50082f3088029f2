"""What the engines offer beyond the rules: the next round, random heroes and sides."""

import json
import re
from random import Random

import pytest
import yaml

from rulepress.book.project import Project
from rulepress.game.text import fold
from rulepress.load.example import read_example
from rulepress.load.nodes import as_node
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.collections import bare
from rulepress.load.shapes.records import Record
from rulepress.play.advice import advice_on
from rulepress.play.narration import Narrator
from rulepress.play.repeat import next_round, play_to_the_end
from rulepress.play.replay import replay
from rulepress.problems import Place, Problems
from support import GAMES, ROOT, check, run

SUPERSIX = """\
play: conflict
nature: physical
cast:
  odile: {character: odile-kervella, side: us}
  sami: {character: sami-okoro, side: us}
  felicia: {character: felicia-grey, side: us}
  basile: {character: basile-nguyen, side: us}
  mildew: {character: doctor-mildew, side: them}
  tiny: {character: tiny, side: them}
rounds:
  - odile: {attack: tiny, dice: [6, 5, 4], rerolls: [{trait: Stubborn, from: 4, to: 4}]}
    sami: {attack: tiny, dice: 1, relation: {name: Old Gus, die: 1}}
    felicia: {attack: mildew, dice: [6, 6], power: {name: Flight, die: 2}, inflicts: [Dazed]}
    basile: {defend: true, dice: [1, 1]}
    mildew: {attack: odile, dice: [1, 1]}
    tiny: {attack: basile, dice: [1, 1]}
"""
SUPERCLIQUE = """\
play: fight
cast:
  warp: {character: dark-warp, side: us, hero_points: 1}
  hush: {character: madam-hush, side: us}
  crumb: {character: captain-crumb, side: us, toughness: 1}
  ampere: {character: ampere, side: us}
  baron: {character: baron-spin-cycle, side: them}
  jam: {character: paperjam, side: them}
rounds:
  - warp: {attack: jam, ability: Warp control, dice: [5, 5, 1], trick: five}
    hush: {support: crumb, ability: Book trolley, anecdote: Once…, dice: [1, 1, 1]}
    crumb: {attack: baron, ability: Baker’s arms, dice: [1, 1], reflex: 1}
    ampere: {support: warp, ability: Static cling, dice: 1}
    baron: {attack: crumb, ability: Final spin, dice: [4, 1, 1, 1, 1]}
    jam: {attack: hush, ability: Toner blast, dice: [1, 1], reflex: 1}
"""
FIGHTS = {"supersix": SUPERSIX, "superclique": SUPERCLIQUE}


@pytest.fixture(scope="module")
def games():
    project = Project(ROOT, Problems())
    return {name: project.game(name) for name in GAMES}


def play(game, scenario, seed=0):
    example = read_example(scenario, Place("scenario"), Place("scenario"), Problems())
    played = replay(game, example, Random(seed))
    assert played.finished, played.problems
    return played


def test_a_conflict_is_repeated_without_the_fallen_and_what_answered_one_roll(games):
    assert next_round(play(games["supersix"], SUPERSIX)) == {
        "odile": {"attack": "mildew"},
        "sami": {"attack": "mildew"},
        "felicia": {"attack": "mildew", "power": {"name": "Flight"}},
        "basile": {"defend": "true"},
        "mildew": {"attack": "odile"},
    }


def test_a_fight_is_repeated_without_the_fallen_and_what_has_run_out(games):
    assert next_round(play(games["superclique"], SUPERCLIQUE)) == {
        "warp": {"attack": "baron", "ability": "Intangible body"},
        "hush": {"attack": "baron", "ability": "Book trolley"},
        "ampere": {"support": "warp", "ability": "Static cling"},
        "baron": {"attack": "ampere", "ability": "Final spin"},  # the next after Crumb, not the first
    }


def test_a_conflict_offers_what_each_sheet_still_has(games):
    turns = play(games["supersix"], SUPERSIX).log.turns
    assert turns["sami"].choices["attack"] == ["mildew", "odile", "felicia", "basile"]
    assert turns["sami"].choices["relation.name"] == ["Inès"]
    assert turns["mildew"].choices["rerolls.trait"][-2:] == ["Hates daylight", "Dazed"]


def test_a_fight_offers_what_each_sheet_still_has(games):
    choices = {key: turn.choices for key, turn in play(games["superclique"], SUPERCLIQUE).log.turns.items()}
    assert choices["warp"] == {
        "attack": ["baron", "hush", "ampere"],
        "support": ["hush", "ampere", "baron"],
        "ability": ["Intangible body", "Flight"],
        "trick": ["reroll", "effect_two"],
    }
    assert choices["ampere"]["ability"] == ["Turbo bike", "Static cling", "Ball lightning"]
    assert choices["baron"]["ability"] == ["Suds", "Final spin"]
    assert choices["baron"]["trick"] == ["reroll", "five"]
    assert choices["hush"]["anecdote"] == choices["baron"]["anecdote"] == []


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(5))
def test_four_heroes_and_two_villains_fight_to_the_end(games, name, seed):
    played = play_to_the_end(play(games[name], FIGHTS[name], seed), seed)
    assert played.outcome.status in ("won", "draw")
    assert played.log.turns == {}
    assert not played.log.advice


NO_SIDES = {
    "supersix": """\
play: conflict
nature: mental
cast: {ann: {}, bob: {}, imp: {role: minor, gauge: 1}}
rounds:
  - {ann: {attack: imp, dice: 6}, bob: {attack: imp}, imp: {defend: true, dice: 1}}
""",
    "superclique": """\
play: fight
cast: {ann: {character: ampere}, bob: {character: ampere}, imp: {character: paperjam}}
rounds:
  - ann: {attack: imp, ability: Turbo bike, dice: [5, 5]}
    bob: {attack: imp, ability: Turbo bike}
    imp: {defend: true, ability: Error message, dice: 1}
""",
}


@pytest.mark.parametrize("name", GAMES)
def test_heroes_with_no_side_are_told_so_and_do_not_turn_on_each_other(tmp_path, name):
    (tmp_path / "scene.yml").write_text(NO_SIDES[name])
    result = run(tmp_path, "run", name, "scene.yml", "--to-the-end", "--format", "json", "--seed", 1)
    assert result.exit_code == 0
    assert result.stderr.count("nobody has a `side`") == 1
    assert len(json.loads(result.stdout)["rounds"]) == 1


@pytest.mark.parametrize("name", GAMES)
def test_a_random_hero_is_a_valid_character(games, tmp_path, name):
    for seed in range(30):
        hero = games[name].engine.invent(games[name].setup(), Random(seed))
        (tmp_path / f"hero-{seed}.yml").write_text(yaml.safe_dump(hero))
    assert check(tmp_path, *tmp_path.glob("*.yml"), "--game", name)["problems"] == []


def test_a_random_supersix_hero_spends_the_budget_of_the_book(games):
    for seed in range(30):
        hero = games["supersix"].engine.invent(games["supersix"].setup(), Random(seed))
        assert hero["muscle"] + hero["cervelle"] + hero["coeur"] == 6
        assert sum(power["intensity"] + power["puissance"] for power in hero["powers"]) == 9


@pytest.mark.parametrize("name", GAMES)
def test_the_four_heroes_enlist_on_one_side_and_nobody_else_does(games, name):
    characters = games[name].characters.values()
    sides = [games[name].engine.enlist(character)["side"]["en"] for character in characters]
    assert [side == "Heroes" for side in sides] == [character.role == "hero" for character in characters]
    assert sides.count("Heroes") == 4


@pytest.mark.parametrize(
    ("name", "latecomer", "opening"),
    [
        ("supersix", "{character: countess-velvet, side: them, joins: %d}", {"attack": "odile"}),
        (
            "superclique",
            "{character: baron-spin-cycle, side: them, joins: %d}",
            {"attack": "warp", "ability": {"en": "Suds", "fr": "Mousse"}},
        ),
    ],
)
def test_a_latecomer_opens_on_the_first_enemy_left(games, name, latecomer, opening):
    def second_round(joins):
        scenario = FIGHTS[name].replace("rounds:", f"  late: {latecomer % joins}\nrounds:")
        return next_round(play(games[name], scenario))

    assert second_round(2)["late"] == opening
    assert "late" not in second_round(3)


def test_goodness_is_offered_by_those_who_have_some_and_is_not_spent_again(games):
    played = play(
        games["supersix"],
        "play: action\ncast: {a: {bonte: 1}, b: {bonte: 1}, c: {bonte: 2}}\n"
        "rounds: [{a: {domain: muscle, helped_by: {b: 1}}}]",
    )
    assert played.log.turns["a"].choices["helped_by"] == ["c"]
    assert next_round(played) == {"a": {"domain": "muscle"}}


@pytest.mark.parametrize(("inflicts", "asked"), [("[]", 1), ("[Dazed]", 0)])
def test_a_weakness_with_no_name_is_asked_for(games, inflicts, asked):
    played = play(
        games["supersix"],
        "play: conflict\nnature: physical\ncast: {a: {muscle: 2}, b: {}}\n"
        f"rounds: [{{a: {{attack: b, dice: 6 6, inflicts: {inflicts}}}, b: {{defend: true, dice: 1}}}}]",
    )
    questions = [(each.at.attack, each.field, each.step.round) for each in played.log.questions]
    assert questions == [("b", "inflicts", 1)] * asked


def advice(game, hero, language="en"):
    character = game.read_character(as_node(hero, Place("hero")), "hero")
    return advice_on(game, character, Narrator(game, language))


def test_a_random_supersix_hero_needs_no_advice_and_a_villain_gets_none(games):
    game = games["supersix"]
    assert [advice(game, game.engine.invent(game.setup(), Random(seed))) for seed in range(30)] == [[]] * 30
    assert advice(game, {"role": "major", "muscle": 4}) == []


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_rule_for_a_new_supersix_hero_is_advised(games, language):
    power = {"intensity": 2, "puissance": 2}
    hero = {
        **dict.fromkeys(("muscle", "cervelle", "coeur"), 4),
        "strengths": ["Tall"],
        "powers": [{"name": name, **power} for name in "abc"],
        "relations": [{"name": "Mum", "intensity": 3}, {"name": "Dad", "intensity": 2}],
    }
    remarks = advice(games["supersix"], hero, language)
    fields = ["coeur", "strengths", "weaknesses", "powers", "powers", "relations", "bonte"]
    assert [remark.field for remark in remarks] == fields
    assert re.findall(r"\d+", remarks[0].text + remarks[4].text) == ["6", "12", "9", "12"]
    assert "powers" in [remark.field for remark in advice(games["supersix"], {}, language)]


def fields_of(shape, parent=""):
    """Each field that a player fills in, with the key of the field that holds it."""
    shape = bare(shape)
    if isinstance(shape, Record):
        for field in (each for each in shape.fields.values() if not each.is_dice):
            yield parent, field.key
            yield from fields_of(field.shape, field.key)
    for inner in ("item", "value", "member"):
        if hasattr(shape, inner):
            yield from fields_of(getattr(shape, inner), parent)


@pytest.mark.parametrize("name", GAMES)
def test_every_field_has_a_label_and_a_hint_in_each_language(games, name):
    scenarios = (shape_of(procedure.scenario) for procedure in games[name].procedures.values())
    fields = {each for shape in scenarios for each in fields_of(shape) if each[1] not in ("cast", "rounds")}
    assert len(fields) > 20
    for words in games[name].words.values():
        for suffix in ("", "-hint"):
            known = words.labels.keys()
            lacking = [
                (parent, key)
                for parent, key in fields
                if known.isdisjoint([fold(key + suffix), fold(f"{parent}-{key}{suffix}")])
            ]
            assert lacking == []
