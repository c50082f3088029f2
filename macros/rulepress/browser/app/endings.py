"""How each scene ended when it was played, so that a change of rules cannot retell it unseen.

The state's `endings` has one for each scene, by its number: its `facts`, which are its outcome as `expect`
would give it, and its last step as it was `told`. `former` has those that new rules have since replaced.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from rulepress.game import Key
from rulepress.load.nodes import Fields, as_fields, as_node
from rulepress.play.expectations import unmet
from rulepress.play.narration import Narrator
from rulepress.play.replay import Replay
from rulepress.play.transcript import leaves
from rulepress.play.values import follow, plain, spelt
from rulepress.problems import Place

from .data import Data, from_node
from .scene import Scene

MOST_DIFFERENCES = 8

_NOWHERE = Place("")


class Difference(NamedTuple):
    """One fact of an ending that has changed, in words."""

    what: str
    old: str
    new: str


class Retelling(NamedTuple):
    """A scene that today's rules end otherwise. It has no `new` ending if they cannot play it."""

    number: int
    old: str
    new: str | None
    differences: list[Difference]


def note_endings(scene: Scene, narrator: Narrator) -> None:
    """Store the ending of the scene in play, and of any earlier one that has none yet."""
    scenes, state = scene.so_far, scene.state
    endings = {key: each for key, each in state.get("endings", {}).items() if int(key) < len(scenes)}
    for number, each in enumerate(scenes, 1):
        if str(number) not in endings and _has_ending(each):
            endings[str(number)] = _ending(each.played, narrator)
    state["endings"] = endings
    if "former" in state:
        state["former"] = {key: each for key, each in state["former"].items() if int(key) <= len(scenes)}


def note_expected(scene: Scene, expect: Fields) -> None:
    """Take the `expect` of an example that has just been opened for the way that it ended."""
    facts = dict(leaves(from_node(expect)))
    if any(_changed_paths(facts, scene.played)):
        scene.state.setdefault("endings", {})[str(len(scene.state["scenes"]))] = {"facts": facts, "told": ""}


def retellings(scene: Scene, narrator: Narrator) -> list[Retelling]:
    """The scenes whose stored endings no longer hold."""
    found = []
    for number, each in enumerate(scene.so_far, 1):
        if not (old := scene.state.get("endings", {}).get(str(number))):
            continue
        if not each.fits:
            found.append(Retelling(number, old["told"], None, []))
            continue
        played, new = each.played, _ending(each.played, narrator)
        paths = [] if old["facts"] == new["facts"] else list(_changed_paths(old["facts"], played))
        if paths or bool(old["facts"]) != bool(new["facts"]):  # a refusal has no facts
            found.append(
                Retelling(number, old["told"], new["told"], _differences(old, each, paths, narrator))
            )
    return found


def set_aside(scene: Scene, narrator: Narrator) -> None:
    """Let new endings take the place of the old, which the players have seen. Their words are kept."""
    for each in retellings(scene, narrator):
        del scene.state["endings"][str(each.number)]
        if each.old:
            scene.state.setdefault("former", {}).setdefault(str(each.number), each.old)


def _has_ending(scene: Scene) -> bool:
    is_played = scene.state["begun"] and scene.fits and not scene.awaited
    return is_played and bool(scene.rounds or not scene.layout.rounds)


@lru_cache(maxsize=64)
def _ending(played: Replay, narrator: Narrator) -> Data:
    facts = dict(leaves(plain(played.outcome, narrator.language))) if played.finished else {}
    return {
        "facts": facts,
        "told": narrator.tell(played.steps[-1], played.context.cast) if played.steps else "",
    }


def _changed_paths(facts: Mapping[str, Data], played: Replay) -> Iterator[str]:
    """A path that the outcome no longer has tells of a change to the engine's code, and not to the story."""
    for path, value in facts.items():
        problems = unmet(as_fields(as_node({path: value}, _NOWHERE), "an ending"), played.outcome)
        if any(problem.code == "disagreement" for problem in problems):
            yield path


def _differences(old: Data, scene: Scene, paths: list[str], narrator: Narrator) -> list[Difference]:
    """Those of the scene as a whole come before those of a round."""
    played = scene.played

    def words(value: object) -> str:
        if isinstance(value, list):
            return ", ".join(map(words, value))
        if (text := spelt(value)) in ("true", "false"):
            return narrator.phrase("yes" if text == "true" else "no")
        return (
            scene.name_of(text, narrator.language)
            if Key(text) in played.context.cast
            else narrator.label(text)
        )

    return [
        Difference(
            " › ".join(words(step) for step in path.split(".") if step != scene.layout.cast),
            words(old["facts"][path]),
            words(plain(follow(played.outcome, path, _NOWHERE), narrator.language)),
        )
        for path in sorted(paths, key=lambda path: path.count("."))[:MOST_DIFFERENCES]
    ]
