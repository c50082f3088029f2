"""What the table allows, keeps and says. No browser is needed: this is the Python that it runs."""

import re

import pytest

from browser.player import Player, contexts, parse
from rulepress.browser.app import builder, odds, table
from support import append, edit

WARP = "play: action\ncast: {warp: {character: dark-warp}}\nrounds: [%s]"
DUEL = """
play: conflict
nature: physical
cast:
  ana: {name: Ana, muscle: 2, powers: [{name: Flame, intensity: 2, puissance: 1}]}
  bo: {name: Bo, muscle: 2}
rounds: [%s]
"""


def last_round(player):
    return player.state["scenes"][-1]["rounds"][-1]


def opened(context, game, scenario, language="en"):
    player = Player(context(game, language), table)
    assert player.open(scenario) is None
    return player


def test_a_forbidden_move_shows_its_rule_and_costs_nothing(context):
    rounds = "{warp: {ability: Flight, dice: [1], trick: five}}, {warp: {ability: Flight, dice: [2]}}"
    player = opened(context, "superclique", WARP % rounds, "fr")
    before = player.state["scenes"]
    player.tap("seat-warp", "afterwards", "Dé à 5")
    assert "une fois par aventure" in player.read("rp-refusal").lower()
    assert player.state["scenes"] == before


def test_a_reroll_leaves_the_other_dice_as_they_fell(context):
    scenario = "play: action\ncast: {o: {character: odile-kervella}}\nrounds: [{o: %s}]"
    player = opened(context, "supersix", scenario % "{domain: muscle, dice: [1, 4, 5]}")
    player.tap("seat-o", "afterwards", "Stubborn")
    [move] = player.state["scenes"][0]["rounds"][0].values()
    assert move["dice"] == ["1", "4", "5"] and move["rerolls"][0]["trait"] == "Stubborn"


def test_a_trick_stays_spent_in_the_next_scene(context):
    player = opened(context, "superclique", WARP % "{warp: {ability: Flight, dice: [1], trick: five}}")
    player.do(["next-scene"], ["begin"], ["roll"])
    player.tap("seat-warp", "afterwards", "Five")
    assert "once per adventure" in player.read("rp-refusal").lower()


def test_heroes_start_on_one_side(context):
    player = Player(context("supersix"), table)
    for control in ("Conflict", "Felicia Grey", "Sami Okoro", "Doctor Mildew"):
        player.tap(control)
    felicia, sami, mildew = (member["side"] for member in player.state["scenes"][0]["cast"].values())
    assert felicia == sami != mildew


def test_an_example_block_opens_played(context):
    block = f"# Saturday\n\n```example\n{WARP % '{warp: {ability: Flight, dice: [4]}}'}\nexpect: {{}}\n```"
    assert "With Effect 1" in opened(context, "superclique", block).read("rp-panel")


def test_a_scene_that_no_longer_fits_keeps_its_story_and_the_adventure_goes_on(context):
    state = opened(context, "superclique", WARP % "{warp: {ability: Flight, dice: [4]}}").state
    state["scenes"][0]["cast"]["warp"]["character"] = "retired-hero"
    player = Player(context("superclique", "fr"), table, state)
    assert "plus jouable" in player.read("rp-news") and "With Effect 1" in player.story(1).text
    assert "retired-hero" in player.save()["text"]
    player.tap("Scène suivante")
    assert len(player.state["scenes"]) == 2


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("flour: 3", "neither a character nor a scene"),
        ("play: dance", "cannot play that kind of scene"),
        (WARP % "{warp: {ability: Flight, dice: [9]}}", "The die has no such face."),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\x01", "not a text file"),
    ],
)
def test_what_cannot_be_opened_is_told(context, content, told):
    assert told in Player(context("superclique"), table).open(content)


@pytest.mark.parametrize(("game", "scene"), [("supersix", "Six o’clock"), ("superclique", "The launderette")])
def test_a_first_round_does_not_all_fall_on_one_hero(context, game, scene):
    player = Player(context(game), table)
    player.tap(scene)
    player.do(["begin"], ["roll"])
    moves = player.state["scenes"][0]["rounds"][0].values()
    assert len({move["attack"] for move in moves}) > 2


