"""What players do at the table. An action edits the state, and is taken back if the rules refuse it."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from itertools import takewhile
from random import Random

from rulepress.game.text import find, fold
from rulepress.load.game import Game
from rulepress.load.shapes.collections import bare
from rulepress.load.shapes.scalars import Number
from rulepress.play.likeliest import likeliest
from rulepress.play.replay import Replay

from .adventure import dice_routes, errors_of
from .by_shape import without_dice
from .context import Context
from .data import Data, copied, edit, put
from .earned import earned_dice, rolled_ahead_of
from .examples import scenario_from
from .heroes import Update, link_to, names_of, recognised, updates
from .history import hand_on_afresh, is_closed, news_mark, retelling, write_down
from .layout import EVERYONE, PlayLayout, layout_of
from .markup import Action
from .members import earlier_members, enlisted_as_written, fitted, free_key, lasting, read_member
from .roster import candidates, muster, recast, taken_keys
from .scene import Scene
from .undo import step, undoable
from .workspace import stem_of


def first_play(game: Game) -> str:
    """The play that a new table starts on: the first that has a cast, if any has."""
    return min(game.procedures, key=lambda name: not getattr(layout_of(game, name), "cast", None))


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
            if layout.member:
                scenario[layout.cast][key] = enlisted_as_written(game, layout.member, key, member) | member
        _keep_one_roller(layout, scenario)
    return scenario | ({layout.rounds: []} if layout.rounds else {})


def _keep_one_roller(layout: PlayLayout, scenario: Data) -> None:
    """Whoever came last makes a roll, with the scores on their sheet."""
    if layout.is_roll and (cast := scenario[layout.cast]):
        scenario[layout.cast] = dict([cast.popitem()])
        for each in layout.on_the_sheet:
            scenario.pop(each.key, None)


class Referee:
    """Carries out actions on a scene. `refused` is the playing that stopped the last of them, if one did."""

    def __init__(self, context: Context, scene: Scene, random: Random, built: Sequence[Data]) -> None:
        self.context, self.scene, self.random, self.built = context, scene, random, built
        self.refused: Replay | None = None
        self.has_moved_on = False  # whether there is something new to scroll to and read aloud
        self.has_amended = False  # whether the latest round is to be read aloud again

    def carry_out(self, action: Action) -> None:
        verb, *arguments = action
        scene, state = self.scene, self.scene.state
        self.refused = None
        if verb == "undo" or verb == "redo":
            was = self._moment()
            step(state, "undo" if verb == "undo" else "redo")
            self.has_moved_on, self.has_amended = self._moment() != was, state["begun"]
            return
        with undoable(state, typed_in=arguments[0] if verb == "type" else None):
            before = copied([scene.index, scene.scenario, state["begun"]])
            self._dispatch(str(verb), arguments)
            if state["begun"] and [scene.index, scene.scenario, True] != before:
                write_down(scene, self.context.narrator)
            if self.has_moved_on:  # whoever plays on has seen the news
                self._note_news()

    def _moment(self) -> tuple[int, bool, int]:
        scene = self.scene
        return scene.index, scene.state["begun"], len(scene.rounds) if scene.is_known else 0

    def _dispatch(self, verb: str, arguments: Sequence[Data]) -> None:
        always: dict[str, Callable[..., None]] = {"noted": self._note_news, "afresh": self._hand_on_afresh}
        setting_up: dict[str, Callable[..., None]] = {
            "play": self._choose_play,
            "prepared": self._choose_prepared,
            "join": self._join,
            "leave": self._leave,
            "extra": self._add_extra,
            "copy": self._copy,
            "old-sheet": self._keep_old_sheet,
            "older-sheet": self._take_older_sheet,
            "begin": self._begin,
        }
        playing: dict[str, Callable[..., None]] = {
            "roll": self._roll,
            "face": self._enter_face,
            "finish": self._finish,
            "again": self._roll_again,
            "take-back": self._take_back,
            "recast": self._recast,
            "next-scene": self._next_scene,
        }
        if verb in always:
            always[verb]()
        elif verb == "type" and list(arguments[0]) == ["name"]:
            edit(self.scene.state, verb, *arguments)
        elif is_closed(self.context, self.scene):
            if verb == "next-scene":
                self._close_and_go_on()
        elif handler := (playing if self.scene.state["begun"] else setting_up).get(verb):
            handler(*arguments)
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
        elif route[0] == "real" and state["begun"] and scene.awaited:
            return
        elif route[0] != "scenes":
            change()
        elif route[:2] != scene.route:  # from a page that still showed an earlier scene
            return
        elif not state["begun"]:
            self._keeping_sides_true(change, route[3] if route[2:3] == (scene.layout.cast,) else None)
        elif route[: len(scene.latest)] == scene.latest:
            self.has_amended = self._attempt(lambda: self._keeping_dice_true(change))
            self.has_moved_on = bool(scene.awaited)
        else:
            self._attempt(change)

    def _keeping_sides_true(self, change: Callable[[], object], who: str | None) -> None:
        """Make a change. What the engine gave one of the cast, such as a side, follows their sheet."""
        scene, shape = self.scene, self.scene.layout.member
        if not (shape and who in scene.cast):
            change()
            return
        was = enlisted_as_written(scene.game, shape, who, scene.cast[who])
        change()
        member = scene.cast[who]
        for key, given in enlisted_as_written(scene.game, shape, who, member).items():
            if given != was.get(key) and member.get(key, "") in ("", was.get(key)):
                member[key] = given
        muster(scene)

    def _keeping_dice_true(self, change: Callable[[], object]) -> None:
        """Make a change. A die that another earned goes, if a new roll now comes between the two."""
        scene = self.scene
        before = scene.played
        change()
        for route in earned_dice(before):
            if rolled_ahead_of(route, before) != rolled_ahead_of(route, scene.played):
                edit(scene.state, "drop", route)

    def _note_news(self) -> None:
        retold = [each.index + 1 for each in self.scene.so_far if retelling(self.context, each)]
        self.scene.state["noted"] = news_mark(self.context, self.scene, retold)

    def _hand_on_afresh(self) -> None:
        hand_on_afresh(self.scene)

    def _choose_play(self, name: str) -> None:
        scene = self.scene
        if (known := find(name, scene.game.procedures)) and not (scene.is_known and scene.rounds):
            scenario = opening_scenario(scene.game, known, scene.scenario)
            layout, earlier = layout_of(scene.game, known), scene.state["scenes"][:-1]
            if layout and layout.is_roll:  # as it was last rolled
                last: Data = next((each for each in reversed(earlier) if each.get("play") == known), {})
                asked = (each.key for each in layout.opening_fields if each not in layout.on_the_sheet)
                scenario |= {key: last[key] for key in asked if key in last}
            scene.state["scenes"][-1] = scenario
            scene.state["reserve"] = {}

    def _choose_prepared(self, name: str) -> None:
        scene = self.scene
        if name in self.context.prepared and (fields := self.context.examples[name].fields):
            scenario = scenario_from(scene.game, fields)
            layout = layout_of(scene.game, scenario["play"])
            if layout and layout.cast:
                cast = recast(scene, scenario[layout.cast])
                scenario[layout.cast] = {key: fitted(each, layout.member) for key, each in cast.items()}
            scene.state["scenes"][-1], scene.state["reserve"] = scenario, {}
            muster(scene)

    def _join(self, key: str, member: Data, hero_id: str | None = None) -> None:
        scene, shape = self.scene, self.scene.layout.member
        if not (scene.layout.cast and shape) or key in scene.cast:
            return
        if key not in earlier_members(scene):
            scene.state["heroes"].pop(key, None)
            if hero := next((each for each in self.built if each["id"] == hero_id), None):
                scene.state["heroes"][key] = link_to(hero)
        route, member = (scene.layout.cast, key), fitted(member, shape)
        put(scene.scenario, route, member)
        _keep_one_roller(scene.layout, scene.scenario)
        if not scene.rounds:
            scene.state["reserve"].pop(key, None)
            muster(scene)
            return
        # If the rounds so far would lack their moves, a field of this scene may say when they arrive.
        arrivals = (
            {each.key: str(len(scene.rounds) + 1)}
            for each in shape.fields.values()
            if each.this_scene and isinstance(bare(each.shape), Number)
        )
        while not scene.played.finished and (arrival := next(arrivals, None)):
            put(scene.scenario, route, member | arrival)
        if not scene.played.finished:
            put(scene.scenario, route, member)

    def _leave(self, key: str) -> None:
        scene = self.scene
        if key not in scene.in_play:
            scene.cast.pop(key, None)
            scene.state["reserve"].pop(key, None)
            if not scene.rounds:
                muster(scene)

    def _add_extra(self, name: str) -> None:
        """The name of someone who has played before, or has been built, brings in that very person."""
        scene, shape = self.scene, self.scene.layout.member
        if not (shape and name.strip()):
            return
        for key, member, _, hero in candidates(scene, self.built):
            if key not in scene.cast and fold(name) in names_of(member):
                self._join(key, member, hero and hero["id"])
                return
        key = free_key(stem_of(name, "extra"), taken_keys(scene))
        member = likeliest(shape, {}) | {"name": put(None, (), name.strip())}
        self._join(key, member | enlisted_as_written(scene.game, shape, key, member))

    def _copy(self, key: str) -> None:
        scene, shape = self.scene, self.scene.layout.member
        if (
            shape
            and key in scene.cast
            and (character := read_member(scene.game, shape, key, scene.cast[key]))
        ):
            new = free_key(key, taken_keys(scene))
            original = (character.short or character.name).in_language(self.context.language)
            name = f"{original} {new.rpartition('-')[2]}"
            self._join(new, deepcopy(scene.cast[key] or {}) | {"name": name, "short": name})

    def _keep_old_sheet(self, key: str) -> None:
        for update in updates(self.scene, self.built):
            if update.key == key:
                self.scene.state["heroes"][key] = link_to(update.hero) | {"character": update.old}

    def _take_older_sheet(self, key: str) -> None:
        for update in updates(self.scene, self.built):
            if update.key == key:
                self._take_up(update)

    def _take_up(self, update: Update) -> None:
        scene = self.scene
        scene.cast[update.key] = update.applied_to(scene.cast[update.key])
        scene.state["heroes"][update.key] = link_to(update.hero)

    def _begin(self) -> None:
        scene, links = self.scene, self.scene.state["heroes"]

        def begin() -> None:
            for update in updates(scene, self.built):
                if not update.is_older:
                    self._take_up(update)
            for key, hero in recognised(scene, self.built).items():
                if key not in links and key in scene.cast and key not in scene.in_play:
                    links[key] = link_to(hero)
            scene.state["begun"] = True

        self.has_moved_on = self._attempt(begin)

    def _recast(self) -> None:
        """Go back to the cast in mid-scene, to bring someone in."""
        if not self.scene.awaited:
            self.scene.state["begun"] = False
            if not self.scene.rounds:
                self.scene.state["records"][-1] = None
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
            state.update(next=waiting, resting={} if scene.is_by_volunteers else state["resting"])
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
        self._attempt(lambda: put(scene.state, route, [*map(str, entered), face]), real=True)
        self.has_moved_on = not scene.awaited

    def _finish(self) -> None:
        """Roll the dice that have not been entered."""
        if self.scene.awaited:
            self.has_moved_on = self._attempt(lambda: None, real=False)

    def _roll_again(self) -> None:
        """A rule's roll stays as a scene, and the next goes by the sheet as it now is."""
        scene, index = self.scene, self.scene.index
        if scene.layout.is_roll:
            self._next_scene()
            if scene.index > index:
                self._begin()
            return
        fresh = without_dice(scene.layout.scenario, scene.scenario)
        self.has_moved_on = self._attempt(lambda: put(scene.state, scene.route, fresh))

    def _take_back(self) -> None:
        """Take the latest round off, however many taps it took, and keep its moves for the next."""
        scene, state = self.scene, self.scene.state
        if not scene.rounds:
            return
        last = scene.rounds.pop()
        moves = (last or {}) if scene.layout.by_cast else {EVERYONE: last}
        state["next"] = {who: without_dice(scene.layout.move, move or {}) for who, move in moves.items()}
        state["resting"] = {who: who not in moves for who in scene.cast}
        self.has_moved_on = True

    def _next_scene(self) -> None:
        scene = self.scene
        if scene.played.finished and not (scene.awaited or errors_of(scene.played)):
            self._go_on(scene.scenario)

    def _close_and_go_on(self) -> None:
        """What was being added to a scene that other rules played is no part of it."""
        scene, record = self.scene, self.scene.record
        assert record is not None
        previous, scene.state["scenes"][-1] = scene.scenario, scene.as_in(record).scenario
        self._go_on(previous)

    def _go_on(self, scenario: Data) -> None:
        scene, state = self.scene, self.scene.state
        previous = copied({key: part for key, part in scenario.items() if key != "title"})
        if scene.is_known and (cast := scene.layout.cast):
            previous[cast] = {key: lasting(each, scene.layout.member) for key, each in previous[cast].items()}
        name = scenario["play"] if scene.is_known else first_play(scene.game)
        state["scenes"].append(opening_scenario(scene.game, name, previous))
        state["records"].append(None)
        state.update(begun=False, next={}, resting={}, reserve={})
        self.has_moved_on = True

    def _attempt(self, change: Callable[[], object], real: bool | None = None) -> bool:
        """Make a change and play the scene. Then either write in its dice, or take the change back."""
        scene, state = self.scene, self.scene.state
        live = ("begun", "next", "resting", "heroes")
        scenario, before = copied([scene.scenario, {key: state[key] for key in live}])
        change()
        played = scene.rolled(self.random)
        if played.refusal or scene.stopping_problems(played):
            state["scenes"][-1] = scenario
            state |= before
            self.refused = played
            return False
        if not (played.log.chances and (state["real"] if real is None else real)):
            scene.write_dice(played)
        return True
