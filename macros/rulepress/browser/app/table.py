"""The table: set a scene up, play it round by round, and carry the adventure on."""

from collections.abc import Sequence
from random import Random

from markupsafe import Markup

from rulepress.load.nodes import Fields
from rulepress.play.replay import Replay

from .actions import Referee, opening_scenario
from .adventure import as_page, errors_of, examples_in, has_spare_dice, play, scenes_from
from .calls import call
from .context import Context
from .data import Data, get, located_node, tidied
from .forms import WebForm
from .layout import layout_of
from .links import link_to, read_link
from .markup import Action
from .notices import notice_html
from .opening import CannotOpen, Upload, text_of
from .playing import latest_steps, playing_html
from .scene import Scene, new_state
from .setting_up import play_label, setting_up_html
from .workspace import started, stem_of, workspace_html


def page(context: Context) -> Markup:
    return workspace_html(context, "table", act(context, state=None, actions=[])["html"])


@call
def start(context: Context, *, link: str | None = None, file: Upload | None = None) -> dict[str, Data]:
    """Begin from a link or a file, or else from nothing."""
    game = context.game

    def state() -> Data:
        if link:
            content = read_link(link, game.name, "scenes")
            nodes = map(located_node, content if isinstance(content, list) else [])
            examples = [node for node in nodes if isinstance(node, Fields)]
            return _opened(context, scenes_from(context, examples, in_order=True))
        return file and _opened(
            context, scenes_from(context, examples_in(text_of(file), game), in_order=False)
        )

    return started(context, state)


def _opened(context: Context, scenes: Sequence[Data]) -> Data:
    """The state after playing these scenes, with any dice that they leave out rolled."""
    scene = Scene(context.game, new_state([], begun=True))
    for scenario in scenes:
        scene.state["scenes"].append(scenario)
        played = play(context.game, scene.state["scenes"], Random())
        if scene.stopping_problems(played):
            raise CannotOpen("open-unplayable", why=notice_html(context, scene, played))
        if played.finished and has_spare_dice(played):
            raise CannotOpen("open-spare-dice")
        scene.write_dice(played)
    if scene.layout.by_cast and scene.rounds:
        scene.state["resting"] = {who: True for who in scene.cast if not scene.last_move(who)}
    return scene.state


@call
def act(
    context: Context, *, state: Data, actions: list[Action], built: Sequence[Data] = ()
) -> dict[str, Data]:
    """Carry out the players' actions, and draw the table again. `built` are the builder's characters."""
    game = context.game
    scene = Scene(game, state or new_state([opening_scenario(game, _first_play(context))], begun=False))
    referee = Referee(context, scene, Random())
    for action in actions if scene.is_known else ():
        referee.carry_out(action)
    title = _title(context, scene)
    reply = {"state": scene.state, "title": title, "html": _view(context, scene, built, referee.refused)}
    if referee.has_moved_on:
        steps = latest_steps(scene) if scene.state["begun"] and not scene.awaited else []
        reply["told"] = " ".join(context.narrator.tell(step, scene.played.context.cast) for step in steps)
    return reply


def _first_play(context: Context) -> str:
    """The play that a new table starts on: the first that has a cast, if any has."""
    plays = {name: layout_of(context.game, name) for name in context.game.procedures}
    return min(plays, key=lambda name: not getattr(plays[name], "cast", None))


def _view(context: Context, scene: Scene, built: Sequence[Data], refused: Replay | None) -> Markup:
    if scene.is_known and not scene.state["begun"]:
        return setting_up_html(context, scene, built, refused)
    link = link_to(context.table_url, context.game.name, "scenes", _complete_scenes(scene))
    return playing_html(context, scene, refused, link)


def _title(context: Context, scene: Scene) -> str:
    """The scene's own, or else its play and who is in it."""
    narrator = context.narrator
    if title := WebForm(narrator, scene.state).as_text(get(scene.scenario, ("title",))):
        return title
    name = play_label(narrator, str(scene.scenario.get("play")))
    cast = [scene.name_of(who, narrator.language) for who in scene.cast] if scene.is_known else []
    return f"{name} · {', '.join(cast)}" if cast else name


def _complete_scenes(scene: Scene) -> list[Data]:
    """The adventure, less a round whose real dice are still being entered."""
    *earlier, last = scene.state["scenes"]
    if scene.is_known and scene.rounds and scene.awaited and not errors_of(scene.played):
        last = last | {scene.layout.rounds: scene.rounds[:-1]}
    return list(map(tidied, [*earlier, last]))


@call
def save(context: Context, *, state: Data) -> dict[str, str]:
    """The page that `rulepress check` passes."""
    scene = Scene(context.game, state)
    title = _title(context, scene)
    return {
        "name": f"{stem_of(title, 'scene')}.md",
        "text": as_page(scene.game, _complete_scenes(scene), title),
    }
