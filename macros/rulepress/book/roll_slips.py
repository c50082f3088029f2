"""What a rule that rolls says to its readers, and its roll would pass over in silence."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from rulepress.load.rolling.results import ends_with_results
from rulepress.problems import Problem, quoted

from .outcomes import Item
from .rule import Rule
from .wording import passages

_BRACES = re.compile(r"\{ ?(\w+)[^{}]*\}")
_DIE = r"(?P<count>\d{0,9})[dD](?P<sides>\d+)"
_TO_ROLL = re.compile(rf"\b(?:roll|throw|lance[rz]?|jette|jete[rz]) (?:an? |un )?{_DIE}", re.IGNORECASE)
_DICE = re.compile(rf"(?:(?P<worked_out>\))|(?<!\w)){_DIE}")
_OF_A_FACE = re.compile(
    r"\D*?\b(?:(?P<alike>doubles?|pair of|paire de)|nat|natural|unmodified|(?=\d+ naturel)) ?(?P<face>\d+)",
    re.IGNORECASE,
)
# These are rolled with other dice: a d100 with two d10, a d3 with a d6.
_BY_OTHER_DICE = re.compile(r"d(?:[(%f]|(?:2|3|66+|100)(?!\d))", re.IGNORECASE)


def unread_outcomes(items: Sequence[Item], outcomes: Sequence[Item]) -> Iterator[Problem]:
    """The items with a misspelt mark, and those that a reader would take for outcomes."""
    headed = [item for item in items if item.position and item not in outcomes and _head(item)]
    lists = {item.position[0] for item in outcomes if item.position}
    for item in items:
        is_among_them = (item.position and item.position[0] in lists) or (not outcomes and headed[1:])
        braces = _BRACES.search(item.words)
        if braces and (meant := get_close_matches(braces[1].lower(), ("outcome", "flag"), 1, 0.8)):
            remedy = f"write it like `{{{meant[0]}=NAME}}`"
            yield Problem(item.place, "attribute", f"cannot read {quoted(braces[0])}; {remedy}")
        elif item in headed and is_among_them:
            cause = f"{quoted(_head(item))} is not read as an outcome, so the roll never gives it"
            remedy = "start it with its results, or end it with a mark such as `{outcome=hit}`"
            yield Problem(item.place, "table", f"{cause}; {remedy}", "warning")


def _head(item: Item) -> str:
    """Its opening words, if they end with results, as "On a 10+" and "Natural 20" do."""
    head, *rest = re.split(r"[:,]", item.words)
    return head.strip() if rest and ends_with_results(head) else ""


def faces_as_results(rule: Rule, outcomes: Sequence[Item]) -> Iterator[Problem]:
    """An error for an outcome whose number is that of a die, and would be read as the roll's result."""
    has_modifier = re.search(r"[-+−]", rule.formula or "")
    for item in (item for item in outcomes if item.has_results):
        found = _OF_A_FACE.match(item.words)
        if found and (found["alike"] or has_modifier):
            cause = f"{quoted(found[0].strip())} speaks of the dice, and would be read as the result"
            remedy = f'add `if="count(dice = {found["face"]}) >= {2 if found["alike"] else 1}"` to its mark'
            yield Problem(item.place, "table", f"{cause}; {remedy}")


def other_dice(rule: Rule) -> Iterator[Problem]:
    """A warning if a rule opens by telling its reader to roll dice that its formula does not."""
    formulas = " ".join([rule.formula or "", *rule.names.values()])
    opening = "".join(passages(rule.tokens[:3], lambda macro: ""))  # if it is a paragraph
    rolled, asked = list(_DICE.finditer(formulas)), _TO_ROLL.search(opening)
    if not (asked and rolled) or _BY_OTHER_DICE.search(formulas):
        return
    if not any(_are_alike(said, rolled) for said in _DICE.finditer(opening)):
        cause = f"this rule says {quoted(asked[0])}, and rolls `{rule.formula}`"
        yield Problem(rule.place, "disagreement", f"{cause}; mend its words or its `roll`", "warning")


def _are_alike(said: re.Match[str], rolled: Sequence[re.Match[str]]) -> bool:
    """How many dice is only compared where both give one number for it."""
    if said["count"] and len(rolled) == 1 and not rolled[0]["worked_out"]:
        return (int(said["count"]), said["sides"]) == (int(rolled[0]["count"] or 1), rolled[0]["sides"])
    return any(said["sides"] == dice["sides"] for dice in rolled)
