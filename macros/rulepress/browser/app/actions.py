"""What players do at the table. An action edits the state, and is taken back if the rules refuse it."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from itertools import takewhile
from random import Random

from rulepress.game.text import find
from rulepress.load.game import Game
from rulepress.play.likeliest import likeliest
from rulepress.play.replay import Replay

from .adventure import dice_routes, errors_of, play, scenario_from
from .by_shape import without_dice
from .context import Context
from .data import Data, edit, put
from .earned import earned_dice, rolled_ahead_of
from .endings import note_endings, retellings, set_aside
from .layout import EVERYONE, layout_of
from .markup import Action
from .roster import enlisted, fitted, free_key, lasting, read_member, recast
from .scene import Scene, new_state
from .workspace import stem_of


def opening_scenario(game: Game, name: str, previous: Data = None) -> Data:
    """A scenario for the play `name`, with whatever still applies from the `previous` one."""
    layout = layout_of(game, name)
    assert layout is not None
    kept = {"settings", "title", *(field.key for field in layout.opening_fields)}
    scenario: dict[str, Data] = {"play": name} | likeliest(layout.scenario, {})
    scenario |= {
        key: part for key, part in without_dice(layout.scenario, previous or {}).items() if key in kept
    }
    earlier = layout_of(game, (previous or {}).get("play"))
    if layout.cast:
        cast = (earlier and previous.get(earlier.cast)) or {}
        scenario[layout.cast] = {key: fitted(member, layout.member) for key, member in cast.items()}
        for key, member in scenario[layout.cast].items():
            if layout.member and (character := read_member(game, layout.member, key, member)):
                scenario[layout.cast][key] = fitted(enlisted(game, character), layout.member) | member
    return scenario | ({layout.rounds: []} if layout.rounds else {})


class Referee:
    """Carries out actions on a scene. `refused` is the playing that stopped the last of them, if one did."""

    def __init__(self, context: Context, scene: Scene, random: Random) -> None:
        self.context, self.scene, self.random = context, scene, random
        self.refused: Replay | None = None
        self.has_moved_on = False  # whether there is something new to scroll to and read aloud
        self.has_amended = False  # whether the latest round is to be read aloud again

    def carry_out(self, action: Action) -> None:
        verb, *arguments = action
        scene, narrator = self.scene, self.context.narrator
        self.refused = None
        if verb == "mend":
            return self._mend()
        if retellings(scene, narrator):
            if verb not in ("accept", "undo"):
                return None
            set_aside(scene, narrator)
            self.has_moved_on = True
        self._dispatch(str(verb), arguments)
        return note_endings(scene, narrator)

    def _dispatch(self, verb: str, arguments: Sequence[Data]) -> None:
        setting_up: dict[str, Callable[..., None]] = {
            "play": self._choose_play,
            "prepared": self._choose_prepared,
            "join": self._join,
            "extra": self._add_extra,
            "copy": self._copy,
            "begin": self._begin,
        }
        playing: dict[str, Callable[..., None]] = {
            "roll": self._roll,
            "face": self._enter_face,
            "finish": self._finish,
            "again": self._roll_again,
            "recast": self._recast,
            "next-scene": self._next_scene,
        }
        handlers = {"undo": self._undo, "accept": lambda: None} | (
            playing if self.scene.state["begun"] else setting_up
        )
        if verb in handlers:
            handlers[verb](*arguments)
        elif verb not in setting_up | playing:  # those come from a second tap on a button that has gone
            self._edit(verb, *arguments)

    def _edit(self, verb: str, steps: Data, *value: Data) -> None:
        scene, state, route = self.scene, self.scene.state, tuple(steps)
        change = partial(edit, state, verb, route, *value)
        if route[0] == "next":
            who = str(route[1])
            state["next"].setdefault(who, scene.next_moves().get(who, {}))
            state["resting"][who] = False
            change()
        elif route[0] != "scenes" or route[2] == "title":
            change()
        elif not state["begun"]:
            if verb == "remove":
                self._note_set_up()
            change()
        elif route[: len(scene.latest)] == scene.latest:
            self.has_amended = self._amend(lambda: self._keeping_dice_true(change))
            self.has_moved_on = bool(scene.awaited)
        else:
            self._attempt(change)

    def _keeping_dice_true(self, change: Callable[[], object]) -> None:
        """Make a change. A die that another earned goes, if a new roll now comes between the two."""
        scene = self.scene
        before = scene.played
        change()
        for route in earned_dice(before):
            if rolled_ahead_of(route, before) != rolled_ahead_of(route, scene.played):
                edit(scene.state, "drop", route)

    def _note_set_up(self) -> None:
        """Let Undo bring the set-up back as it is now."""
        self.scene.state["earlier"].append(deepcopy(self.scene.scenario))

    def _choose_play(self, name: str) -> None:
        scene = self.scene
        if known := find(name, scene.game.procedures):
            self._note_set_up()
            scene.state["scenes"][-1] = opening_scenario(scene.game, known, scene.scenario)

    def _choose_prepared(self, name: str) -> None:
        scene = self.scene
        if name in self.context.prepared and (fields := self.context.examples[name].fields):
            scenario = scenario_from(scene.game, fields)
            layout = layout_of(scene.game, scenario["play"])
            if layout and layout.cast:
                cast = recast(scene, scenario[layout.cast])
                scenario[layout.cast] = {key: fitted(each, layout.member) for key, each in cast.items()}
            self._note_set_up()
            scene.state["scenes"][-1] = scenario

    def _join(self, key: str, member: Data) -> None:
        scene, shape = self.scene, self.scene.layout.member
        if not (scene.layout.cast and shape):
            return
        route, member = (scene.layout.cast, key), fitted(member, shape)
        put(scene.scenario, route, member)
        # If the rounds so far would lack their moves, a field of this scene may say when they arrive.
        arrivals = (
            {each.key: str(len(scene.rounds) + 1)} for each in shape.fields.values() if each.this_scene
        )
        while scene.rounds and not scene.played.finished and (arrival := next(arrivals, None)):
            put(scene.scenario, route, member | arrival)
        if not scene.played.finished:
            put(scene.scenario, route, member)

    def _add_extra(self, name: str) -> None:
        scene, shape = self.scene, self.scene.layout.member
        if shape and name.strip():
            key = free_key(stem_of(name, "extra"), [*scene.cast, *scene.game.characters])
            member = likeliest(shape, {}) | {"name": put(None, (), name.strip())}
            character = read_member(scene.game, shape, key, member)
            self._join(key, member | (enlisted(scene.game, character) if character else {}))

    def _copy(self, key: str) -> None:
        scene, shape = self.scene, self.scene.layout.member
        if (
            shape
            and key in scene.cast
            and (character := read_member(scene.game, shape, key, scene.cast[key]))
        ):
            new = free_key(key, scene.cast)
            original = (character.short or character.name).in_language(self.context.language)
            name = f"{original} {new.rpartition('-')[2]}"
            self._join(new, deepcopy(scene.cast[key] or {}) | {"name": name, "short": name})

    def _begin(self) -> None:
        self.has_moved_on = self._attempt(lambda: self.scene.state.update(begun=True, earlier=[]))

    def _recast(self) -> None:
        """Go back to the cast in mid-scene, to bring someone in."""
        if not self.scene.awaited:
            self.scene.state.update(begun=False, earlier=[deepcopy(self.scene.scenario)])
            self.has_moved_on = True

    def _roll(self, volunteer: str | None = None) -> None:
        scene, state = self.scene, self.scene.state
        if volunteer:
            state["resting"][volunteer] = False
        if scene.awaited or (added := scene.next_round()) is None:
            return

        def add_round() -> None:
            waiting = {
                who: move for who, move in state["next"].items() if scene.layout.by_cast and who not in added
            }
            state.update(next=waiting, earlier=[], resting={} if scene.is_by_volunteers else state["resting"])
            scene.scenario[scene.layout.rounds] = [*scene.rounds, added]

        self.has_moved_on = self._attempt(add_round)

    def _enter_face(self, face: str) -> None:
        scene = self.scene
        if (chance := scene.awaited) is None or face not in map(str, chance.options):
            return
        dice = chance.written
        pairs = zip(dice.faces, scene.played.log.drawn[dice], strict=False)
        entered = [written for written, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
        route = dice_routes(scene.played)[dice]
        self._amend(lambda: put(scene.state, route, [*map(str, entered), face]), real=True)
        self.has_moved_on = not scene.awaited

    def _finish(self) -> None:
        """Roll the dice that have not been entered."""
        if self.scene.awaited:
            self.has_moved_on = self._amend(lambda: None, real=False)

    def _mend(self) -> None:
        """After a change of rules, roll the dice that are missing and drop those that are spare."""
        for scene in self.scene.so_far:
            if scene.is_known and scene.has_other_dice:
                scene.write_dice(play(scene.game, scene.state["scenes"], self.random))

    def _roll_again(self) -> None:
        scene = self.scene
        fresh = without_dice(scene.layout.scenario, scene.scenario)
        self.has_moved_on = self._amend(lambda: put(scene.state, scene.route, fresh))

    def _next_scene(self) -> None:
        scene = self.scene
        if not (scene.awaited or errors_of(scene.played)):
            previous = {key: part for key, part in scene.scenario.items() if key != "title"}
            if cast := scene.layout.cast:
                previous[cast] = {key: lasting(each, scene.layout.member) for key, each in scene.cast.items()}
            scenes = [*scene.state["scenes"], opening_scenario(scene.game, scene.scenario["play"], previous)]
            scene.state |= new_state(scenes, begun=False) | {"real": scene.state["real"]}
            self.has_moved_on = True

    def _undo(self) -> None:
        scene, state = self.scene, self.scene.state
        if not state["begun"]:
            if state["earlier"]:
                state["scenes"][-1] = state["earlier"].pop()
                state["begun"] = bool(scene.rounds and not state["earlier"])
            elif len(state["scenes"]) > 1:
                state.update(scenes=state["scenes"][:-1], begun=True)
        elif state["earlier"]:
            put(state, scene.latest, state["earlier"].pop())
        elif scene.rounds:
            last = scene.rounds.pop()
            moves = (last or {}) if scene.layout.by_cast else {EVERYONE: last}
            state["next"] = {who: without_dice(scene.layout.move, move or {}) for who, move in moves.items()}
            state["resting"] = {who: who not in moves for who in scene.cast}
        else:
            put(state, scene.route, without_dice(scene.layout.scenario, scene.scenario))
            state.update(begun=False, next={}, resting={})

    def _amend(self, change: Callable[[], object], real: bool | None = None) -> bool:
        """Change the latest round, in a way that Undo can take back."""
        scene = self.scene

        def noted_change() -> None:
            scene.state["earlier"].append(deepcopy(scene.part(scene.latest)))
            change()

        return self._attempt(noted_change, real)

    def _attempt(self, change: Callable[[], object], real: bool | None = None) -> bool:
        """Make a change and play the scene. Then either write in its dice, or take the change back."""
        scene, state = self.scene, self.scene.state
        before = deepcopy(state)
        change()
        played = play(scene.game, state["scenes"], self.random)
        if played.refusal or scene.stopping_problems(played):
            state |= before
            self.refused = played
            return False
        if not (played.log.chances and (state["real"] if real is None else real)):
            scene.write_dice(played)
        return True
