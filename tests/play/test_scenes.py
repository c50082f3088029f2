"""Labels for keys, players' own files, adventures, and playing to the end."""

import pytest

from regression import assert_says, write

ENGINE = """
@record
class Hero(Character):
    might: int = 1
    wits: int = 1
    role: Literal["hero", "villain"] = "hero"
    pack: tuple[Text, ...] = ()

@record
class Move:
    dice: Dice
    wish: bool = False

@record
class Trek:
    cast: Cast[Hero]
    rounds: Rounds[Move] = ()
    goal: int = 0

def trek(scenario: Trek, play: Play):
    wished = {who: bool(play.carried(who)) for who in scenario.cast}
    days = 0
    for moves in play.rounds(scenario.rounds):
        days += 1
        for who, move in moves.items():
            if move.wish and wished[who]:
                raise Refusal("wish", "twice", move)
            wished[who] |= move.wish
            play.roll(move.dice, 1)
    for who in wished:
        play.keep(who, wished[who])
    if scenario.goal:
        walking = [who for who, hero in scenario.cast.items() if days < min(scenario.goal, hero.might)]
        play.offer({who: Turn(again={"wish": None}) for who in walking})
    return {"cast": scenario.cast, "days": days, "last": [*scenario.rounds[-1]] if days else []}

ENGINE = Engine(character=Hero, plays={"trek": trek})
"""
WORDS = """
steps: {twice: No second wish.}
labels: {might: Force, wits: Esprit, role: Rôle, villain: Vilain, dice: Dés, pack: Sac}
aliases: {wits: [Ruse, Talent], might: [Talent, wits]}
"""
RULE = {"en/index.md": "::: rule wish\nOnce.\n:::\n"}


@pytest.fixture
def trek(bench):
    bench.game(ENGINE, words=WORDS, **RULE, **{"characters/bo.yml": "Name: Bo Peep\nForce: 3"})
    return bench


def scene(name, after=None, who="ana", wish="no", verdict="expect: {days: 1}"):
    head = f"id: {name}\n" + (f"after: {after}\n" if after else "")
    return (
        f"{head}play: trek\ncast: {{{who}: {{}}}}\nrounds: [{{{who}: {{dice: 1, wish: {wish}}}}}]\n{verdict}"
    )


def test_fields_and_choices_are_read_by_their_labels(trek):
    cast = trek.outcome(
        "play: trek\ncast: {a: {FORCE: 2, ruse: 4, role: vilain}, b: {character: bo, might: 5}}"
    )["cast"]
    assert [(one["name"], one["might"], one["wits"], one["role"]) for one in cast.values()] == [
        ("a", 2, 4, "villain"),
        ("Bo Peep", 5, 1, "hero"),
    ]


def test_a_key_wins_over_a_label(trek):
    hero = trek.outcome("play: trek\ncast: {a: {wits: 4}}")["cast"]["a"]
    assert (hero["might"], hero["wits"]) == (1, 4)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("Talent: 2", "4: `Talent` is the label of both `might` and `wits`"),
        ("might: 2, Force: 3", "4: `Force` means `might`, which is given already"),
        ("Forse: 2", "4: unknown key `Forse`; did you mean `force`?"),
    ],
)
def test_a_label_that_does_not_name_one_field_is_an_error(trek, fields, expected):
    assert_says(trek.says(f"play: trek\nexpect: {{days: 0}}\ncast: {{a: {{{fields}}}}}"), [expected])


@pytest.mark.parametrize(
    ("typed", "items"),
    [
        ("[1,000 coins, rope]", ["1,000 coins", "rope"]),
        ("[corde de 1,5 m]", ["corde de 1,5 m"]),
        ("[$1,250,000]", ["$1,250,000"]),
        ("[1,000]", ["1,000"]),
        ("[1, 000 coins]", ["1", "000 coins"]),
        ("[1,2,3]", ["1", "2", "3"]),
        ("[2d6,1d8]", ["2d6", "1d8"]),
    ],
)
def test_a_comma_inside_a_number_splits_no_text(trek, typed, items):
    assert trek.outcome(f"play: trek\ncast:\n  a:\n    pack: {typed}")["cast"]["a"]["pack"] == items


