from dataclasses import dataclass

from rulepress.game import Cast, Character, Dice, Engine, Hand, Play, Text


# Names that a later release may want for itself.
@dataclass(frozen=True, kw_only=True)
class Busker(Character):
    audience: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Show:
    cast: Cast[Busker]
    audience: int = 1
    dice: Dice


def show(scenario: Show, play: Play):
    [face] = play.roll(scenario.dice, 1)
    play.step("show", "show", Hand.of(None, [face]), face=face)
    return {"coins": scenario.audience * (face >= play.number("target"))}


ENGINE = Engine(character=Busker, plays={"show": show}, stakes={"coins": "coins"})
