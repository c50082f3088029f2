"""Tables on one die, on a sum, on a d66 and on a d100."""

import pytest

from regression import assert_says

ENGINE = """
@record
class Row:
    roll: range

@record
class Look:
    pass

def look(scenario: Look, play: Play):
    return {"rows": [[row.roll[0], row.roll[-1]] for row in play.table(Row)]}

ENGINE = Engine(plays={"look": look}, tables={"t": Row})
"""


def table(bench, die, rolls):
    rows = "".join(f"  - roll: {roll}\n" for roll in rolls.split())
    bench.game(ENGINE, **{"tables/t.yml": f"die: {die}\ncolumns: {{roll: Roll}}\nrows:\n{rows}"})


@pytest.mark.parametrize(
    ("die", "rolls", "spans"),
    [
        ("2d6", "6- 7-9 10+", [[2, 6], [7, 9], [10, 12]]),
        ("3D6", "3 4–17 18", [[3, 3], [4, 17], [18, 18]]),
        ("d6", "3- 4+", [[1, 3], [4, 6]]),
        ("d66", "11-36 41-65 66", [[11, 36], [41, 65], [66, 66]]),
        ("d100", "01-50 51-00", [[1, 50], [51, 100]]),
        ("d100", "01-99 00", [[1, 99], [100, 100]]),
        ("d10", "1-9 0", [[1, 9], [10, 10]]),
        ("d3", "1/2 3", [[1, 2], [3, 3]]),
        ("2d7", "2-13 14", [[2, 13], [14, 14]]),
        ("d%", "00-49 50-99", [[0, 49], [50, 99]]),
        ("1d20", "1-19 20", [[1, 19], [20, 20]]),
    ],
)
def test_rolls_as_books_write_them(bench, die, rolls, spans):
    table(bench, die, rolls)
    assert bench.outcome("play: look")["rows"] == spans


@pytest.mark.parametrize(
    ("die", "rolls", "expected"),
    [
        ("2d6", "1-6 7+", "4: 1 is not a face of a 2d6"),
        ("2d6", "7- 7+", "5: 7 is in an earlier row"),
        ("2d6", "6- 8+", "5: no row is for a roll of 7"),
        ("d66", "11-37 41+", "4: 37 is not a face of a d66"),
        ("d100", "01-99", "4: no row is for a roll of 100"),
        ("d6", "6-1", "4: cannot be `6-1`"),
        ("2dx", "2+", "1: unknown kind of dice `2dx`"),
        ("d100", "00-50 52-99", "5: no row is for a roll of 51"),
    ],
)
def test_every_roll_has_exactly_one_row(bench, die, rolls, expected):
    table(bench, die, rolls)
    assert_says(bench.says("{play: look, expect: {rows.1.1: 2}}"), [expected])
