"""Why the table would not do something: the rule that forbids it, or what is wrong and where."""

from collections.abc import Iterator

from markupsafe import Markup

from rulepress.game import Key
from rulepress.game.text import fold
from rulepress.play.narration import Narrator
from rulepress.play.replay import Replay
from rulepress.problems import Problem

from .adventure import errors_of
from .context import Context
from .data import route_of
from .scene import Scene
from .wording import explain, field_label

MOST_TOLD = 3


def notice_html(context: Context, scene: Scene, played: Replay) -> Markup:
    narrator, cast = context.narrator, played.context.cast
    if played.refusal:
        told, rule = narrator.tell(played.steps[-1], cast), context.rules.get(fold(played.refusal.rule))
        return context.fill("table/refusal.html", told=told, rule=rule)
    faults = [
        (" › ".join(_whereabouts(narrator, scene, played, problem)), explain(problem, narrator))
        for problem in errors_of(played)[:MOST_TOLD]
    ]
    return context.fill("table/faults.html", faults=faults)


def _whereabouts(narrator: Narrator, scene: Scene, played: Replay, problem: Problem) -> Iterator[str]:
    """Where a problem is, from the outside in: "Round 2", a name, "Dice"."""
    route = (route_of(problem.place) or ())[2:]
    rounds = scene.layout.rounds if scene.is_known else None
    for depth, step in enumerate(route):
        if isinstance(step, int):
            if route[:depth] == (rounds,):
                yield narrator.phrase("round", number=step + 1)
        elif character := played.context.cast.get(Key(step)):
            yield narrator.text(character.short or character.name)
        elif depth or len(route) == 1 or step != rounds:
            yield (
                narrator.phrase("table-cast") if step == "cast" else field_label(narrator, route[: depth + 1])
            )
