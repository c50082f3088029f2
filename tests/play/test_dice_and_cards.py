"""Dice of any size, signs, and decks."""

import pytest

from regression import assert_says

DICE = """
@record
class Roll:
    size: str = "d6"
    count: int = 0
    dice: AnyDice
    percent: Annotated[Dice, Kind("d100")]
    fate: Annotated[LabelledDice, Kind("fate")]

def roll(scenario: Roll, play: Play):
    return {
        "faces": play.roll(scenario.dice, scenario.count, kind=scenario.size),
        "percent": play.roll(scenario.percent, len(scenario.percent.faces)),
        "fate": sum("-0+".index(sign) - 1 for sign in play.roll(scenario.fate, len(scenario.fate.faces))),
    }

ENGINE = Engine(plays={"roll": roll})
"""
CARDS = """
@record
class Deal:
    count: int = 1
    shuffle: bool = False
    first: Annotated[Cards, Deck("action")]
    second: Annotated[Cards, Deck("action")]
    omens: Annotated[Cards, Deck("omens")]

def deal(scenario: Deal, play: Play):
    first = play.deal(scenario.first, scenario.count)
    if scenario.shuffle:
        play.shuffle("action")
    second = play.deal(scenario.second, len(scenario.second.faces))
    omens = play.deal(scenario.omens, len(scenario.omens.faces))
    return {"first": first, "second": second, "omens": omens, "is": [[c.rank, c.suit] for c in first + omens]}

ENGINE = Engine(plays={"deal": deal})
"""


@pytest.fixture
def dice(bench):
    bench.game(DICE, 'dice: {fate: ["-", "0", "+"]}')
    return bench


@pytest.fixture
def cards(bench):
    bench.game(
        CARDS, "decks:\n  action: {standard: true, jokers: 2}\n  omens: [The Tower, The Well, The Well]"
    )
    return bench


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_a_die_rolls_the_faces_of_the_kind_that_the_engine_gives(dice, sides):
    faces = dice.outcome(f"{{play: roll, size: d{sides}, count: 300}}", "--seed", 1)["faces"]
    assert set(faces) == set(range(1, sides + 1))


@pytest.mark.parametrize(
    ("face", "expected"), [("10", "5: `10` is not a face of a d6"), ("0x", "5: not a face")]
)
def test_a_wrong_face_is_an_error_at_its_line(dice, face, expected):
    assert_says(dice.says(f"play: roll\ncount: 1\nexpect: {{fate: 0}}\ndice: {face}"), [expected])


def test_double_zero_is_a_hundred(dice):
    assert dice.outcome("{play: roll, percent: [00, 07, 100]}")["percent"] == [100, 7, 100]


@pytest.mark.parametrize(
    ("typed", "total"), [("00++", 2), ("--", -2), ("--+0", -1), ('"- - -"', -3), ("[++, −]", 1), ("0000", 0)]
)
def test_signs_typed_together_are_faces(dice, typed, total):
    assert dice.outcome(f"play: roll\nfate: {typed}")["fate"] == total


@pytest.mark.parametrize(
    ("typed", "name", "rank", "suit"),
    [
        ("10♥", "10♥", 10, "hearts"),
        ("10h", "10♥", 10, "hearts"),
        ("QS", "Q♠", 12, "spades"),
        ("D♠\ufe0f", "Q♠", 12, "spades"),
        ("Ace of Clubs", "A♣", 14, "clubs"),
        ("2 ♢", "2♦", 2, "diamonds"),
        ("Joker", "joker", None, None),
    ],
)
def test_a_card_as_people_write_it(cards, typed, name, rank, suit):
    outcome = cards.outcome(f"play: deal\nfirst: {typed}")
    assert (outcome["first"], outcome["is"]) == ([name], [[rank, suit]])


@pytest.mark.parametrize(
    ("scenario", "expected"),
    [
        ("first: QS\nsecond:\n  - 2H\n  - Q♠", ["7: `Q♠` is already out"]),
        ("first: QS\nsecond: QS\nshuffle: yes", []),
        ("first: QS\nsecond: joker, joker", []),
        ("first: QS\nsecond: joker joker joker", ["5: `joker` is already out"]),
        ("first: QS\nomens: the well, The Well, the tower", []),
        ("first: QS\nomens: [The Well, The Well, The Tower, The Tower]", ["5: `omens` is empty"]),
        ("first: QS\nomens: The Towr", ["5: not a card … did you mean `The Tower`?"]),
        ("first: 11H", ["4: `11H` is not a card … 10H"]),
        ("first: QS KS", ["4: needs 1 card here, and has 2"]),
    ],
)
def test_a_deck_holds_each_card_once(cards, scenario, expected):
    assert_says(cards.says(f"play: deal\nexpect: {{first.1: queen of spades}}\n{scenario}"), expected)


def test_chance_deals_no_card_twice_nor_one_that_is_written_later(cards):
    outcome = cards.outcome("{play: deal, count: 52, second: [AS, 2H]}")
    assert len(set(outcome["first"] + outcome["second"])) == 53  # the two jokers share a name
    assert "the deck `action` is empty" in cards.run("{play: deal, count: 55}").stderr


def test_dealt_cards_are_written_back_as_an_example_that_passes(cards):
    block = cards.run("{play: deal, count: 5}", "--format", "example").stdout
    assert cards.says(block.removeprefix("```example\n").removesuffix("\n```\n")) == []


@pytest.mark.parametrize(
    ("picture", "fault"),
    [
        ("Track(None, -6, 10, 2, -4)", None),
        ("Gauge(None, 40, 24, 26, per_box=4)", None),
        ("Badge(None, 'skull', 'x')", None),
        ("Track(None, -6, 10, 2, -7)", "from its low end"),
        ("Tokens(None, 2, -4)", "use a Track"),
        ("Clock(None, 4, 3, 5)", "up to its size"),
        ("Clock(None, 0, 0, 0)", "at least one"),
        ("Sum(None, [Die(3), '2'])", "Die and whole numbers"),
        ("Spread(None, ['QS'])", "a list of cards"),
        ("Badge(None, 'skul', 'x')", "did you mean `skull`?"),
    ],
)
def test_a_picture_that_cannot_be_drawn_names_the_engines_line(bench, picture, fault):
    engine = "@record\nclass S: pass\ndef p(s: S, play: Play):\n"
    engine += f"    play.step('r', 's', {picture})\n    return 1\n"
    icon = {"icons/skull.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>'}
    bench.game(engine + "ENGINE = Engine(plays={'p': p})", words="steps: {s: Said.}", **icon)
    result = bench.run("play: p")
    assert result.exit_code == bool(fault)
    assert not fault or (fault in result.stderr and "__init__.py:8" in result.stderr)
