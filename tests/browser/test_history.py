"""What was played stays played when the rules change, and a hero stays one person when their sheet does."""

import re
import shutil
from collections import Counter
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from unittest.mock import patch

import pytest

from browser.player import Player, as_sent, contexts, parse
from rulepress.browser.app import arrivals, builder, table
from rulepress.browser.app.carrying import as_json, from_json
from rulepress.browser.app.links import compress
from rulepress.browser.app.records import facts_of, spelt_out
from rulepress.browser.packing.pack import Pack
from rulepress.game import Card, Die, Key, Text
from rulepress.game.text import fold
from rulepress.play.replay import replay
from support import ROOT, check, edit

# Al drinks, which leaves 3 of his 4 of water, and goes 3 + 2 miles.
MARCH = "play: march\ncast: {al: {name: Al}}\nrounds: [{al: {lead: yes, drink: yes, dice: [3]}}]"
STANDING_STILL = "```example\nplay: march\ncast: {al: {}}\nrounds: []\nexpect: {miles.al: 0}\n```\n"
CHANGES = {
    "old": [],
    "harsh": [("game.yml", "value: mild", "value: harsh")],
    "thirsty": [("__init__.py", "water[who] -= 1", "water[who] -= 2")],
    "dry": [
        ("__init__.py", "move.drink and not water[who]", "move.drink and who == 'al' and water[who] == 4")
    ],
    "reworded": [("en/words.yml", "has gone", "has walked")],
    "retyped": [
        ("__init__.py", '{"water": each.water})["water"]', "[each.water])[0]"),
        ("__init__.py", '{"water": water[who]})', "[water[who]])"),
    ],
}


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    """One small game, with each change of its rules. Its one example holds under them all."""
    folder = tmp_path_factory.mktemp("rules")
    shutil.copytree(ROOT / "tests/release/second", folder, dirs_exist_ok=True)
    for name, edits in CHANGES.items():
        game = shutil.copytree(folder / "rules/caravan", folder / name / "rules/caravan")
        shutil.copy(folder / "mkdocs.yml", folder / name)
        shutil.copytree(folder / "docs", folder / name / "docs")
        shutil.rmtree(game / "fr")
        shutil.rmtree(game / "characters")
        manifest = (game / "game.yml").read_text(encoding="utf-8").partition("\nodds:")[0]
        (game / "game.yml").write_text(
            manifest.replace("[en, fr]", "[en]").replace(", fr: La Caravane", "").replace(", fr: Soleil", ""),
            encoding="utf-8",
        )
        (game / "odds.py").unlink()
        page = game / "en/index.md"
        page.write_text(
            page.read_text(encoding="utf-8").partition("```example")[0] + STANDING_STILL, encoding="utf-8"
        )
        for file, old, new in edits:
            edit(game / file, old, new)
    return folder


@pytest.fixture(scope="module")
def rules(books):
    with patch.object(Pack, "obstacle", return_value=""):  # to try each engine in Pyodide takes seconds
        return {name: contexts(books / name)("caravan") for name in CHANGES}


@pytest.fixture
def played(rules):
    player = Player(rules["old"], table)
    assert player.open(MARCH) is None
    return player


def by_each_way(played, context):
    """The adventure from storage, from a link and from a saved page."""
    linked, paged = Player(context, table), Player(context, table)
    assert (linked.start(link=played.link), paged.open(played.save()["text"])) == (None, None)
    return Player(context, table, played.state), linked, paged


def water_left(player):
    return re.findall(r"water\.al: (\d)", player.save()["text"])


@pytest.mark.parametrize(
    ("change", "told"), [("harsh", "Sun: Mild → Harsh"), ("thirsty", "Water › Al 3 2"), ("dry", "1 scene")]
)
def test_the_table_says_that_the_rules_have_changed_and_goes_on_from_what_happened(
    rules, books, played, change, told
):
    for player in by_each_way(played, rules[change]):
        assert told in player.read("rp-news") and "Al has gone 5 miles." in player.story(1).text
        player.do(["roll"], ["next-scene"], ["begin"], ["put", ["next", "al"], {"lead": "true"}], ["roll"])
        assert not player.read("rp-news") and "Al has gone 5 miles." in player.story(1).text
        assert water_left(player) == ["3", "3"]
    (page := books / "played.md").write_text(player.save()["text"], encoding="utf-8")
    assert [each["code"] for each in check(books / change, page)["problems"]] == [
        "no-example"
    ]  # all is prose


