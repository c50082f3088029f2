"""Who can join a scene's cast: the game's own characters, those built here, and those of earlier scenes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count, starmap
from typing import NamedTuple

from rulepress.game import Character, Key
from rulepress.game.text import fold
from rulepress.load.game import Game
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.records import CastOf, Record
from rulepress.play.values import as_written
from rulepress.problems import InputError

from .data import Data, located_node, tidied
from .layout import layout_of
from .scene import Scene
from .workspace import stem_of


class Candidate(NamedTuple):
    """Someone who can be ticked to join the cast."""

    key: str
    member: Data  # as the cast will hold it
    character: Character
    is_built: bool = False


def read_member(game: Game, shape: Record, key: str, member: Data) -> Character | None:
    """One entry of a cast as the engine's character, or `None` if it is not valid."""
    with suppress(InputError):
        cast = CastOf(shape, None).read(located_node({key: member or {}}), "cast", game.context())
        character: Character = cast[Key(key)]
        return character
    return None


def enlisted(game: Game, character: Character) -> dict[str, Data]:
    """The fields that the engine gives a character who joins a cast, such as a side."""
    fields: dict[str, Data] = as_written(game.engine.enlist(character)) if game.engine.enlist else {}
    return fields


def free_key(wanted: str, taken: Iterable[str]) -> str:
    """A cast key that nobody has: `wanted`, or else `wanted-2`, `wanted-3` and so on."""
    folded = set(map(fold, taken))
    return next(
        key for number in count(1) if (key := f"{wanted}-{number}" if number > 1 else wanted) not in folded
    )


def candidates(scene: Scene, built: Sequence[Data]) -> list[Candidate]:
    """All who can join. Someone from an earlier scene keeps their key, which is what carries them over."""
    game, shape = scene.game, shape_of(scene.game.engine.character)
    veterans = dict(_earlier_members(scene))
    keys = _keys_by_stem(veterans | scene.cast)
    found = {
        keys.get(stem, stem): Candidate(keys.get(stem, stem), {"character": stem}, character)
        for stem, character in game.characters.items()
    }
    for member in map(tidied, built):
        if (
            isinstance(member, dict)
            and member.get("name")
            and (character := read_member(game, shape, "", member))
        ):
            key = free_key(stem_of(character.short or character.name, "hero"), found)
            found[key] = Candidate(key, member, character, is_built=True)
    listed = {
        key: each._replace(member=each.member | enlisted(game, each.character)) for key, each in found.items()
    }
    for key, member in veterans.items():
        character = read_member(game, scene.layout.member or shape, key, member)
        if character and not (key in listed and listed[key].is_built):
            listed[key] = Candidate(key, enlisted(game, character) | member, character)
    return list(listed.values())


def recast(scene: Scene, prepared: Mapping[str, Data]) -> dict[str, Data]:
    """The cast of one of the book's scenes, with the players' own characters in place of its first side."""
    game, shape = scene.game, shape_of(scene.game.engine.character)

    def side(key: str, member: Data) -> Data:
        character = read_member(game, shape, key, fitted(member, shape))
        return character and enlisted(game, character)

    players = next(starmap(side, prepared.items()), None)
    cast = {key: member for key, member in scene.cast.items() if players and side(key, member) == players}
    others = {key: member for key, member in prepared.items() if not cast or side(key, member) != players}
    known = _keys_by_stem(dict(_earlier_members(scene)))
    renamed = {key: known[stem] for stem, key in _keys_by_stem(others).items() if stem in known}
    for key, member in others.items():
        cast[free_key(renamed.get(key, key), cast)] = member
    return cast


def _keys_by_stem(cast: Mapping[str, Data]) -> dict[str, str]:
    """The key under which each ready-made character plays. A copy with another name is someone else."""
    members = ((key, member or {}) for key, member in cast.items())
    return {
        fold(each["character"]): key for key, each in members if "character" in each and "name" not in each
    }


def _earlier_members(scene: Scene) -> Iterator[tuple[str, Data]]:
    for scenario in scene.state["scenes"][:-1]:
        layout = layout_of(scene.game, scenario.get("play"))
        for key, member in ((layout and scenario.get(layout.cast)) or {}).items():
            yield key, fitted(lasting(member, layout and layout.member), scene.layout.member)


def lasting(member: Data, shape: Record | None) -> Data:
    """A member of a cast, without the fields that belong to one scene."""
    passing = {field.key for field in (shape.fields.values() if shape else ()) if field.this_scene}
    return {key: part for key, part in (member or {}).items() if key not in passing}


def fitted(member: Data, shape: Record | None) -> Data:
    """A member of one play's cast, without the fields that another play's lacks."""
    keys = {"character", *(field.key for field in (shape.fields.values() if shape else ()))}
    return {key: part for key, part in (member or {}).items() if key in keys}
