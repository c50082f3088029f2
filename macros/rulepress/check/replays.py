"""Play each example once, after the scenes that it goes on from."""

from dataclasses import replace

from rulepress.book.scope import Scope
from rulepress.game.log import Log
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.load.problems import InputError, Problem, error
from rulepress.play.adventure import scene_before
from rulepress.play.replay import Replay, replay

from .checked import Checked
from .coverage import citation_problems


def replay_in_book(checked: Checked, game: Game, scope: Scope, example: Example) -> Replay:
    """Its replay, which is kept in `checked` with its problems."""
    unplayed: dict[Example, Scope] = {}  # the example first, then back through its adventure
    scene: Example | None = example
    try:
        while scene and scene not in checked.replays:
            scope = unplayed[scene] = scope.owner(scene)
            scene = _scene_before(game, scope, scene, unplayed)
        before = checked.replays[scene] if scene else None
    except InputError as failure:
        before = _not_played(game, example, list(failure.problems))
    for scene, home in reversed(unplayed.items()):
        before = checked.replays[scene] = _play(game, home, scene, before)
        checked.problems.add(before.problems)
    return checked.replays[example]


def _scene_before(game: Game, scope: Scope, scene: Example, later: dict[Example, Scope]) -> Example | None:
    name = scene_before(game, scene)
    if not name or not scene.fields:
        return None
    place = scene.fields.place_of("after")
    if (earlier := scope.example(name, place)) in later:
        raise error(place, "adventure", f"`after: {name}` leads round in a circle; name an earlier scene")
    return earlier


def _play(game: Game, scope: Scope, example: Example, before: Replay | None) -> Replay:
    played = replay(game, example, before=before)
    if before and not before.passed and not played.passed:
        # The fault may well be the earlier scene's, which is reported already.
        return _not_played(game, example, before.problems)
    played.problems += list(citation_problems(played, scope))
    return played


def _not_played(game: Game, example: Example, problems: list[Problem]) -> Replay:
    """Like an example that cannot be read, it has not passed, and what names it raises no more problems."""
    return Replay(game, replace(example, fields=None), game.context(), Log(), problems=problems)