def test_replaying_by_the_new_rules_makes_a_copy(rules, played):
    player = Player(rules["thirsty"], table, played.state)
    player.start(again=True)
    assert water_left(player) == ["2"] and not player.read("rp-news")
    assert player.state["id"] != played.state["id"] and player.reply["title"] == "A march · Al (replayed)"


def test_a_scene_of_earlier_rules_keeps_its_dice_in_view(rules, played):
    for change in ("thirsty", "dry"):
        story = Player(rules[change], table, played.state).story(1)
        assert [each.text for each in story.all(css_class="rp-dice-told")] == ["Al · Dice 3"]


def test_a_scene_that_is_only_told_otherwise_is_marked(rules, played):
    played.do(["next-scene"])
    assert "earlier rules" not in played.read("rp-story-so-far")
    assert "earlier rules" in Player(rules["reworded"], table, played.state).read("rp-story-so-far")


def test_the_news_say_where_a_scene_now_stops(rules, played):
    assert "now stops at its very start" in Player(rules["dry"], table, played.state).read("rp-news")
    late = Player(rules["old"], table)
    late.open(MARCH.replace("rounds: [", "rounds: [{al: {lead: yes, dice: [1]}}, "))
    assert "now stops after round 1," in Player(rules["dry"], table, late.state).read("rp-news")


# Al keeps one die and has three left over: 2 of Bo's 3 boxes by one reading, and all of them by the other.
THREE_DICE_OVER = """
play: conflict
nature: social
settings: {surplus: per-action}
cast: {al: {name: Al, coeur: 4}, bo: {name: Bo, coeur: 1, gauge: 3}}
rounds:
  - {al: {attack: bo, dice: [6, 4, 3, 2]}, bo: {defend: true, dice: [5]}}
  - {al: {attack: bo, dice: [6, 4, 3, 2]}, bo: {defend: true, dice: [5]}}
"""


@pytest.mark.parametrize(("language", "told"), [("en", "ends after round 1."), ("fr", "après le tour 1.")])
def test_a_scene_that_is_now_won_sooner_is_said_to_end_there(context, language, told):
    player = Player(context("supersix", language), table)
    player.open(THREE_DICE_OVER)
    assert player.state["begun"] and not player.read("rp-news")
    player.state["scenes"][0]["settings"]["surplus"] = "per-die"
    player.do()
    assert told in player.read("rp-news")


def test_an_adventure_keeps_one_name_which_can_be_chosen(rules, played):
    played.do(["next-scene"], ["type", ["scenes", 1, "title"], "The well"], ["begin"], ["roll"])
    assert played.save()["name"] == "a-march-al.md"
    closed = Player(rules["dry"], table, played.state)
    for player in (played, closed):
        player.type("Name of the adventure", text="Salt Road")
        player.do(["next-scene"])
        assert {each.save()["name"] for each in by_each_way(player, player.context)} == {"salt-road.md"}
        assert "“Open” brings it back" in player.read("rp-hint", "naming")


def test_a_setting_that_changes_no_figure_is_still_told_of_once(rules):
    old = Player(rules["old"], table)
    old.do(["play", "night"], ["begin"], ["next-scene"])
    player = Player(rules["harsh"], table, old.state)
    assert "Sun: Mild → Harsh" in player.read("rp-news")
    played_on = Player(rules["harsh"], table, old.state)
    played_on.tap("Roll")
    player.tap("Got it")
    assert not played_on.read("rp-news")
    assert not player.read("rp-news") and not Player(rules["old"], table, old.state).read("rp-news")


def test_an_engine_that_cannot_read_what_was_handed_on_can_be_asked_to_work_it_out(rules, played):
    played.do(["next-scene"])
    player = Player(rules["retyped"], table, played.state)
    player.tap("Begin")
    player.tap("Work that out by today’s rules")
    player.do(["begin"], ["put", ["next", "al"], {"lead": "true"}], ["roll"])
    assert water_left(player) == ["3", "3"]


def test_a_page_whose_examples_were_edited_opens_as_it_is_written(rules, played):
    player = Player(rules["old"], table)
    assert (
        player.open(played.save()["text"].replace("dice: [3]", "dice: [1]").replace("al: 5", "al: 3")) is None
    )
    assert "Al has gone 3 miles." in player.story(1).text and not player.read("rp-news")


