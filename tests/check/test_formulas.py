"""A formula that is played and a formula that is counted never disagree, and no slip gets a traceback."""

import json
from collections import Counter
from fractions import Fraction
from math import prod
from random import Random

import pytest

from rulepress.book_html.charts import spell
from rulepress.formulas.parser import Holds, parse
from rulepress.formulas.syntax import FormulaError
from rulepress.load.example import example_from
from rulepress.load.nodes import as_node
from rulepress.play.replay import replay
from rulepress.problems import Place
from rulepress.publish import publish
from support import check, run, write_game

RULES = 8  # in each game
MOST_WAYS = 400
MOST_DICE = 9


class Inventor:
    """Makes up formulas with few enough dice to try every way in which they can fall."""

    def __init__(self, random, groups=(), may_roll=True):
        self.pick, self.groups, self.may_roll = random.choice, groups, may_roll

    def group(self):
        pick = self.pick
        if self.groups and (not self.may_roll or pick([True, False])):
            return pick(self.groups)
        dice = pick(["", "2", "2", "3", "(n)", "(d2)"]) + pick(["d2", "d3", "d4", "dF", "d(n + 2)"])
        return dice + pick(["", "", "", "kh1", "kl2", "kh(n)", "kh2kl1", "!", "!kh1", "!kh2", "kl1!"])

    def test(self, depth=1):
        plain = f"{self.number(depth)} {self.pick(['=', '<', '<=', '>', '>='])} {self.number(0)}"
        return self.pick([plain, plain, f"not {plain}", f"{plain} or n = 1", f"n > 0 and {plain}"])

    def number(self, depth):
        pick = self.pick
        if not depth:
            return pick(["n", "1", "2", "3", "settings.luck", self.group()])
        one, other = self.number(depth - 1), self.number(depth - 1)
        return pick(
            [
                self.group(),
                f"({one} {pick('+-*')} {other})",
                f"{pick(['floor', 'ceil'])}({one} / 2)",
                f"{pick(['min', 'max'])}({one}, {other})",
                f"{pick(['min', 'max'])}({self.group()})",
                f"count({self.group()} {pick(['=', '<', '>='])} {one})",
                f"if({self.test(0)}, {one}, {other})",
                f"({self.test(0)})",
            ]
        )


def made_up_rule(random, name):
    named = {"hope": Inventor(random).group()} if random.random() < 0.4 else {}
    formula = Inventor(random, list(named)).number(random.choice([1, 1, 2]))
    conditions = Inventor(random, ["dice", *named], may_roll=False)
    outcomes = f"""- Odd luck. {{outcome=odd if="{conditions.test()} and result < 3"}}
- 1 or less: low.
- 2–3: middling.
- 4+: high.
- 6+: higher.

[A twist]{{flag=twist if="{conditions.test()}"}}"""
    attributes = "".join(f' {key}="{dice}"' for key, dice in named.items())
    text = random.choice([outcomes, outcomes, "Roll."])
    return f'::: rule {name} "A roll" roll="{formula}" n=0..2{attributes}\n{text}\n:::\n'


class Scripted(Random):
    """Gives the faces at these places, then the first of each die, and notes how many each had."""

    def __init__(self, places):
        super().__init__()
        self.places, self.sizes = places, []

    def choice(self, faces):
        self.sizes.append(len(faces))
        return faces[(self.places[len(self.sizes) - 1 :] or [0])[0]]


def played_chances(game, name, n):
    """The chance of each outcome or result, and of the flag, then that of the falls that were not tried."""
    example = example_from(as_node({"play": name, "n": str(n)}, Place("")))
    chances, left, waiting = Counter(), Fraction(1), [[]]
    for places in waiting:
        dice = Scripted(places)
        outcome = replay(game, example, dice).outcome
        chance = Fraction(1, prod(dice.sizes))
        left -= chance
        chances[outcome.get("outcome") or str(outcome["result"])] += chance
        chances["twist"] += chance if outcome.get("twist") else 0
        for at in range(len(places), min(len(dice.sizes), MOST_DICE)):
            before = places + [0] * (at - len(places))
            waiting += [[*before, face] for face in range(1, dice.sizes[at])][: MOST_WAYS - len(waiting)]
    return chances, left