def test_a_row_tells_who_did_what_to_whom_with_which_dice_and_what_changed(context):
    moves = "{ana: {attack: bo, dice: [5, 4], power: {name: Flame, die: 3}}, bo: {attack: ana, dice: [6, 5]}}"
    player = opened(context, "supersix", DUEL % moves)
    assert player.read("rp-did", "seat-ana") == "Attack → Bo · Flame"
    assert re.findall(r"showing (\d)", player.read("rp-rolled", "seat-ana")) == ["7", "4", "3"]
    assert len(list(player.within("seat-bo").all(css_class="rp-fresh"))) == 1


def test_points_have_names_and_the_winner_comes_first(context):
    scenario = """
    play: fight
    cast: {warp: {character: dark-warp}, jam: {character: paperjam, toughness: 1}}
    rounds:
      - warp: {attack: jam, ability: Flight, dice: [5]}
        jam: {defend: yes, ability: Toner blast, dice: [1, 1]}
    """
    player = opened(context, "superclique", scenario)
    assert re.search(r"Hero points\D+0\D+1", player.read("rp-tile", "seat-warp"))
    assert "Knocked out" in player.read("rp-tile", "seat-jam")
    assert "The fight goes to Dark Warp." in player.read("rp-ending", "recap")


def test_a_six_that_is_rerolled_loses_the_die_that_it_earned(context):
    player = opened(context, "superclique", WARP % "{warp: {ability: Flight, dice: [6], extra: [5]}}")
    player.tap("Real dice")
    player.tap("seat-warp", "afterwards", "Reroll")
    player.tap("die showing 6")
    assert "Dice earned by sixes" in player.read("rp-keypad")
    player.tap("die showing 2")
    assert last_round(player)["warp"]["extra"] == ["2"]


def test_a_trick_that_rolls_nothing_leaves_an_earned_die(context):
    move = "{warp: {ability: Intangible body, dice: [6, 1], extra: [4]}}"
    player = opened(context, "superclique", WARP % move)
    player.tap("Real dice")
    player.tap("seat-warp", "afterwards", "Five")
    assert last_round(player)["warp"]["extra"] == ["4"]


def test_no_card_is_saved_that_nobody_dealt(context):
    player = Player(context("omens"), table)
    player.do(["put", ["real"], True], ["begin"], ["finish"], ["next-scene"], ["begin"])
    player.tap(player.labels("keypad")[0])
    assert player.save()["text"].count("```example") == 1
    player.do(["undo"], ["undo"], ["undo"], ["again"])
    assert player.read("rp-keypad") and "```example" not in player.save()["text"]


def test_a_weakness_is_named_as_it_is_inflicted_or_later(context):
    hit = "{ana: {attack: bo, dice: [6, 6]}, bo: {attack: ana, dice: [1, 1]}}"
    pause = "{ana: {defend: yes, dice: [1, 1]}, bo: {defend: yes, dice: [1, 1]}}"
    for rounds, where in ((hit, "asked"), (f"{hit}, {pause}", "unanswered")):
        player = opened(context, "supersix", DUEL % rounds)
        [question] = player.labels(where)
        assert "Ana" in question and "Bo" in question
        player.type(where, question, text="Singed")
        assert not player.read("rp-question")
        player.do(["merge", ["next", "ana"], {"attack": "", "defend": "true"}], ["roll"])
        assert "Singed" in player.labels("seat-bo", "afterwards")


def test_a_forgotten_power_is_added_to_the_dice_that_are_down(context):
    moves = "{ana: {defend: yes, dice: [5, 4]}, bo: {defend: yes, dice: [6, 5]}}"
    player = opened(context, "supersix", DUEL % moves)
    player.tap("seat-ana", "second-thoughts", "Flame")
    move = last_round(player)["ana"]
    assert (move["dice"], move["power"]["name"], len(move["power"]["die"])) == (["5", "4"], "Flame", 1)


