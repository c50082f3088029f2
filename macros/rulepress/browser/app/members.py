"""One entry of a cast: how it is read, which side it takes, and what lasts of it."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import count

from rulepress.game import Character, Key
from rulepress.game.text import fold
from rulepress.load.game import Game
from rulepress.load.shapes.records import CastOf, Record
from rulepress.play.values import as_written
from rulepress.problems import InputError

from .data import Data, located_fields, located_node
from .layout import layout_of
from .scene import Scene
from .unfinished import read_unfinished


def read_member(game: Game, shape: Record, key: str, member: Data) -> Character | None:
    """One entry of a cast as the engine's character, or `None` if it is not valid."""
    with suppress(InputError):
        cast = CastOf(shape, None).read(located_node({key: member or {}}), "cast", game.context())
        character: Character = cast[Key(key)]
        return character
    return None


def enlisted(game: Game, character: object) -> dict[str, Data]:
    """The fields that the engine gives a character who joins a cast, such as a side."""
    fields: dict[str, Data] = as_written(game.engine.enlist(character)) if game.engine.enlist else {}
    return fields


def enlisted_as_written(game: Game, shape: Record, key: str, member: Data) -> dict[str, Data]:
    """The same for an entry of a cast, as far as the engine can tell while it is being filled in."""
    if character := read_member(game, shape, key, member):
        return fitted(enlisted(game, character), shape)
    with suppress(Exception):  # the hook was written for whole characters
        unfinished = read_unfinished(shape, located_fields(member or {}), game.context())
        return fitted(enlisted(game, unfinished), shape)
    return {}


def free_key(wanted: str, taken: Iterable[str]) -> str:
    """A cast key that nobody has: `wanted`, or else `wanted-2`, `wanted-3` and so on."""
    folded = set(map(fold, taken))
    return next(
        key for number in count(1) if (key := f"{wanted}-{number}" if number > 1 else wanted) not in folded
    )


def earlier_members(scene: Scene) -> dict[str, Data]:
    """Everyone from the scenes before, as they last played, fitted to this scene's play."""
    latest = {}
    for scenario in scene.state["scenes"][: scene.index]:
        layout = layout_of(scene.game, scenario.get("play"))
        for key, member in ((layout and scenario.get(layout.cast)) or {}).items():
            latest[key] = member, layout and layout.member
    return {key: fitted(lasting(*each), scene.layout.member) for key, each in latest.items()}


def lasting(member: Data, shape: Record | None) -> Data:
    """A member of a cast, without the fields that belong to one scene."""
    passing = {field.key for field in (shape.fields.values() if shape else ()) if field.this_scene}
    return {key: part for key, part in (member or {}).items() if key not in passing}


def fitted(member: Data, shape: Record | None) -> dict[str, Data]:
    """A member of one play's cast, without the fields that another play's lacks."""
    keys = {"character", *(field.key for field in (shape.fields.values() if shape else ()))}
    return {key: part for key, part in (member or {}).items() if key in keys}
