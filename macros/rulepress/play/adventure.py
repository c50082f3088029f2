"""The scenes that an example goes on from, by `after:`."""

from collections.abc import Callable

from rulepress.game.text import find
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.load.problems import Place, error
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.scalars import whole_word


def scene_before(game: Game, example: Example) -> str | None:
    """The id that `after:` names, unless the example's play has a field of that name."""
    play = find(example.options.play or "", game.procedures)
    if not example.options.after or not play or "after" in shape_of(game.procedures[play].scenario).fields:
        return None
    return whole_word(example.options.after)


def scenes_before(
    game: Game, example: Example, find_example: Callable[[str, Place], Example]
) -> list[Example]:
    """The adventure up to this example, from its first scene."""
    scenes = {example: None}
    while (name := scene_before(game, example)) and example.fields:
        place = example.fields.place_of("after")
        if (example := find_example(name, place)) in scenes:
            raise error(place, "adventure", f"`after: {name}` leads round in a circle; name an earlier scene")
        scenes[example] = None
    return list(scenes)[:0:-1]
