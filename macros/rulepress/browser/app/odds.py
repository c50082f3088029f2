"""The table's button for the odds: the scene as it stands, played to its end again and again."""

import json
from functools import lru_cache, partial
from random import Random
from time import monotonic

from rulepress.load.game import Game
from rulepress.play.forecast import caveats, charts, percent
from rulepress.play.trials import Trials
from rulepress.problems import InputError

from .calls import call
from .context import Context
from .data import Data
from .scene import Scene
from .undo import portable
from .wording import explain

SLICE_SECONDS = 0.15  # the longest that a tap is kept waiting, but for the last run


@call
def more(context: Context, *, state: Data) -> dict[str, object]:
    """Play the scene to its end a few more times, and give the odds so far as HTML."""
    trials, narrator = _trials(context.game, json.dumps(portable(state))), context.narrator
    draw = partial(context.fill, "table/forecast.html", percent=percent)
    deadline = monotonic() + SLICE_SECONDS
    try:
        trials.play_one()
        while monotonic() < deadline:
            trials.play_one()
    except InputError as failure:
        return {"html": draw(charts=[], notes=[explain(failure.problems[0], narrator)]), "has_failed": True}
    shown = charts(trials, narrator)
    notes = caveats(trials, narrator) if shown else [narrator.phrase("forecast-alike")]
    return {"html": draw(charts=shown, notes=notes), "has_failed": False}


@lru_cache(maxsize=1)
def _trials(game: Game, state: str) -> Trials:
    """They start with the moves that are chosen for the next round."""
    scene = Scene(game, json.loads(state))
    if (chosen := scene.next_round()) is not None:
        scene.scenario[scene.layout.rounds] = [*scene.rounds, chosen]
    return Trials(scene.played, seed=Random().randrange(10**9))