@pytest.mark.parametrize("seed", range(6))
def test_what_is_played_is_what_is_counted(tmp_path, seed):
    random = Random(seed)
    rules = {f"roll-{letter}": made_up_rule(random, f"roll-{letter}") for letter in "abcdefgh"[:RULES]}
    write_game(tmp_path, "\n".join(rules.values()), "settings: {luck: 2}")
    [game] = publish(tmp_path, "en", pdf=False, directory_urls=True).checked.games
    whole = 0
    for name, text in rules.items():
        rows = json.loads(run(tmp_path, "odds", "tiny", name, "--format", "json").stdout)
        for n in range(3):
            played, left = played_chances(game, name, n)
            counted = {
                str(key): chance
                for row in rows
                if row["n"] == n
                for key, chance in ([(row["result"], row["chance"])] if "chance" in row else row.items())
                if key != "n"
            }
            assert sum(chance for key, chance in counted.items() if key != "twist") == pytest.approx(1)
            for key, chance in counted.items():
                assert played[key] - 1e-6 <= chance <= played[key] + left + 1e-6, (text, n, key)
            whole += not left
    assert whole >= RULES  # so that many are compared exactly


PIECES = "2 d 6 0 % F ! k h l ( ) , + - * / × − = < >= . ' é cool hope max count if not or chance 1e9 ٣ ²"


def slipped(random, formula):
    at, pieces = random.randrange(len(formula) + 1), [*PIECES.split(), " ", "", "9" * 30, "(" * 60]
    return (
        formula[:at]
        + "".join(random.choices(pieces, k=random.randint(1, 3)))
        + formula[at + random.randint(0, 2) :]
    )


def test_any_text_is_a_formula_or_gets_a_remedy():
    random, refused = Random(0), 0
    names = {"n": Holds.NUMBER, "settings.luck": Holds.NUMBER, "hope": Holds.DICE, "cool": ("hot", "cold")}
    for _ in range(4000):
        try:
            parse(slipped(random, Inventor(random).number(random.randint(0, 2))), names)
        except FormulaError as fault:
            refused += 1
            assert "; " in str(fault)
    assert 2000 < refused < 4000


@pytest.mark.parametrize("seed", range(3))
def test_a_slip_in_a_book_gets_its_line(tmp_path, seed):
    random = Random(seed)
    formulas = [slipped(random, Inventor(random).number(1)) for _ in range(90)]
    places = ['::: rule r{0} "R" roll="{1}" n=0..2\nRoll.\n:::\n', '[3]{{is="average({1})" n=1}}\n\n\n']
    page = "\n".join(places[at % 2].format(at, formula) for at, formula in enumerate(formulas))
    write_game(tmp_path, page, "settings: {luck: 2}\ntime_limit: {odds: 1}")
    problems = check(tmp_path)["problems"]
    assert len(problems) > 45
    assert {(problem["file"], problem["line"] % 4) for problem in problems} == {("rules/tiny/en/index.md", 3)}


def test_a_figure_of_the_odds_command_can_be_copied_into_a_claim(tmp_path):
    rule = "::: rule t roll=2d20kh1 played=no\n- **1-3:** yes.\n- **4+:** no.\n:::"
    write_game(tmp_path, f'{rule}\n\n[2.3%]{{is="chance(t.result <= 3)"}}')  # 9 in 400
    assert "2.3%" in run(tmp_path, "odds", "tiny", "t").stdout and check(tmp_path)["problems"] == []


def test_each_half_that_is_shown_can_be_copied_into_a_claim(tmp_path):
    manifest = "odds: {loot: {title: Loot, by: {n: N}, chances: {won: Won}, averages: {gold: Gold}}}"
    rows = "[{'n': n, 'won': n / 400, 'gold': (n - 200) / 200} for n in range(3, 398)]"
    files = {"odds.py": f"def loot(settings):\n    return {rows}"}
    write_game(tmp_path, "", manifest, files)
    [game] = publish(tmp_path, "en", pdf=False, directory_urls=True).checked.games
    table = game.manifest.odds["loot"]
    printed = [line.split() for line in run(tmp_path, "odds", "tiny", "loot").stdout.splitlines()[3:]]
    charted = [
        (row["n"], *(spell(row, column, table, "en") for column in ("won", "gold")))
        for row in json.loads(run(tmp_path, "odds", "tiny", "loot", "--format", "json").stdout)
    ]
    claim = '[{1}]{{is="odds.loot.won" n={0}}} [{2}]{{is="odds.loot.gold" n={0}}}'
    write_game(tmp_path, "\n\n".join(claim.format(*row) for row in (*printed, *charted)), manifest, files)
    assert len(printed) == 395 and check(tmp_path)["problems"] == []
