"""Dice that other dice have earned, as a 6 may earn one more. They are void once those are rolled again."""

from collections.abc import Iterator

from rulepress.game import Die
from rulepress.play.replay import Replay

from .adventure import dice_routes
from .data import Route
from .tracing import traced_replay, written_faces


def earned_dice(played: Replay) -> list[Route]:
    """The fields whose first die the engine pictures as `chained`."""
    if not any(_chained([step.pictures for step in played.steps])):
        return []
    traced, _ = traced_replay(played.game, played.example, played.before, written_faces(played))
    origins = {
        getattr(die.face, "origin", None) for die in _chained([step.pictures for step in traced.steps])
    }
    routes = dice_routes(played)
    return [
        routes[dice] for n, dice in enumerate(played.log.written) if f"{n}:0" in origins and dice in routes
    ]


def rolled_ahead_of(route: Route, played: Replay) -> list[Route] | None:
    """The fields of the same move that are rolled before this one, or `None` if it is not rolled."""
    routes = dice_routes(played)
    order = [routes[dice] for dice in played.log.drawn if routes.get(dice, ())[:-1] == route[:-1]]
    return order[: order.index(route)] if route in order else None


def _chained(picture: object) -> Iterator[Die]:
    if isinstance(picture, Die):
        yield from [picture] if picture.chained else []
    elif isinstance(picture, tuple | list):
        for part in picture:
            yield from _chained(part)
