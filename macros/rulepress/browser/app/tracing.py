"""A replay with the reader's dice, in which each face remembers where it came from.

An engine sorts, pairs and draws its faces as it likes. Because they are the very objects that it was handed,
a die in any picture can still be traced to its roll, and so be tapped, with no help from the engine.
"""

import copy
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from random import Random
from typing import Any, NamedTuple, TypeAlias, TypeVar

from rulepress.game import Card, Play
from rulepress.game.fields import Face, Written
from rulepress.game.text import find
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.play.replay import Replay, replay

Round = TypeVar("Round")

# For each field of dice or cards, by its number in the scenario, the faces to use. `None` is left to chance.
Faces: TypeAlias = dict[str, list[Face | None]]


class _TracedNumber(int):
    origin: str


class _TracedLabel(str):
    origin: str


class FaceSource(NamedTuple):
    """A kind of die, or a deck."""

    name: str
    is_deck: bool


class TracedFace(NamedTuple):
    """A face or a card that the engine was handed. Its `origin` is `FIELD:POSITION`."""

    origin: str
    value: Any
    source: FaceSource
    by_chance: bool


@dataclass
class Trace:
    """The faces, cards and settings that an engine asked for during one replay."""

    taken: dict[str, TracedFace] = field(default_factory=dict)  # by origin
    settings: set[str] = field(default_factory=set)


def traced_replay(
    game: Game, example: Example, before: Replay | None, faces: Faces, rounds: int | None = None
) -> tuple[Replay, Trace]:
    """Play at most so many `rounds`, with `faces` in place of those written. What is rolled joins them."""
    trace = Trace()

    def traced(function: Callable[[Any, Play], object], scenario: object, play: Play) -> object:
        return function(scenario, _TracingPlay(play, trace, faces, rounds))

    twin = copy.copy(game)
    twin.procedures = {
        name: procedure._replace(function=partial(traced, procedure.function))
        for name, procedure in game.procedures.items()
    }
    return replay(twin, example, Random(), before, mend_dice=True), trace


def written_faces(played: Replay) -> Faces:
    """The faces and cards that a replay was given, by the number of the field that holds them."""
    return {
        str(number): list(map(spelt, dice.faces))
        for number, dice in enumerate(played.log.written)
        if dice.faces
    }


def spelt(value: Face | Card) -> Face:
    """A face or a card, as JSON can hold it."""
    return int(value) if isinstance(value, int) else str(value)


def origins_in(picture: object) -> Iterator[str]:
    """The origin of each die and card in a picture: where in the scenario it was written."""
    if origin := getattr(picture, "origin", None):
        yield origin
    elif isinstance(picture, tuple | list):
        for part in picture:
            yield from origins_in(part)


class _TracingPlay(Play):
    """Plays each field from a stand-in that holds the chosen faces, and logs them under the field itself."""

    def __init__(self, play: Play, trace: Trace, faces: Faces, rounds: int | None) -> None:
        super().__init__(play, play._log)
        self._trace, self._faces, self._most_rounds = trace, faces, rounds
        self._numbers = {dice: str(number) for number, dice in enumerate(self._log.written)}
        self._stand_ins = {dice: self._stand_in(dice) for dice in self._log.written}
        self._log.written = list(self._stand_ins.values())

    def choice(self, setting: str) -> str:
        self._trace.settings.add(find(setting, self._settings) or setting)
        return super().choice(setting)

    def number(self, setting: str) -> int:
        self._trace.settings.add(find(setting, self._settings) or setting)
        return super().number(setting)

    def rounds(self, rounds: Iterable[Round]) -> Iterator[Round]:
        return super().rounds(islice(rounds, self._most_rounds))

    def roll(self, dice: Written[Any], count: int, kind: str | None = None) -> list[Any]:
        rolled = super().roll(self._stand_ins[dice], count, kind)
        return [self._traced(dice, position, kind) for position in range(len(rolled))]

    def draw(self, dice: Written[Any], kind: str | None = None) -> Any:
        super().draw(self._stand_ins[dice], kind)
        return self._traced(dice, len(self._log.drawn[dice]) - 1, kind)

    def deal(self, cards: Written[Card], count: int) -> list[Card]:
        dealt = super().deal(self._stand_ins[cards], count)
        return [self._traced(cards, position, None) for position in range(len(dealt))]

    def _stand_in(self, dice: Written[Any]) -> Written[Any]:
        chosen: Sequence[Any] = self._faces.get(self._numbers[dice], ())
        if dice.from_deck:
            by_name = {spelt(card): card for card in self.cards(dice.kind)}
            chosen = [by_name.get(name) for name in chosen]
        stand_in = replace(dice, faces=tuple(chosen))
        self._log.drawn[stand_in] = self._log.drawn[dice] = []
        return stand_in

    def _traced(self, dice: Written[Any], position: int, kind: str | None) -> Any:
        value, number = self._log.drawn[dice][position], self._numbers[dice]
        chosen = self._faces.setdefault(number, [])
        by_chance = chosen[position : position + 1] != [spelt(value)]
        chosen[position : position + 1] = [spelt(value)]

        origin = f"{number}:{position}"
        traced = _with_origin(value, origin)
        source = FaceSource(kind or dice.kind, dice.from_deck)
        self._trace.taken.setdefault(origin, TracedFace(origin, traced, source, by_chance))
        return traced


def _with_origin(value: Face | Card, origin: str) -> Face | Card:
    if isinstance(value, Card):
        traced: Face | Card = copy.copy(value)
    else:
        traced = _TracedNumber(value) if isinstance(value, int) else _TracedLabel(value)
    object.__setattr__(traced, "origin", origin)  # a card is frozen
    return traced