@pytest.mark.parametrize(
    ("move", "where"),
    [
        ({"attack": "bo"}, "Round 1 › Bo › Attack"),
        ({"attack": "ana", "power": {"name": ""}}, "Round 1 › Bo › Power › Name"),
        ({"attack": "ana", "defend": "true"}, "Round 1 › Bo"),
    ],
)
def test_a_malformed_move_says_whose_it_is_and_is_never_played_later(context, move, where):
    player = opened(context, "supersix", DUEL % "")
    player.do(["put", ["next", "bo"], move], ["roll"], ["roll"])
    assert player.read("rp-faults").startswith(f"{where} —")
    assert player.read("rp-at-fault").startswith("Bo")
    player.do(["put", ["next", "bo"], {"defend": "true"}])
    assert player.state["scenes"][0]["rounds"] == []


def test_an_engine_that_does_not_say_whose_mistake_it_is_still_gets_a_name(starter):
    engine = starter / "rules/lantern/engine.py"
    edit(
        engine,
        "            if oil[who] == 0:",
        '            if who == "bo":\n                raise Mistake("no")\n            if oil[who] == 0:',
    )
    append(engine, "from rulepress.game import Mistake")
    player = Player(contexts(starter)("lantern"), table)
    player.do(["extra", "Al"], ["extra", "Bo"], ["begin"], ["roll"])
    assert player.read("rp-faults") == "Round 1 › Bo — No."


def test_the_cast_is_picked_from_portraits_in_groups(context):
    player = Player(context("supersix"), table, built=[builder.upgraded({"character": {"name": "Zed"}})])
    assert player.labels("Players’ characters") == ["Zed"]
    assert "Odile Kervella" in player.labels("The book’s heroes")
    assert {"Tiny", "Doctor Mildew"} <= set(player.labels("The book’s opponents"))
    assert len(list(player.within("Cast").all("img"))) == len(player.context.game.characters)


def test_a_removal_from_the_cast_is_undone(context):
    player = Player(context("supersix"), table)
    player.do(["extra", "Guard"])
    player.tap("Remove Guard")
    player.tap("Undo")
    assert list(player.state["scenes"][0]["cast"]) == ["guard"]


def test_someone_is_brought_in_and_arrives_with_the_next_round(context):
    pause = "{ana: {defend: yes, dice: [1, 1]}, bo: {defend: yes, dice: [1, 1]}}"
    player = opened(context, "supersix", DUEL % f"{pause}, {pause}")
    for control in ("Bring someone in", "Tiny", "Go on"):
        player.tap(control)
    player.do(["roll"])
    assert player.state["scenes"][0]["cast"]["tiny"]["joins"] == "3"
    assert last_round(player)["tiny"]["attack"] in ("ana", "bo")
    player.do(["next-scene"])
    assert "joins" not in player.state["scenes"][1]["cast"]["tiny"]


def test_goodness_is_given_between_scenes_and_spent_on_a_friend(context):
    scenario = (
        "play: action\ncast: {ana: {name: Ana}, bo: {name: Bo, relations: [{name: Mum, intensity: 2}]}}"
    )
    player = opened(context, "supersix", f"{scenario}\nrounds: []")
    player.do(["next-scene"])
    for control in ("Yes", "Goodness: one more", "Goodness: one more", "Mum: one less"):
        player.tap("Bo", control)
    player.do(["put", ["real"], True], ["begin"])
    player.tap("seat-ana", "Roll for Ana")
    player.tap("die showing 3")
    assert list(last_round(player)) == ["ana"]
    player.tap("seat-ana", "afterwards", "Bo: one more")
    assert "Yes!" in player.read("rp-tile", "seat-ana")
    player.do(["next-scene"], ["begin"])
    assert re.findall(r"(Mum|Goodness)\D+(\d)", player.read("rp-tile", "seat-bo")) == [
        ("Goodness", "1"),
        ("Mum", "1"),
    ]


def test_where_one_acts_at_a_time_nobody_acts_unless_picked(context):
    player = opened(
        context, "rescue", "play: search\ncast: {ada: {character: ada}, col: {character: col}}\nrounds: []"
    )
    player.do(["roll"], ["put", ["real"], True])
    assert player.state["scenes"][0]["rounds"] == [] and "Flood" not in player.read("rp-shared")
    player.tap("seat-col", "Digging")
    player.do(["roll"], ["face", "1"], ["roll"])
    assert player.state["scenes"][0]["rounds"] == [{"col": {"approach": "digging", "dice": ["1"]}}]
    assert "Flood" in player.read("rp-shared")