@pytest.mark.parametrize(
    "damage",
    [{"scenes": []}, {"scenes": [3]}, {"records": ["AAAA"]}, {"records": [{"rounds": 1}]}, {"heroes": []}],
)
def test_a_damaged_adventure_is_turned_away(played, damage):
    link = "v2=" + compress({"game": "caravan", "adventure": spelt_out(played.state) | damage})
    assert "damaged" in played.start(link=link)


class Mood(Enum):
    GRIM = 1


@dataclass
class Wound:
    depth: int


def test_plain_data_is_handed_on_with_its_types(rules):
    game = rules["old"].game
    name = Text("Well", {"en": "Well", "fr": "Puits"})
    driver = game.engine.character(name=name)
    kept = {
        Key("al"): (
            name,
            {1, 2},
            [None, True, 0.5],
            Counter(a=2),
            Fraction(1, 3),
            Card("Q♠", 12, "spades"),
            Die(3),
            driver,
        )
    }
    back = from_json(game, as_sent(as_json(kept)))
    assert back == kept and list(map(type, back["al"])) == list(map(type, kept["al"]))
    assert back["al"][0].in_language("fr") == "Puits" and type(next(iter(back))) is Key
    assert from_json(game, as_sent(as_json([Mood.GRIM, Wound(2)]))) == [
        "GRIM",
        {"depth": 2},
    ]  # not the engine's


NORA = {
    "name": "Nora Vale",
    "abilities": [
        {"name": name, "dice": dice} for name, dice in (("Leap", "1"), ("Wit", "2"), ("Fire", "3"))
    ],
}


@pytest.fixture
def nora(context):
    return Player(context("superclique"), builder, {"character": NORA})


def test_a_newer_version_says_what_changed_and_can_replace_the_old_or_stand_beside_it(nora):
    kept = [{"id": "mine", "state": as_sent(nora.state)}]

    def meet():
        arrival = as_sent(arrivals.read(nora.context, link=nora.link))
        return as_sent(arrivals.meet(nora.context, kept=as_sent(kept), **arrival))

    assert meet() == {"same": "mine"}
    nora.do(
        ["put", ["character", "name"], "Nora Storm"],
        ["put", ["character", "toughness"], "4"],
        ["box", "five-used", True],
    )
    met = meet()
    question = parse(met["question"]).text
    assert "a newer version of Nora Vale" in question and "Name: Nora Vale → Nora Storm" in question
    assert "Toughness: + 4" in question and "ticked: 0 → 1" in question
    assert "change nothing at the table" in question
    assert met["new"]["state"]["id"] != met["replaced"]["state"]["id"] == nora.state["id"]
    replaced = Player(nora.context, builder, met["replaced"]["state"])
    assert replaced.state["character"] == nora.state["character"]
    replaced.tap("Undo")
    assert replaced.state["character"] == NORA


@pytest.mark.parametrize("is_from_an_earlier_release", [False, True])
def test_an_improved_hero_goes_on_with_the_new_scores_and_what_was_spent(nora, is_from_an_earlier_release):
    gm = Player(nora.context, table, built=[nora.state])
    gm.tap("Action")
    gm.tap("Nora Vale")
    gm.do(["begin"], ["put", ["next", "nora-vale", "ability"], "Leap"], ["roll"])
    gm.tap("seat-nora-vale", "afterwards", "Five")
    gm.tap("Next scene")
    if is_from_an_earlier_release:
        gm.state = {key: gm.state[key] for key in ("scenes", "begun", "next", "resting", "real")}
    nora.do(
        *(
            ["put", ["character", key], value]
            for key, value in (("short", "Nora"), ("toughness", "5"), ("hero_points", "7"))
        )
    )
    gm = Player(nora.context, table, gm.state, built=[nora.state])
    assert gm.labels("Cast").count("Nora Vale") == 1
    assert "Toughness: + 5" in gm.read("rp-update") and "Hero points stands at 8" in gm.read("rp-update")
    gm.do(["begin"], ["roll"])
    gm.tap("seat-nora-vale", "afterwards", "Five")
    assert "once per adventure" in gm.read("rp-refusal").lower()
    assert [each["cast"]["nora-vale"].get("toughness") for each in gm.state["scenes"]] == [None, "5"]
    assert gm.reply["played"] == [nora.state["id"]]


