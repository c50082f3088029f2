"""Play each example once, after the scenes that it goes on from."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from rulepress.book.scope import Scope
from rulepress.game.log import Log
from rulepress.game.text import fold
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.load.nodes import Fields
from rulepress.play.adventure import earlier_scenes
from rulepress.play.replay import Replay, replay
from rulepress.problems import InputError, Place, Problem

from .checked import Checked
from .coverage import citation_problems
from .sentences import play_sentence


def replay_in_book(checked: Checked, game: Game, scope: Scope, example: Example) -> Replay:
    """Play an example, and keep its replay and its problems in `checked`."""
    unplayed: dict[Example, Scope] = {}  # the example first, then back through its adventure
    before = None

    def find_example(name: str, place: Place) -> Example:
        return scope.example(name, place)  # in the scope of the scene that names it, which the loop sets

    try:
        for scene in chain([example], earlier_scenes(game, example, find_example)):
            if before := checked.replays.get(scene):
                break
            scope = unplayed[scene] = scope.owner(scene)
    except InputError as failure:
        before = _not_played(game, example, list(failure.problems))
    for scene, home in reversed(unplayed.items()):
        before = checked.replays[scene] = _play(game, home, scene, before)
        checked.problems.add(before.problems)
    return checked.replays[example]


def _play(game: Game, scope: Scope, example: Example, before: Replay | None) -> Replay:
    if fold(example.options.play or "") in game.unread_rolls:
        return _not_played(game, example, [])
    played = (
        replay(game, example, before=before)
        if example.words is None
        else play_sentence(game, example, before)
    )
    if example.fields:
        played.problems[:0] = _lacks_verdict(example, example.fields)
    if before and not before.passed and not played.passed:
        # The fault may well be the earlier scene's, which is reported already.
        return _not_played(game, example, before.problems)
    played.problems += list(citation_problems(played, scope))
    return played


def _not_played(game: Game, example: Example, problems: list[Problem]) -> Replay:
    """A stand-in replay for an example that has not passed, so that what names it raises no more problems."""
    return Replay(game, replace(example, fields=None), game.context(), Log(), problems=problems)


def _lacks_verdict(example: Example, fields: Fields) -> Iterator[Problem]:
    expect, refused = example.options.expect, example.options.refused
    if refused and expect:
        yield Problem(
            fields.place_of("refused"),
            "no-expectation",
            "an example has `expect` or `refused`, not both; keep one",
        )
    elif not (refused or example.is_claimed) and (
        expect is None or (isinstance(expect, Fields) and not expect.entries)
    ):
        empty = (fields.place_of(key) for key in ("expect", "refused") if key in fields.entries)
        place = next(empty, example.place)
        yield Problem(
            place,
            "no-expectation",
            "this example checks nothing; add `expect:` with an outcome, or `refused: RULE-ID`",
        )
