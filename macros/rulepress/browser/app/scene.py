"""The table's state, and what follows from it: who is to move, what they may do, which die is awaited.

The state holds `scenes`, the adventure's scenarios, of which the last is being played. Beside them:

- `name`: what the players call the adventure, if they have said
- `begun`: whether that scene is past its setting up
- `next`: the moves that have been changed for the next round, by cast key
- `resting`: whether each sits the next round out, where the players have said
- `real`: whether the players roll their own dice
- `records`: what happened in each scene, once it has begun (see `records.py`)
- `heroes`: which of the builder's characters each of the cast is (see `heroes.py`)
- `reserve`: those of a book's scene whom the size of the team brings in or leaves out
- `noted`: the change of rules that the players have been told of

It also has an identity (`identity.py`), and steps to undo (`undo.py`).
"""

import json
from collections.abc import Collection, Mapping
from copy import deepcopy
from dataclasses import dataclass
from random import Random

from rulepress.game import Key, Turn
from rulepress.game.log import Chance
from rulepress.load.game import Game
from rulepress.play.likeliest import likeliest
from rulepress.play.narration import Narrator
from rulepress.play.repeat import replacements
from rulepress.play.replay import Replay
from rulepress.play.values import as_written
from rulepress.problems import Problem

from .adventure import Past, dice_routes, errors_of, has_spare_dice, play
from .by_shape import without_dice
from .data import Data, Route, edit, get, put, route_of, tidied
from .identity import new_identity
from .layout import EVERYONE, PlayLayout, layout_of
from .records import SceneRecord, can_hand_on, unpacked
from .wording import as_typed


def new_state(scenes: list[Data], *, begun: bool) -> dict[str, Data]:
    """The stored state of an adventure with these scenes, none of which has been written down yet."""
    return new_identity() | {
        "name": "",
        "scenes": scenes,
        "records": [None] * len(scenes),
        "begun": begun,
        "next": {},
        "resting": {},
        "real": False,
        "heroes": {},
        "reserve": {},
        "noted": "",
    }


