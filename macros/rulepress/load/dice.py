"""A game's kinds of dice, and the rolls that its tables are made for."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from rulepress.game import Range
from rulepress.game.fields import BY_DIGITS, STANDARD_DIE, Face, plain_faces
from rulepress.game.text import find
from rulepress.problems import error

from .nodes import Items, Node, Scalar, as_text
from .shapes import ShapeContext
from .shapes.scalars import Number, whole_number

_OTHER_SIDES = (4, 8, 10, 12, 20, 100)
_SUM = re.compile(r"([1-9]|1[0-2])?\s*d([1-9][0-9]{0,3}|%)", re.IGNORECASE)
_HIGHEST_SUM = 1200


def read_dice(kinds: Mapping[str, Node]) -> dict[str, Sequence[Face]]:
    """The faces of each kind of dice: the usual ones, and those declared by their sides or their faces."""
    dice: dict[str, Sequence[Face]] = {STANDARD_DIE: range(1, 7)}
    for written, node in kinds.items():
        kind = find(written, dice) or str(written)
        dice[kind] = _listed_faces(kind, node) if isinstance(node, Items) else _sides(kind, node)
    return dice | {f"d{sides}": range(1, sides + 1) for sides in _OTHER_SIDES if not find(f"d{sides}", dice)}


def _sides(kind: str, node: Node) -> range:
    sides = Scalar(node.place, re.sub(r"^[dD](?=\d)", "", as_text(node)))
    return range(1, Number(Range(2, 1000)).read(sides, kind, ShapeContext()) + 1)


def _listed_faces(kind: str, node: Items) -> Sequence[Face]:
    labels = [as_text(item) for item in node.items]
    if len(labels) < 2 or not all(labels):
        raise error(
            node.place, "bad-value", f"the die `{kind}` needs faces; list at least two, each with a label"
        )
    numbers = [number for number in map(whole_number, labels) if number is not None]
    return numbers if len(numbers) == len(labels) else labels


def ways_to_roll(roll: str, dice: Mapping[str, Sequence[Face]]) -> Counter[Face]:
    """In how many ways each result comes up on a die, a sum such as `2d6`, or a `d66`. Else empty."""
    if kind := find(roll, dice):
        return Counter(dice[kind])
    if (kind := roll.lower().removeprefix("1")) in BY_DIGITS:
        return Counter(plain_faces(kind))
    if not (found := _SUM.fullmatch(roll)):
        return Counter()
    count, sides = int(found[1] or 1), int(found[2].replace("%", "100"))
    if sides < 2 or count * sides > _HIGHEST_SUM:
        return Counter()
    faces = Counter(dice.get(find(f"d{sides}", dice) or "", range(1, sides + 1)))
    totals = Counter([0])
    for _ in range(count):
        before, totals = totals, Counter()
        for total, ways in before.items():
            totals.update({total + f: ways * n for f, n in faces.items() if isinstance(f, int)})
    return Counter(dict(sorted(totals.items())))