def test_a_scenario_names_a_players_file(trek):
    write(trek.root / "team/ana.yml", "game: g\nName: Ana\nForce: 4\n")
    hero = trek.outcome("play: trek\ncast: {a: {character: team/ana.yml, Esprit: 2}}")["cast"]["a"]
    assert (hero["name"], hero["might"], hero["wits"]) == ("Ana", 4, 2)


@pytest.mark.parametrize(
    ("name", "said"),
    [("../ana.yml", "outside"), ("link.yml", "outside"), ("anna.yml", "did you mean `ana.yml`?")],
)
def test_a_players_file_is_under_the_scenarios_folder(trek, tmp_path_factory, name, said):
    write(trek.root / "ana.yml", "might: 2")
    (trek.root / "link.yml").symlink_to(
        write(tmp_path_factory.mktemp("elsewhere") / "secret.yml", "might: 2")
    )
    result = trek.run(f"play: trek\ncast:\n  a: {{character: {name}}}")
    assert result.exit_code == 1
    assert result.stderr.startswith("scene.yml:3: ") and said in result.stderr


def test_what_is_spent_stays_spent_through_a_scene_that_one_sits_out(trek):
    scenes = scene("one", wish="yes"), scene("two", "one", who="bo")
    assert trek.says(*scenes, scene("three", "two", wish="yes", verdict="refused: wish")) == []
    assert trek.says(*scenes, scene("three", "two", who="bo", wish="yes"), scene("new", wish="yes")) == []
    assert_says(trek.says(*scenes, scene("three", "two", wish="yes")), ["21: `wish` refuses this move"])


def test_run_goes_on_from_an_example_of_the_book(trek):
    write(trek.root / "rules/g/en/more.md", f"```example\n{scene('one', wish='yes')}\n```\n")
    assert trek.outcome(scene("two", "one", wish="yes", verdict="refused: wish")) == {"refused": "wish"}
    assert "no example has the id `on`" in trek.run(scene("two", "on")).stderr


def test_to_the_end_repeats_what_the_engine_offers(trek):
    scenario = (
        "play: trek\ngoal: 4\ncast: {a: {might: 9}, b: {might: 2}}\nrounds:\n- {a: {Dés: 6, wish: yes}, b: }"
    )
    outcome = trek.outcome(scenario, "--to-the-end")
    assert (outcome["days"], outcome["last"]) == (4, ["a"])
    block = trek.run(scenario, "--to-the-end", "--format", "example").stdout
    assert block.count("wish") == 1
    assert trek.says(block.removeprefix("```example\n").removesuffix("\n```\n")) == []


def test_to_the_end_with_no_offer_stops_at_a_refusal_or_a_hundred_rounds(trek):
    endless = trek.run("play: trek\ncast: {a: }\nrounds: [{a: }]", "--to-the-end", "--format", "json")
    assert '"days": 100' in endless.stdout and "not over after 100 rounds" in endless.stderr
    refused = trek.run("play: trek\ncast: {a: }\nrounds: [{a: {wish: yes}}]", "--to-the-end")
    assert refused.exit_code == 1 and "No second wish." in refused.stdout
    assert "when it is repeated in round 2" in refused.stderr and "`expect`" not in refused.stderr


def test_to_the_end_gives_a_move_to_whoever_has_a_turn_and_made_none(trek):
    cast = "play: trek\ngoal: 3\ncast: {a: {might: 2}, b: {might: 9}}\n"
    for rounds in ("[{a: }]", "[]"):
        outcome = trek.outcome(f"{cast}rounds: {rounds}", "--to-the-end")
        assert (outcome["days"], outcome["last"]) == (3, ["b"])
