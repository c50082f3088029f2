"""A character: as written on the sheet, and as play wears on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from rulepress.game import Character, Key, Range, TeamSize, Text, ThisScene, require_distinct

Domain = Literal["muscle", "cervelle", "coeur"]
Score = Annotated[int, Range(1, 4)]
Counter = Annotated[int, Range(0)]


@dataclass(frozen=True, kw_only=True)
class Power:
    name: Text
    intensity: Score
    puissance: Score
    note: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Relation:
    name: Text
    intensity: Annotated[int, Range(0, 4)]
    kind: Literal["love", "work", "friendship", "family"] | None = None
    knows: Literal["civilian", "costume", "both"] | None = None


@dataclass(frozen=True, kw_only=True)
class Sheet(Character):
    alias: Text | None = None
    occupation: Text | None = None
    player: Text | None = None
    role: Literal["hero", "major", "minor"] = "hero"
    gauge: Annotated[int, Range(1, 12)] | None = None
    muscle: Score = 1
    cervelle: Score = 1
    coeur: Score = 1
    strengths: tuple[Text, ...] = ()
    weaknesses: tuple[Text, ...] = ()
    powers: tuple[Power, ...] = ()
    relations: tuple[Relation, ...] = ()
    bonte: Counter = 0
    vilenie: Counter = 0
    notes: Text | None = None

    def __post_init__(self) -> None:
        require_distinct([*self.strengths, *self.weaknesses, *(power.name for power in self.powers)])
        require_distinct(relation.name for relation in self.relations)

    @property
    def is_hero(self) -> bool:
        return self.role == "hero"

    @property
    def boxes(self) -> int:
        return self.gauge or (2 if self.role == "minor" else 4)

    def score(self, domain: Domain) -> int:
        return {"muscle": self.muscle, "cervelle": self.cervelle, "coeur": self.coeur}[domain]


@dataclass(frozen=True, kw_only=True)
class Gains:
    """What the game master has given or taken since the last scene."""

    bonte: int = 0
    vilenie: int = 0
    relations: Mapping[Text, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Member(Sheet):
    goal: Annotated[Text | None, ThisScene()] = None
    side: Text | None = None
    gains: Annotated[Gains | None, ThisScene()] = None


@dataclass(frozen=True, kw_only=True)
class Contender(Member):
    """A member of a conflict's cast, who takes part from the round `joins` on, against such a `team`."""

    joins: Annotated[int, Range(1), ThisScene()] = 1
    team: Annotated[int, Range(0), TeamSize()] = 0


@dataclass(frozen=True)
class Bond:
    intensity: int


@dataclass
class Protagonist:
    key: Key
    sheet: Member
    intensities: dict[Relation, int]
    bonte: int
    vilenie: int
    ticked: int = 0
    temporary: list[Text | None] = field(default_factory=list)

    @property
    def side(self) -> Text:
        return self.sheet.side or Text(self.key)

    @property
    def boxes_left(self) -> int:
        return self.sheet.boxes - self.ticked

    @property
    def out(self) -> bool:
        return self.boxes_left == 0

    @property
    def weaknesses(self) -> list[Text]:
        return [*self.sheet.weaknesses, *filter(None, self.temporary)]

    @property
    def bonds(self) -> list[Bond]:
        return [Bond(intensity) for intensity in self.intensities.values()]


Protagonists = Mapping[Key, Protagonist]
