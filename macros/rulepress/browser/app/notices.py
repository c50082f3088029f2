"""Why the table would not do something: the rule that forbids it, or what is wrong and where."""

from markupsafe import Markup

from rulepress.game import Key
from rulepress.game.text import fold
from rulepress.load.shapes.records import Record
from rulepress.play.narration import Narrator
from rulepress.play.replay import Replay
from rulepress.problems import Place, Problem

from .adventure import errors_of, play
from .by_shape import shape_at
from .context import Context
from .data import Data, Route, from_node, get, route_of
from .scene import Scene
from .wording import explain, field_label

MOST_TOLD = 3


def notice_html(context: Context, scene: Scene, played: Replay) -> Markup:
    """Why play has stopped: the rule that refuses a move, or what is wrong with it and whose it is."""
    narrator, cast = context.narrator, played.context.cast
    if played.refusal:
        told, rule = narrator.tell(played.steps[-1], cast), context.rules.get(fold(played.refusal.rule))
        where = _whereabouts(narrator, scene, played, _route(played.place_of(played.refusal)))
        return context.fill("table/refusal.html", where=where, told=told, rule=rule)
    faults = [
        (_whereabouts(narrator, scene, played, route), explain(problem, narrator))
        for problem in errors_of(played)
        for route in _faulty_parts(scene, played, problem)
    ]
    return context.fill(
        "table/faults.html", faults=list(dict.fromkeys(faults))[:MOST_TOLD], is_stale=_is_stale(scene, played)
    )


def _is_stale(scene: Scene, played: Replay) -> bool:
    """Whether the engine fails only on what earlier scenes hand on, as when its own types have changed."""
    if not (played.before and played.example.fields and any(p.code == "engine" for p in played.problems)):
        return False
    return play(scene.game, from_node(played.example.fields), ()).finished


def at_fault(scene: Scene, played: Replay) -> set[str]:
    """Those of the cast whose moves stopped this playing."""
    routes = [route for each in errors_of(played) for route in _faulty_parts(scene, played, each)]
    routes += [_route(played.place_of(played.refusal))] if played.refusal else []
    return {str(route[2]) for route in routes if len(route) > 2 and route[0] == scene.layout.rounds}


def _route(place: Place) -> Route:
    """From the scenario, and no longer from the table's state."""
    return (route_of(place) or ())[2:]


def _faulty_parts(scene: Scene, played: Replay, problem: Problem) -> list[Route]:
    """Where a problem is, more exactly than its place says."""
    route, mistake = _route(problem.place), played.mistake
    if not (scene.is_known and played.example.fields):
        return [route]
    scenario = from_node(played.example.fields)
    if problem.code == "missing-key" and isinstance(record := shape_at(scene.layout.scenario, route), Record):
        needed = [(*route, each.key) for each in record.fields.values() if each.required]
        return [part for part in needed if not get(scenario, part)] or [route]
    if not route and played.log.round and scene.layout.by_cast:
        route = _lone_culprit(scene, scenario, played.log.round, problem)
    field = mistake and mistake.field and mistake.field.rstrip("_")
    return [(*route, field) if field and field not in route else route]


def _lone_culprit(scene: Scene, scenario: Data, number: int, problem: Problem) -> Route:
    """The engine has not said whose move it is, so find the one that fails the same way by itself."""
    key = str(scene.layout.rounds)
    for who, move in (scenario[key][number - 1] or {}).items():
        alone = play(scene.game, scenario | {key: [*scenario[key][: number - 1], {who: move}]}, scene.past)
        if any(each.message == problem.message for each in alone.problems):
            return key, number - 1, who
    return key, number - 1


def _whereabouts(narrator: Narrator, scene: Scene, played: Replay, route: Route) -> str:
    """A route from the outside in: "Round 2 › Odile › Dice"."""
    rounds, words = scene.layout.rounds if scene.is_known else None, []
    for depth, step in enumerate(route):
        if isinstance(step, int):
            words += [narrator.phrase("round", number=step + 1)] if route[:depth] == (rounds,) else []
        elif character := played.context.cast.get(Key(step)):
            words.append(narrator.text(character.short or character.name))
        elif step == "cast":
            words.append(narrator.phrase("table-cast"))
        elif depth or len(route) == 1 or step != rounds:
            words.append(field_label(narrator, route[: depth + 1]))
    return " › ".join(words)
