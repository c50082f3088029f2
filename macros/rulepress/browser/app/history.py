"""An adventure's past beside today's rules. It is compared with them, and never played again by them."""

import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from rulepress.game.text import fold
from rulepress.load.nodes import as_fields, as_node
from rulepress.play.expectations import unmet
from rulepress.play.narration import Narrator
from rulepress.play.replay import Replay
from rulepress.play.values import follow, plain, spelt
from rulepress.problems import Place

from .adventure import Past
from .changes import Difference
from .context import Context
from .data import Data, copied
from .identity import new_identity
from .records import SceneRecord, facts_of, kept_by, record_of, story_of, unpacked
from .scene import Scene, new_state

MOST_DIFFERENCES = 8

_NOWHERE = Place("")


class Retelling(NamedTuple):
    """How today's rules would end a scene. Its `ending` may say why they cannot play it."""

    ending: str
    differences: tuple[Difference, ...] = ()


def write_down(scene: Scene, narrator: Narrator) -> None:
    """Make the scene's record tell what has been played of it, less a round whose dice are awaited."""
    settled = scene.settled
    is_told = settled and settled.fits and (settled.played.finished or settled.played.refusal)
    record = record_of(settled.played, len(settled.rounds), narrator) if settled and is_told else None
    scene.state["records"][scene.index] = record and record.packed


def write_down_late(
    scene: Scene, narrator: Narrator, facts: Data, ending: str = "", former: str = ""
) -> None:
    """Give a record to a scene that came without one. If it is known to have ended otherwise, that stands."""
    played, rounds = scene.played, len(scene.rounds) if scene.is_known else 0
    record = record_of(played, rounds, narrator)._replace(former=former)
    had_an_end = facts or scene.number is not None
    if not scene.fits or (had_an_end and not played.finished) or any(_changed_paths(facts, played)):
        names = {key: record.names.get(key, key) for key in (scene.cast if scene.is_known else ())}
        kept = record.kept if scene.fits else {}
        record = record._replace(names=names, facts=facts, story=[(0, ending)] if ending else [], kept=kept)
    scene.state["records"][scene.index] = record.packed


def retelling(context: Context, scene: Scene) -> Retelling | None:
    """What today's rules would make of a scene that has been played, if that is not what happened."""
    if not (packed := scene.state["records"][scene.index]):
        return None
    return _retelling(context, json.dumps(scene.scenario), packed, scene.past)


@lru_cache(maxsize=256)
def _retelling(context: Context, scenario: str, packed: str, past: Past) -> Retelling | None:
    record, narrator = unpacked(packed), context.narrator
    scene = Scene.lone(context.game, json.loads(scenario), past).as_in(record)
    if not scene.fits:
        has_other_dice = scene.is_known and not scene.stopping_problems(scene.played)
        return Retelling(narrator.phrase("table-other-dice" if has_other_dice else "table-no-ending"))
    if scene.is_unplayed:
        return None
    played = scene.played
    is_worth_comparing = played.finished and facts_of(played, record.language) != record.facts
    paths = list(_changed_paths(record.facts, played)) if is_worth_comparing else []
    had_an_end = bool(record.facts or not record.story)
    if not paths and (played.finished if had_an_end else not facts_of(played, record.language)):
        return None
    ending = _where_it_stops(narrator, scene) if played.refusal else _last_told(narrator, played)
    paths.sort(key=lambda path: path.count("."))  # the scene as a whole comes before a round
    return Retelling(ending, tuple(_difference(narrator, scene, record, p) for p in paths[:MOST_DIFFERENCES]))


def _where_it_stops(narrator: Narrator, scene: Scene) -> str:
    """The last round that the rules now allow, and how the scene ends there or what forbids the next."""
    for count in range(len(scene.rounds) - 1, 0, -1):
        if (shorter := scene.but(rounds=scene.rounds[:count])).played.finished:
            phrase, played = (
                ("table-stops", scene.played) if shorter.turns else ("table-ends", shorter.played)
            )
            return narrator.phrase(phrase, number=count, told=_last_told(narrator, played))
    return narrator.phrase("table-stops-at-once", told=_last_told(narrator, scene.played))


def _last_told(narrator: Narrator, played: Replay) -> str:
    return narrator.tell(played.steps[-1], played.context.cast) if played.steps else ""


def is_closed(context: Context, scene: Scene) -> bool:
    """Whether the scene in play cannot go on, since today's rules would not have brought it where it is."""
    record = scene.record
    has_been_played = record and (record.rounds or not (scene.is_known and scene.layout.rounds))
    return bool(has_been_played and retelling(context, scene))


