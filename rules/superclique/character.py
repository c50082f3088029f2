"""A character: as written on the sheet, and as an adventure wears on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from rulepress.game import Cast, Character, Key, Mistake, Range, Setup, Text, require_distinct

AbilityKind = Literal["attribute", "power", "attack", "equipment", "control", "skill"]
Trick = Literal["reroll", "five", "effect_two"]


@dataclass(frozen=True, kw_only=True)
class Ability:
    name: Text
    dice: Annotated[int, Range(1, 6)]
    kind: AbilityKind | None = None
    note: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Sheet(Character):
    player: Text | None = None
    role: Literal["hero", "villain"] = "hero"
    abilities: Annotated[tuple[Ability, ...], Range(1)]
    tricks: Mapping[Trick, Text | None] = field(default_factory=dict)
    toughness: Annotated[int, Range(1, 12)] | None = None
    hero_points: Annotated[int, Range(0)] = 0
    notes: Text | None = None

    def __post_init__(self) -> None:
        require_distinct(ability.name for ability in self.abilities)
        if self.is_hero and sorted(ability.dice for ability in self.abilities) != [1, 2, 3]:
            raise Mistake(
                "a hero has exactly three abilities, of 1, 2 and 3 dice; mend them, or write `role: villain`",
                self,
                "abilities",
            )
        if self.hero_points and not self.is_hero:
            raise Mistake("a villain has no hero points; remove `hero_points`", self, "hero_points")

    @property
    def is_hero(self) -> bool:
        return self.role == "hero"


@dataclass(frozen=True, kw_only=True)
class Member(Sheet):
    side: Text | None = None


@dataclass
class Super:
    key: Key
    sheet: Member
    toughness: int
    hero_points: int
    damage: int = 0
    told_anecdote: bool = False
    tricks_used: set[Trick] = field(default_factory=set)

    @property
    def side(self) -> Text:
        return self.sheet.side or Text(self.key)

    @property
    def toughness_left(self) -> int:
        return self.toughness - self.damage

    @property
    def out(self) -> bool:
        return self.toughness_left == 0


def enter(cast: Cast[Member], setup: Setup) -> dict[Key, Super]:
    return {
        key: Super(key, sheet, sheet.toughness or setup.number("toughness"), sheet.hero_points)
        for key, sheet in cast.items()
    }