@pytest.mark.parametrize(
    ("language", "told", "button"),
    [
        ("en", "keeps an older one", "Play with the older sheet"),
        ("fr", "une plus ancienne", "Jouer avec la plus ancienne"),
    ],
)
def test_an_older_sheet_is_called_older_and_played_only_if_asked_for(context, language, told, button):
    nora = Player(context("superclique", language), builder, {"character": NORA})
    nora.do(["put", ["character", "toughness"], "4"])
    older = as_sent(arrivals.read(nora.context, link=nora.link))
    nora.do(["put", ["character", "toughness"], "5"])
    gm = Player(nora.context, table, built=[nora.state])
    gm.do(["play", "action"])
    gm.tap("Nora Vale")
    gm.do(["begin"], ["roll"], ["next-scene"])
    met = as_sent(arrivals.meet(nora.context, kept=[{"id": 1, "state": as_sent(nora.state)}], **older))
    unasked, asked = (Player(nora.context, table, gm.state, built=[met["replaced"]["state"]]) for _ in "ab")
    assert told in unasked.read("rp-update")
    asked.tap(button)
    for player, toughness in ((unasked, "5"), (asked, "4")):
        player.do(["begin"])
        assert (
            player.state["begun"] and player.state["scenes"][1]["cast"]["nora-vale"]["toughness"] == toughness
        )


@pytest.mark.parametrize(
    ("language", "told"),
    [("en", r"Gran › Intensity stands at 2"), ("fr", r"Gran › Intensité, compte .*:\s2")],
)
def test_a_relation_that_play_has_lowered_is_announced_as_it_will_be_played(context, language, told):
    sheet = {"name": "Al", "relations": [{"name": "Gran", "intensity": "2"}]}
    al = Player(context("supersix", language), builder, {"character": sheet})
    gm = Player(al.context, table, built=[al.state])
    gm.do(["play", "action"])
    gm.tap("Al")
    gm.do(["put", ["scenes", 0, "cast", "al", "gains"], {"relations": {"Gran": "-1"}}])
    gm.do(["begin"], ["next-scene"])
    al.do(["put", ["character", "relations", 0, "intensity"], "3"])
    assert re.search(told, Player(al.context, table, gm.state, built=[al.state]).read("rp-update"))


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", ["supersix", "superclique"])
def test_the_bundled_games_label_every_part_of_an_outcome(context, game, language):
    book, steps = context(game, language), set()
    for example in book.examples.values():
        played = replay(book.game, example)
        cast = set(map(fold, played.context.cast))
        steps |= {fold(step) for path in facts_of(played, language) for step in path.split(".")} - cast
    assert "taken" in steps
    assert {step for step in steps if not step.isdecimal()} - set(book.narrator.words.labels) == set()


def test_a_renamed_hero_has_one_name_on_the_portrait_and_in_the_scene(nora):
    gm = Player(nora.context, table, built=[nora.state])
    gm.tap("Action")
    gm.tap("Nora Vale")
    nora.do(["put", ["character", "name"], "Nora Storm"])
    gm = Player(nora.context, table, gm.state, built=[nora.state])
    assert gm.chosen("Cast") == ["Nora Storm"] and "Nora Storm" in gm.read("rp-tile", "members")
    gm.tap("Keep the old sheet")
    assert gm.chosen("Cast") == ["Nora Vale"] and "Nora Vale" in gm.read("rp-tile", "members")


def test_the_game_master_can_keep_the_old_sheet(nora):
    gm = Player(nora.context, table, built=[nora.state])
    gm.tap("Action")
    gm.tap("Nora Vale")
    nora.do(["put", ["character", "toughness"], "12"])
    gm = Player(nora.context, table, gm.state, built=[nora.state])
    gm.tap("Keep the old sheet")
    gm.tap("Begin")
    assert gm.state["begun"] and "toughness" not in gm.state["scenes"][0]["cast"]["nora-vale"]


@pytest.mark.parametrize(("on_the_sheet", "in_play"), [(2, 1), (3, 2), (1, 1)])
def test_a_new_sheet_adds_to_what_is_left_unless_it_has_only_caught_up(context, on_the_sheet, in_play):
    player = Player(context("supersix"), table)
    player.open("play: action\ncast: {al: {name: Al, bonte: 2, gains: {bonte: -1}}}\nrounds: []")
    player.do(["next-scene"], ["put", ["scenes", 1, "cast", "al", "bonte"], str(on_the_sheet)], ["begin"])
    assert f"Goodness {in_play}" in player.read("rp-profile")
