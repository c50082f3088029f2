"""The table: set a scene up, play it round by round, and carry the adventure on."""

from collections.abc import Sequence
from random import Random

from markupsafe import Markup

from rulepress.load.nodes import Fields
from rulepress.play.replay import Replay

from .actions import Referee, opening_scenario
from .adventure import as_page, chain_of, examples_in, has_spare_dice, play, scenario_from
from .calls import call
from .context import Context
from .data import Data, located_node, tidied
from .endings import note_endings, note_expected, retellings
from .layout import layout_of
from .links import read_link, scene_url
from .markup import Action
from .notices import notice_html
from .opening import CannotOpen, Upload, text_of
from .playing import misfit_html, playing_html, recap_of
from .scene import Scene, new_state
from .setting_up import play_label, setting_up_html
from .workspace import started, stem_of, workspace_html


def page(context: Context) -> Markup:
    """The table as its page first shows it, with no adventure open."""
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
            return _opened(context, chain_of(context, examples, in_order=True))
        return file and _opened(context, chain_of(context, examples_in(text_of(file), game), in_order=False))

    return started(context, state)


def _opened(context: Context, examples: Sequence[Fields]) -> Data:
    """The state after playing these scenes, with any dice that they leave out rolled."""
    scene, is_as_written = Scene(context.game, new_state([], begun=True)), True
    for fields in examples:
        scene.state["scenes"].append(scenario_from(context.game, fields))
        played = play(context.game, scene.state["scenes"], Random())
        if scene.stopping_problems(played):
            raise CannotOpen("open-unplayable", why=notice_html(context, scene, played))
        if played.finished and has_spare_dice(played):
            raise CannotOpen("open-spare-dice")
        scene.write_dice(played)
        is_as_written &= not played.log.chances
        if is_as_written and isinstance(expect := fields.get("expect"), Fields):
            note_expected(scene, expect)
    if scene.layout.by_cast and scene.rounds:
        scene.state["resting"] = {who: True for who in scene.cast if not scene.last_move(who)}
    if not retellings(scene, context.narrator):
        note_endings(scene, context.narrator)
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
        reply["told"] = _read_aloud(context, scene) if scene.state["begun"] and not scene.awaited else ""
    elif referee.has_amended and not scene.awaited:
        reply["retold"] = _read_aloud(context, scene)
    return reply


def _read_aloud(context: Context, scene: Scene) -> str:
    """The latest round and what follows it, for a screen reader."""
    played, steps = scene.played, recap_of(scene).steps
    ending = [step for step in played.steps[-1:] if step not in steps]
    return " ".join(context.narrator.tell(step, played.context.cast) for step in (*steps, *ending))


def _first_play(context: Context) -> str:
    """The play that a new table starts on: the first that has a cast, if any has."""
    plays = {name: layout_of(context.game, name) for name in context.game.procedures}
    return min(plays, key=lambda name: not getattr(plays[name], "cast", None))


def _view(context: Context, scene: Scene, built: Sequence[Data], refused: Replay | None) -> Markup:
    if misfit := misfit_html(context, scene):
        return misfit
    if not scene.state["begun"]:
        return setting_up_html(context, scene, built, refused)
    scenes = _complete_scenes(scene)
    return playing_html(context, scene, refused, scene_url(context, *scenes) if scenes else None)


def _title(context: Context, scene: Scene) -> str:
    """The scene's own, or else its play and who is in it."""
    narrator = context.narrator
    if title := scene.title(narrator):
        return title
    name = play_label(narrator, str(scene.scenario.get("play")))
    cast = [scene.name_of(who, narrator.language) for who in scene.cast] if scene.is_known else []
    return f"{name} · {', '.join(cast)}" if cast else name


def _complete_scenes(scene: Scene) -> list[Data]:
    """The adventure, less a round or a scene whose real dice are still being entered."""
    scenes = scene.state["scenes"]
    if scene.is_known and scene.awaited:
        shorter = [scene.scenario | {scene.layout.rounds: scene.rounds[:-1]}] if scene.rounds else []
        scenes = [*scenes[:-1], *shorter]
    return list(map(tidied, scenes))


@call
def save(context: Context, *, state: Data) -> dict[str, str]:
    """The adventure as a Markdown page that `rulepress check` passes."""
    scene = Scene(context.game, state)
    title = _title(context, scene)
    return {
        "name": f"{stem_of(title, 'scene')}.md",
        "text": as_page(scene.game, _complete_scenes(scene), title),
    }