def test_the_odds_of_a_scene_say_how_sure_they_are_and_what_they_assume(context):
    # With 4 dice against 1, Ana always has a die left over, which fills Bo's only box.
    scenario = "play: conflict\nnature: physical\ncast: {Ana: {muscle: 4, gauge: 12}, Bo: {gauge: 1}}"
    player = opened(context, "supersix", f"{scenario}\nrounds: []")
    told = parse(odds.more(player.context, state=player.state)["html"]).text
    assert "Ana 100%" in told and "margin of error" in told and "This assumes" in told


@pytest.mark.parametrize(
    ("language", "scene", "section"),
    [
        ("en", "The big wheel", "/supersix/game-master/#scene-1-the-big-wheel"),
        ("fr", "Six heures", "/fr/supersix/game-master/#scene-3-six-heures"),
    ],
)
def test_one_of_the_books_scenes_leads_to_its_text(context, language, scene, section):
    def links():
        return [each.attributes["href"] for each in player.page.all("a")]

    player = Player(context("supersix", language), table)
    assert not [link for link in links() if "game-master" in link]
    player.tap(scene)
    assert section in links()
    player.do(["begin"])
    assert section in links()


def test_a_settings_choices_are_in_words(context):
    player = Player(context("superclique", "fr"), table)
    assert {"Tout le jet", "Le meilleur seulement"} <= set(player.labels("more"))


def test_a_row_holds_its_sheet_and_a_roll_says_what_can_be_added(context):
    player = opened(context, "superclique", WARP % "")
    assert "3 Warp control" in player.read("rp-profile", "seat-warp")
    assert "tap a row for more" not in player.read("rp-hint")
    player = opened(context, "superclique", WARP % "{warp: {ability: Flight, dice: [1]}}")
    assert "tap a row for more: Trick." in player.read("rp-hint")
    player.tap("seat-warp", "afterwards", "Five")
    assert "pulls it off" in player.reply["retold"]


def test_bystanders_leave_room_to_tell_the_round(context):
    cast = ", ".join(f"{name}: {{}}" for name in "abcdefghi")
    move = "{a: {domain: muscle, difficulty: 2, dice: [5]}}"
    player = opened(context, "supersix", f"play: action\ncast: {{{cast}}}\nrounds: [{move}]")
    assert "less difficulty 2, scores 3" in player.read("rp-recap-line")


def test_a_real_reroll_says_which_die_to_pick_up(context):
    scenario = "play: action\ncast: {o: {character: odile-kervella}}\nrounds: [{o: %s}]"
    player = opened(context, "supersix", scenario % "{domain: muscle, dice: [4, 2, 5]}")
    player.tap("Real dice")
    player.tap("seat-o", "afterwards", "Stubborn")
    assert re.findall(r"\d", player.read("rp-entered")) == ["2"]
    assert "told" in player.reply  # so that the page goes back up to the rows


@pytest.mark.parametrize(("ana", "bo", "verdict"), [(6, 1, "Victory!"), (1, 6, "Defeat!")])
def test_the_verdict_is_the_heroes(context, ana, bo, verdict):
    cast = "{ana: {gauge: 1}, bo: {role: major, gauge: 1}}"
    moves = f"{{ana: {{attack: bo, dice: [{ana}]}}, bo: {{attack: ana, dice: [{bo}]}}}}"
    player = opened(context, "supersix", f"play: conflict\nnature: social\ncast: {cast}\nrounds: [{moves}]")
    assert player.read("rp-ending").startswith(verdict)


def test_undo_takes_back_one_thing_at_a_time_and_redo_brings_it_back(context):
    pause = "{ana: {defend: yes, dice: [1, 1]}, bo: {defend: yes, dice: [1, 1]}}"
    player = opened(context, "supersix", DUEL % pause)
    for control in ("Bring someone in", "Tiny", "Doctor Mildew", "Go on", "Undo", "Undo"):
        player.tap(control)
    [scene] = player.state["scenes"]
    assert (list(scene["cast"]), len(scene["rounds"])) == (["ana", "bo", "tiny"], 1)
    player.tap("Redo")
    assert "doctor-mildew" in player.state["scenes"][0]["cast"]


