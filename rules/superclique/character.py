"""A character: as written on the sheet, and as an adventure wears on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from rulepress.game import Character, Key, Mistake, Play, Range, TeamSize, Text, ThisScene, require_distinct

AbilityKind = Literal["attribute", "power", "attack", "equipment", "control", "skill"]
Trick = Literal["reroll", "five", "effect_two"]


@dataclass(frozen=True, kw_only=True)
class Ability:
    name: Text
    dice: Annotated[int, Range(1, 6)]
    kind: AbilityKind | None = None
    note: Text | None = None
    tricks: tuple[Trick, ...] = ()
    uses: Annotated[int, Range(1, 6)] | None = None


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
                say="three-abilities",
            )
        if self.hero_points and not self.is_hero:
            raise Mistake(
                "a villain has no hero points; remove `hero_points`",
                self,
                "hero_points",
                say="villain-points",
            )
        for ability in self.abilities:
            if ability.uses and self.is_hero:
                raise Mistake(
                    "only a villain's ability has `uses`; remove it", ability, "uses", say="hero-uses"
                )
            if any(self.tied_to(trick) is not ability for trick in ability.tricks):
                raise Mistake(
                    "a trick is tied to one ability only; remove it from the others",
                    ability,
                    "tricks",
                    say="tied-twice",
                )

    @property
    def is_hero(self) -> bool:
        return self.role == "hero"

    def has(self, trick: Trick) -> bool:
        return self.is_hero or trick in self.tricks

    def tied_to(self, trick: Trick) -> Ability | None:
        return next((ability for ability in self.abilities if trick in ability.tricks), None)


@dataclass(frozen=True, kw_only=True)
class Member(Sheet):
    side: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Fighter(Member):
    """A member of a fight's cast, who takes part from the round `joins` on, against such a `team`."""

    joins: Annotated[int, Range(1), ThisScene()] = 1
    team: Annotated[int, Range(0), TeamSize()] = 0


@dataclass
class Super:
    key: Key
    sheet: Member
    toughness: int
    hero_points: int
    damage: int = 0
    told_anecdote: bool = False
    tricks_used: tuple[Trick, ...] = ()
    abilities_used: tuple[Text, ...] = ()

    @property
    def side(self) -> Text:
        return self.sheet.side or Text(self.key)

    @property
    def toughness_left(self) -> int:
        return self.toughness - self.damage

    @property
    def out(self) -> bool:
        return self.toughness_left == 0

    def uses_of(self, ability: Ability) -> int:
        return sum(map(ability.name.answers_to, self.abilities_used))

    def has_used_up(self, ability: Ability) -> bool:
        return ability.uses is not None and self.uses_of(ability) >= ability.uses


class Kept(NamedTuple):
    """What a character takes into the next scene."""

    points_on_the_sheet: int
    hero_points: int
    told_anecdote: bool
    tricks_used: tuple[Trick, ...]
    abilities_used: tuple[Text, ...]


Supers = Mapping[Key, Super]


def enter(cast: Mapping[Key, Member], play: Play) -> Supers:
    """Everyone starts at full Toughness, and otherwise as the last scene left them."""
    supers = {}
    for key, sheet in cast.items():
        toughness = sheet.toughness or play.number("toughness")
        who = supers[key] = Super(key, sheet, toughness, sheet.hero_points)
        if earlier := play.carried(key):
            was_written, left, who.told_anecdote, who.tricks_used, who.abilities_used = earlier
            # A sheet may have gained points since, or may just have caught up with play.
            if sheet.hero_points != left:
                who.hero_points = left + max(sheet.hero_points - was_written, 0)
    return supers


def leave(cast: Supers, play: Play) -> None:
    for key, who in cast.items():
        spent = who.told_anecdote, who.tricks_used, who.abilities_used
        play.keep(key, Kept(who.sheet.hero_points, who.hero_points, *spent))
