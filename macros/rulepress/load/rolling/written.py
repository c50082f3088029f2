"""A rule that rolls, as plain data. The book's pages give it, and a browser is sent it as JSON."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from rulepress.problems import Place

# Words that may show settings: texts, with a formula between each and the next.
Wording: TypeAlias = Sequence[str]


class WrittenOutcome(NamedTuple):
    """An outcome or a flag. Its results are in its `own` words; what is `told` of it may go on past them."""

    line: int
    name: str  # none, if it goes by its results
    condition: str
    is_flag: bool
    own: Wording
    told: Mapping[str, Wording]  # by language


class WrittenRoll(NamedTuple):
    """One reading of a rule that rolls."""

    place: Place
    rule: str
    when: tuple[str, int | str] | None
    formula: str
    names: Mapping[str, str]  # its inputs and its named dice
    outcomes: Sequence[WrittenOutcome]
    title: Mapping[str, str]  # by language


def roll_from_json(data: Any) -> WrittenRoll:
    """The roll that JSON has made into plain lists."""
    roll = WrittenRoll(*data)
    outcomes = [WrittenOutcome(*outcome) for outcome in roll.outcomes]
    return roll._replace(
        place=Place(*roll.place), when=roll.when and (roll.when[0], roll.when[1]), outcomes=outcomes
    )