def is_told_alike(context: Context, scene: Scene) -> bool:
    """Whether today's rules give the scene's very story, so that it can be drawn with its pictures."""
    packed = scene.state["records"][scene.index]
    return bool(packed) and _is_told_alike(context, json.dumps(scene.scenario), packed, scene.past)


@lru_cache(maxsize=256)
def _is_told_alike(context: Context, scenario: str, packed: str, past: Past) -> bool:
    if _retelling(context, scenario, packed, past):
        return False
    record = unpacked(packed)
    played = Scene.lone(context.game, json.loads(scenario), past).as_in(record).played
    return story_of(played, Narrator(context.game, record.language)) == record.story


def changed_settings(context: Context, scene: Scene) -> list[Difference]:
    """The game's settings that some scene was played with another value of."""
    narrator, now = context.narrator, context.game.in_force()
    then = {
        name: value
        for record in map(unpacked, filter(None, scene.state["records"]))
        for name, value in record.settings.items()
        if name in now and value != str(now[name])
    }
    return [
        Difference(narrator.text(context.game.settings[name].title), *map(narrator.label, (value, now[name])))
        for name, value in then.items()
    ]


def news_mark(context: Context, scene: Scene, retold: Sequence[int]) -> str:
    """Stands for what the table has to say of changed rules, in any language. Empty for nothing.

    `retold` are the numbers of the scenes that would now go otherwise.
    """
    if not (retold or changed_settings(context, scene)):
        return ""
    return f"{zlib.crc32(json.dumps([retold, context.game.in_force()]).encode()):08x}"


def played_again(context: Context, state: Data, random: Random) -> Data:
    """A copy of the adventure, played by today's rules with the same moves and, where they fit, dice.

    A scene stops before a round that is now forbidden. One that cannot even begin stays as it was.
    """
    again = copied(state) | new_identity() | {"noted": ""}
    for scene in Scene(context.game, again).so_far:
        if not (scene.record and scene.is_known):
            continue
        written = copied(scene.scenario)
        while not (played := scene.rolled(random)).finished and scene.rounds:
            scene.rounds.pop()
        if played.finished:
            scene.write_dice(played)
            write_down(scene, context.narrator)
        else:
            again["scenes"][scene.index] = written
    return again | {"next": {}}


def hand_on_afresh(scene: Scene) -> None:
    """Have today's rules say what each earlier scene hands on, for an engine that cannot read the old."""
    for each in scene.so_far[:-1]:
        if record := each.record:
            kept = kept_by(each.played) if each.is_known else {}
            scene.state["records"][each.index] = record._replace(kept=kept).packed


def upgraded(context: Context, state: Data) -> Data:
    """A stored adventure in today's format. Earlier releases had no records, and at most `endings`."""
    if "records" in state:
        return state
    fresh = new_state(state["scenes"], begun=state["begun"])
    fresh |= {key: state[key] for key in ("id", "revised", "next", "resting", "real") if key in state}
    *past, last = Scene(context.game, fresh).so_far
    if not state["begun"] and last.is_known and last.rounds:  # someone was being brought in
        fresh["begun"] = True
        if not last.fits and state.get("earlier"):
            fresh["scenes"][-1] = state["earlier"][0]
    for scene in (*past, last) if fresh["begun"] else past:
        ending = state.get("endings", {}).get(number := str(scene.index + 1), {})
        if scene is last and not ending and scene.is_known and (scene.awaited or scene.is_unplayed):
            write_down(scene, context.narrator)
        else:
            former = state.get("former", {}).get(number, "")
            write_down_late(scene, context.narrator, ending.get("facts", {}), ending.get("told", ""), former)
    return fresh


def _changed_paths(facts: Mapping[str, Data], played: Replay) -> Iterator[str]:
    """A path that the outcome no longer has tells of a change to the engine's code, and not to the story."""
    for path, value in facts.items():
        problems = unmet(as_fields(as_node({path: value}, _NOWHERE), "an ending"), played.outcome)
        if any(problem.code == "disagreement" for problem in problems):
            yield path


def _difference(narrator: Narrator, scene: Scene, record: SceneRecord, path: str) -> Difference:
    played, names = scene.played, {fold(key): name for key, name in record.names.items()}

    def words(value: object) -> str:
        if isinstance(value, list):
            return ", ".join(map(words, value))
        if (text := spelt(value)) in ("true", "false"):
            return narrator.phrase("yes" if text == "true" else "no")
        return names.get(fold(text)) or narrator.label(text)

    return Difference(
        " › ".join(words(step) for step in path.split(".") if step != scene.layout.cast),
        words(record.facts[path]),
        words(plain(follow(played.outcome, path, _NOWHERE), narrator.language)),
    )
