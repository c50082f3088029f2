"""`play: create`: three dice give the kinds of a new hero's abilities."""

from dataclasses import dataclass

from rulepress.game import Dice, Hand, Play, Text

from .character import AbilityKind


@dataclass(frozen=True, kw_only=True)
class AbilityRoll:
    roll: int
    kind: AbilityKind
    ideas: tuple[Text, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Creation:
    dice: Dice


@dataclass(frozen=True)
class Outcome:
    kinds: list[AbilityKind]


def create(scenario: Creation, play: Play) -> Outcome:
    table = {row.roll: row.kind for row in play.table(AbilityRoll)}
    faces = play.roll(scenario.dice, 3)
    kinds = [table[face] for face in faces]
    hands = [Hand.of(None, [face], f"kind-{table[face]}") for face in faces]
    play.step("abilities", "abilities", *hands, faces=faces, kinds=kinds)
    return Outcome(kinds)
