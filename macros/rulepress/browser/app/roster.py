"""Who can join a scene's cast: the game's own characters, those built here, and those of earlier scenes."""

from collections.abc import Mapping, Sequence
from itertools import starmap
from typing import NamedTuple

from rulepress.game import Character
from rulepress.game.text import fold
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.scalars import whole_number
from rulepress.play.heroes import is_hero

from .data import Data, tidied
from .heroes import recognised
from .members import earlier_members, enlisted, fitted, free_key, read_member
from .scene import Scene
from .workspace import stem_of


class Candidate(NamedTuple):
    """Someone who can be ticked to join the cast."""

    key: str
    member: Data  # as the cast will hold it
    character: Character
    hero: Data = None  # the state of the builder's character that they are


def taken_keys(scene: Scene) -> list[str]:
    """The keys that stand for someone in this adventure, or in the book."""
    return [*scene.cast, *earlier_members(scene), *scene.state["reserve"], *scene.game.characters]


def candidates(scene: Scene, built: Sequence[Data]) -> list[Candidate]:
    """All who can join, each once. Someone from an earlier scene keeps the key that carries them over."""
    game, shape = scene.game, shape_of(scene.game.engine.character)
    veterans, known = earlier_members(scene), recognised(scene, built)
    keys, taken = _keys_by_stem(veterans | scene.cast), taken_keys(scene)
    found = {}
    for stem, character in game.characters.items():
        key = keys.get(stem) or (free_key(stem, taken) if stem in veterans | scene.cast else stem)
        found[key] = Candidate(key, {"character": stem} | enlisted(game, character), character)
    for key, member in veterans.items():
        if veteran := read_member(game, scene.layout.member or shape, key, member):
            found[key] = Candidate(key, enlisted(game, veteran) | member, veteran)
    for hero in built:
        sheet = tidied(hero["character"])
        if not (sheet.get("name") and (own := read_member(game, shape, "", sheet))):
            continue
        keys_of_hero = (key for key, each in known.items() if each is hero)
        key = next(keys_of_hero, None) or free_key(stem_of(own.short or own.name, "hero"), [*taken, *found])
        # A veteran comes as they last played, and takes their new sheet as the scene begins.
        member = found[key].member if key in found else sheet | enlisted(game, own)
        found[key] = Candidate(key, member, own, hero)
    return list(found.values())


def muster(scene: Scene) -> None:
    """Bring in or leave out those who are there only for a team of some size."""
    game, shape, reserve = scene.game, scene.layout.member, scene.state["reserve"]
    size = next((each.key for each in (shape.fields.values() if shape else ()) if each.team_size), None)
    if not (shape and size):
        return
    cast = scene.cast
    reserve |= {key: dict(member) for key, member in cast.items() if (member or {}).get(size)}
    others = (read_member(game, shape, key, member) for key, member in cast.items() if key not in reserve)
    team = sum(bool(each and is_hero(game, each)) for each in others)
    for key, member in reserve.items():
        if team >= (whole_number(str(member.get(size))) or 0):
            cast[key] = {name: part for name, part in cast.get(key, member).items() if name != size}
        else:
            cast.pop(key, None)


def recast(scene: Scene, prepared: Mapping[str, Data]) -> dict[str, Data]:
    """The cast of one of the book's scenes, with the players' own characters in place of its first side."""
    game, shape = scene.game, shape_of(scene.game.engine.character)

    def side(key: str, member: Data) -> Data:
        character = read_member(game, shape, key, fitted(member, shape))
        return character and enlisted(game, character)

    players = next(starmap(side, prepared.items()), None)
    cast = {key: member for key, member in scene.cast.items() if players and side(key, member) == players}
    others = {key: member for key, member in prepared.items() if not cast or side(key, member) != players}
    known = _keys_by_stem(earlier_members(scene))
    renamed = {key: known[stem] for stem, key in _keys_by_stem(others).items() if stem in known}
    for key, member in others.items():
        cast[free_key(renamed.get(key, key), [*cast, *scene.state["heroes"]])] = member
    return cast


def _keys_by_stem(cast: Mapping[str, Data]) -> dict[str, str]:
    """The key under which each ready-made character plays. A copy with another name is someone else."""
    members = ((key, member or {}) for key, member in cast.items())
    return {
        fold(each["character"]): key for key, each in members if "character" in each and "name" not in each
    }
