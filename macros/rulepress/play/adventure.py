"""The scenes that an example goes on from, by `after:`."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from rulepress.game.text import find
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.scalars import whole_word
from rulepress.problems import Place, error

# Gives the example of an id, which is written at a place, or raises an error.
FindExample: TypeAlias = Callable[[str, Place], Example]


def earlier_scenes(game: Game, example: Example, find_example: FindExample) -> Iterator[Example]:
    """The scenes before this example, the latest first. Each is looked up only when it is asked for."""
    seen = {example}
    while (name := _id_after(game, example)) and example.fields:
        place = example.fields.place_of("after")
        if (example := find_example(name, place)) in seen:
            raise error(place, "adventure", f"`after: {name}` leads round in a circle; name an earlier scene")
        seen.add(example)
        yield example


def _id_after(game: Game, example: Example) -> str | None:
    """The id that `after:` names, unless the example's play has a field of that name."""
    play = find(example.options.play or "", game.procedures)
    if not example.options.after or not play or "after" in shape_of(game.procedures[play].scenario).fields:
        return None
    return whole_word(example.options.after)
