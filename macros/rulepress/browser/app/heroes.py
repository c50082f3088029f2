"""The builder's characters in an adventure. Each stays one person as their sheet changes.

The state's `heroes` has, by cast key, the `id` of a character, when the version in play was `revised`, and
that `character`.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulepress.game.text import fold
from rulepress.load.shapes import shape_of

from .data import Data, tidied
from .identity import ids_of
from .members import earlier_members, fitted, read_member
from .scene import Scene


class Update(NamedTuple):
    """Another version of one of the cast. `old` is the sheet that they last played with."""

    key: str
    old: Data
    hero: Data  # the builder's state
    is_older: bool  # if so, it is played with only when the game master asks

    @property
    def new(self) -> Data:
        return tidied(self.hero["character"])

    def applied_to(self, member: Data) -> Data:
        """What the game master has changed at the table stays, unless the player has changed it too."""
        old, new = self.old, self.new
        changed = {key for key in old | new if old.get(key) != new.get(key)}
        kept = {key: part for key, part in member.items() if key not in changed or key in new}
        return kept | {key: part for key, part in new.items() if key in changed}


def names_of(character: Data) -> set[str]:
    """A character's name, folded, in each of its languages."""
    name = character.get("name") or {}
    return {fold(str(each)) for each in (name.values() if isinstance(name, dict) else [name])}


def link_to(hero: Data) -> Data:
    """What an adventure notes of the version that it plays."""
    return {"id": hero["id"], "revised": hero["revised"], "character": tidied(hero["character"])}


def recognised(scene: Scene, built: Sequence[Data]) -> dict[str, Data]:
    """Which of the builder's characters each cast key stands for: by identity, or else by name."""
    members: Mapping[str, Data] = earlier_members(scene) | scene.cast
    found = {
        key: hero
        for key, link in scene.state["heroes"].items()
        for hero in built
        if key in members and link["id"] in ids_of(hero)
    }
    for key, member in members.items():
        if key not in found and member and "character" not in member:
            namesakes = (hero for hero in built if names_of(hero["character"]) & names_of(member))
            if hero := next((each for each in namesakes if each not in found.values()), None):
                found[key] = hero
    return found


def updates(scene: Scene, built: Sequence[Data]) -> list[Update]:
    """The other versions that are fit to play, of those who are about to come on."""
    shape, found = shape_of(scene.game.engine.character), []
    for key, hero in recognised(scene, built).items():
        if key not in scene.cast or key in scene.in_play:
            continue
        link = scene.state["heroes"].get(key) or {"revised": -1, "character": fitted(scene.cast[key], shape)}
        update = Update(key, tidied(link["character"]), hero, hero["revised"] < link["revised"])
        is_other = hero["revised"] != link["revised"] and update.new != update.old
        if is_other and update.new.get("name") and read_member(scene.game, shape, key, update.new):
            found.append(update)
    return found


def coming_cast(scene: Scene, found: Sequence[Update]) -> dict[str, Data]:
    """The cast as it will be once the scene begins, with the newer of these sheets."""
    newer = (each for each in found if not each.is_older)
    return scene.cast | {each.key: each.applied_to(scene.cast[each.key]) for each in newer}


def who_has_played(scene: Scene) -> list[str]:
    """The ids of the builder's characters who have been in a round."""
    records = (record for each in scene.so_far if (record := each.record))
    seen = {key for record in records if record.rounds for key in record.names}
    return [link["id"] for key, link in scene.state["heroes"].items() if key in seen]
