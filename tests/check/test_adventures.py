"""`after:` in a lone page, such as a play report."""

from regression import assert_says, said, write
from support import check

SCENE = """```example
id: {name}
{after}
play: action
cast: {{warp: {{character: dark-warp}}}}
rounds: [{{warp: {{ability: Flight, dice: [1], trick: five}}}}]
expect: {{rounds.1.warp.effect: 1}}
```
"""


def said_of(folder, *scenes):
    page = "".join(SCENE.format(name=name, after=f"after: {after}" * bool(after)) for name, after in scenes)
    return said(check(folder, write(folder / "report.md", page), "--game", "superclique"))


def test_a_trick_is_spent_once_in_an_adventure(tmp_path):
    assert said_of(tmp_path, ("one", ""), ("two", "")) == []
    assert_says(said_of(tmp_path, ("one", ""), ("two", "one")), ["14:  … tricks"])


def test_an_adventure_does_not_go_round_in_a_circle(tmp_path):
    assert_says(said_of(tmp_path, ("one", "two"), ("two", "one")), ["11:  … leads round in a circle"])