def test_real_dice_stay_real_through_undo_and_their_round_goes_in_one_tap(context):
    player = opened(context, "supersix", DUEL % "")
    player.do(
        ["put", ["real"], True], ["roll"], *(["face", face] for face in "1212"), ["put", ["real"], False]
    )
    player.do(["undo"], ["undo"])
    assert not player.read("rp-news") and last_round(player)["bo"]["dice"] == ["1"]
    player.tap("Take back round 1")
    assert player.state["scenes"][0]["rounds"] == []
    player.do(["undo"], ["face", "2"])
    assert [move["dice"] for move in last_round(player).values()] == [["1", "2"], ["1", "2"]]


def test_a_goal_belongs_to_its_scene(context):
    player = opened(context, "supersix", DUEL.replace("name: Bo,", "name: Bo, goal: Escape,") % "")
    player.do(["next-scene"])
    assert "goal" not in player.state["scenes"][1]["cast"]["bo"]


def test_the_fallen_are_not_attacked_again(context):
    hit, miss = "dice: [20], damage: [6]", "dice: [1]"
    moves = f"{{al: {{target: bo, {hit}}}, bo: {{target: al, {miss}}}, cy: {{target: bo, {miss}}}}}"
    player = opened(
        context, "skirmish", f"play: fight\ncast: {{al: , bo: {{health: 1}}, cy: }}\nrounds: [{moves}]"
    )
    player.do(["roll"])
    assert {who: move["target"] for who, move in last_round(player).items()} == {"al": "cy", "cy": "al"}


def test_a_villain_who_is_added_by_name_takes_the_villains_side(context):
    player = Player(context("superclique"), table)
    player.tap("The nest")
    player.do(["extra", "Moth"])
    player.tap("Moth", "Villain")
    player.do(["put", ["scenes", 0, "cast", "moth", "abilities"], [{"name": "Dust", "dice": "2"}]])
    cast = player.state["scenes"][0]["cast"]
    assert cast["moth"]["side"] == cast["pigeon"]["side"]


@pytest.mark.parametrize(
    ("game", "scene", "foes"),
    [("superclique", "The launderette", [3, 4, 5]), ("supersix", "Six o’clock", [1, 2, 4])],
)
def test_a_books_scene_fits_a_team_of_three_four_or_five(context, game, scene, foes):
    player = Player(context(game), table)
    player.tap(scene)
    first, second, *_ = player.state["scenes"][0]["cast"]
    sizes = []
    for actions in ([["leave", first]], [["copy", second]], [["copy", second]]):
        player.do(*actions)
        sizes.append(len(player.state["scenes"][0]["cast"]))
    assert sizes == [heroes + count for heroes, count in zip((3, 4, 5), foes, strict=True)]
    player.do(["begin"], ["roll"])
    assert not player.read("rp-faults") and player.state["scenes"][0]["rounds"]


def test_a_rows_sheet_shows_what_has_been_spent_and_earned(context):
    player = opened(context, "superclique", WARP % "{warp: {ability: Flight, dice: [1], trick: five}}")
    player.do(["next-scene"], ["begin"])
    sheet = player.read("rp-profile", "seat-warp")
    assert re.findall(r"(\d) of 1\D+?(Reroll|Five)", sheet) == [("0", "Reroll"), ("1", "Five")]
    assert re.search(r"Hero points\D+1 of 4", sheet)


def test_a_badge_of_nobodys_goes_to_the_character_that_its_step_names(starter):
    engine = starter / "rules/lantern/engine.py"
    edit(engine, 'Shout("onward")', 'Badge(None, "star", Text("Lucky"))')
    append(engine, "from rulepress.game import Badge")
    scenario = "play: delve\ncast: {al: {}}\nrounds: [{al: {dice: [6, 6]}}]"
    assert "Lucky" in opened(contexts(starter), "lantern", scenario).read("rp-tile")