@dataclass
class Scene:
    """One scene of the table's state, and the questions that can be asked of it."""

    game: Game
    state: dict[str, Data]
    number: int | None = None  # its index, unless it is the one in play
    _past: Past | None = None  # if the state does not have it

    @classmethod
    def lone(cls, game: Game, scenario: Data, past: Past) -> "Scene":
        """A scenario that is in no adventure, as if it came after this `past`."""
        return cls(game, {"scenes": [*past, scenario], "real": False}, _past=past)

    def but(self, **parts: Data) -> "Scene":
        """The same scene with other `cast` or `rounds`, to look at. What the play lacks is ignored."""
        keys = {name: getattr(self.layout, name) for name in parts}
        changed = {key: parts[name] for name, key in keys.items() if key}
        return Scene.lone(self.game, self.scenario | changed, self.past)

    def as_in(self, record: SceneRecord) -> "Scene":
        """Without the newcomers and the half-entered round that have come since it was written down."""
        if not self.is_known:
            return self
        cast = {key: member for key, member in self.cast.items() if key in record.names}
        return self.but(cast=cast, rounds=self.rounds[: record.rounds])

    @property
    def index(self) -> int:
        return len(self.state["scenes"]) - 1 if self.number is None else self.number

    @property
    def route(self) -> Route:
        return "scenes", self.index

    @property
    def scenario(self) -> Data:
        return self.state["scenes"][self.index]

    @property
    def record(self) -> SceneRecord | None:
        packed = self.state["records"][self.index]
        return unpacked(packed) if packed else None

    @property
    def past(self) -> Past:
        if self._past is not None:
            return self._past
        records = tuple(self.state["records"][: self.index])
        if all(is_enough := can_hand_on(records)):
            return records
        earlier = zip(self.state["scenes"], records, is_enough, strict=False)
        return tuple(packed if enough else json.dumps(scenario) for scenario, packed, enough in earlier)

    @property
    def so_far(self) -> list["Scene"]:
        """The adventure's scenes, this one last."""
        return [*(Scene(self.game, self.state, number) for number in range(self.index)), self]

    @property
    def is_known(self) -> bool:
        """Whether the game still has this scene's play."""
        return layout_of(self.game, self.scenario.get("play")) is not None

    @property
    def layout(self) -> PlayLayout:
        layout = layout_of(self.game, self.scenario.get("play"))
        assert layout is not None
        return layout

    @property
    def cast(self) -> dict[str, Data]:
        return self.scenario.get(self.layout.cast) or {}

    @property
    def rounds(self) -> list[Data]:
        return self.scenario.get(self.layout.rounds) or []

    @property
    def latest(self) -> Route:
        """Where the latest dice are: in the last round, or in the scenario itself if it has none."""
        return (*self.route, str(self.layout.rounds), len(self.rounds) - 1) if self.rounds else self.route

    def last_move(self, who: str) -> Route | None:
        """Where `who`'s move in the latest round is, if they had one."""
        if not self.layout.by_cast:
            return self.latest if who == EVERYONE and (self.rounds or not self.layout.rounds) else None
        return (*self.latest, who) if self.rounds and who in (self.rounds[-1] or ()) else None

    @property
    def played(self) -> Replay:
        return play(self.game, self.scenario, self.past)

    def rolled(self, random: Random) -> Replay:
        """Played with whatever dice it lacks rolled."""
        return play(self.game, self.scenario, self.past, random)

    @property
    def is_unplayed(self) -> bool:
        """Whether it is played in rounds, and has none yet."""
        return bool(self.layout.rounds and not self.rounds)

    @property
    def in_play(self) -> Collection[str]:
        """Those of the cast who have been through a round of it."""
        return record.names if self.rounds and (record := self.record) else ()

    @property
    def settled(self) -> "Scene | None":
        """Without a round whose real dice are still being entered. Nothing, if they are the whole scene's."""
        if not self.awaited:
            return self
        return self.but(rounds=self.rounds[:-1]) if self.rounds else None

    @property
    def fits(self) -> bool:
        """Whether today's rules can play it with the dice that it has."""
        return self.is_known and not self.stopping_problems(self.played) and not self.has_other_dice

    @property
    def before_latest(self) -> Replay:
        """The scene as it stood before its last round."""
        return self.but(rounds=self.rounds[:-1]).played

    @property
    def awaited(self) -> Chance | None:
        """The real die or card that the latest round is waiting for."""
        is_open = self.number is None and self.state["real"]
        chance = next(iter(self.played.log.chances), None) if is_open else None
        route = dice_routes(self.played)[chance.written] if chance else ()
        return chance if route[: len(self.latest)] == self.latest else None

    @property
    def has_other_dice(self) -> bool:
        """Whether it lacks dice that the rules roll, or holds some that they do not."""
        played = self.played
        return not self.awaited and (bool(played.log.chances) or (played.finished and has_spare_dice(played)))

    def stopping_problems(self, played: Replay) -> list[Problem]:
        """The errors that keep it from being played. An engine may fail on a scene with no round yet."""
        if not self.is_unplayed:
            return errors_of(played)
        rounds = (*self.route, self.layout.rounds)
        errors = [one for one in errors_of(played) if route_of(one.place) != rounds]
        is_past_at_fault = errors and played.before and play(self.game, self.scenario, ()).finished
        return [one for one in errors if one.code != "engine" or is_past_at_fault]

    def write_dice(self, played: Replay) -> None:
        """Make the scenario hold exactly the dice that were used."""
        for dice, route in dice_routes(played).items():
            if faces := played.log.drawn.get(dice):
                put(self.state, route, list(map(str, faces)))
            else:
                edit(self.state, "drop", route)

    def turns_in(self, played: Replay) -> Mapping[str, Turn]:
        """Who is to move. Where the engine does not say, anyone may."""
        offered = played.log.turns
        if not self.layout.by_cast:
            return {} if offered == {} else {EVERYONE: Turn()}
        if offered is None:
            return {who: Turn(optional=True) for who in self.cast}
        return {str(who): turn for who, turn in offered.items()}

    @property
    def turns(self) -> Mapping[str, Turn]:
        """Who is to move in the next round: nobody, once the scene is over."""
        if not self.layout.rounds or len(self.rounds) == self.layout.most_rounds or self.played.refusal:
            return {}
        return self.turns_in(self.played)

    @property
    def is_by_volunteers(self) -> bool:
        """Whether the engine lets each of several act or not. Then only those who are picked do."""
        turns = self.turns.values()
        return self.played.log.turns is not None and len(turns) > 1 and all(turn.optional for turn in turns)

    def is_resting(self, who: str) -> bool:
        turns = self.turns
        return (
            len(turns) > 1 and turns[who].optional and self.state["resting"].get(who, self.is_by_volunteers)
        )

    def next_round(self) -> Data:
        """The round that Roll would add. It is `None` if nobody is to move."""
        moves = {who: tidied(move) for who, move in self.next_moves().items() if not self.is_resting(who)}
        return moves.get(EVERYONE) if not self.layout.by_cast else moves or None

    def next_moves(self) -> dict[str, Data]:
        """What each will do: what was chosen, or else their last move again, or else the likeliest."""
        rounds = [each or {} if self.layout.by_cast else {EVERYONE: each} for each in self.rounds]
        last = {who: made or {} for each in rounds for who, made in each.items()}

        def next_move(who: str, turn: Turn) -> Data:
            if who in self.state["next"]:
                return self.state["next"][who]
            if who not in last:
                return likeliest(self.layout.move, turn.choices)
            again = replacements(self.layout.move, last[who], turn)
            kept = {key: part for key, part in last[who].items() if key not in again}
            replaced = {key: as_written(value) for key, value in again.items() if value is not None}
            return without_dice(self.layout.move, kept) | replaced

        return {who: deepcopy(next_move(who, turn)) for who, turn in self.turns.items()}

    def title(self, narrator: Narrator) -> str:
        """The title that it was given, if any."""
        return as_typed(get(self.scenario, ("title",)), narrator)

    def name_of(self, who: str, language: str) -> str:
        character = self.played.context.cast.get(Key(who))
        return (character.short or character.name).in_language(language) if character else who

    def part(self, route: Route) -> Data:
        return get(self.state, route)
