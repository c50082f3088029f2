"""The table: set a scene up, play it round by round, and carry the adventure on."""

from collections.abc import Sequence
from random import Random

from markupsafe import Markup

from rulepress.play.replay import Replay

from .actions import Referee, first_play, opening_scenario
from .calls import call
from .context import Context
from .data import Data
from .heroes import who_has_played
from .history import is_closed, played_again, upgraded
from .identity import numbered, received
from .links import compress, fragment
from .markup import Action
from .opening import CannotOpen
from .past import story_html
from .playing import closed_html, playing_html, recap_of, teller
from .records import spelt_out, unpacked
from .roster import candidates
from .saved_page import as_page
from .scene import Scene, new_state
from .setting_up import play_label, setting_up_html
from .workspace import stem_of, workspace_html


def page(context: Context) -> Markup:
    """The table as its page first shows it, with no adventure open."""
    return workspace_html(context, "table", act(context, state=None, actions=[])["html"])


@call
def start(context: Context, *, state: Data, again: bool = False) -> dict[str, Data]:
    """Begin from nothing, or on a copy of the adventure that is open, played `again` by today's rules."""
    if not again:
        return {"state": None}
    state = upgraded(context, state)
    name = context.narrator.phrase("table-replayed", name=title_of(context, state))
    return {"state": played_again(context, state, Random()) | {"name": name}, "title": name}


def state_from_link(context: Context, given: Data) -> Data:
    """The adventure that a link or a saved page holds. Raises `CannotOpen`."""
    state = received(new_state([], begun=False), given)
    scenes, records = state["scenes"], state["records"]
    mappings = [*scenes, *state["heroes"].values(), *state["reserve"].values()]
    if not (scenes and len(scenes) == len(records) and all(isinstance(each, dict) for each in mappings)):
        raise CannotOpen("open-broken-link")
    return state | {
        "records": [None if each is None else unpacked(compress(each)).packed for each in records]
    }


@call
def act(
    context: Context,
    *,
    state: Data,
    actions: list[Action],
    built: Sequence[Data] = (),
    in_haste: bool = False,
) -> dict[str, Data]:
    """Carry out the players' actions, and draw the table again. `built` are the builder's states.

    `in_haste`, a new round is drawn without what is folded away, and the reply says that it `is_partial`.
    """
    scene = _opened(context, state)
    referee = Referee(context, scene, Random(), built)
    if (
        not state and scene.layout.is_roll and scene.layout.cast
    ):  # a player rolls with the hero that they made
        own = [each for each in candidates(scene, built) if each.hero]
        actions = [*(("join", one.key, one.member, one.hero["id"]) for one in own if len(own) == 1), *actions]
    for action in actions:
        referee.carry_out(action)
        _fit_to_the_game(context, scene)
    is_partial = in_haste and referee.has_moved_on and bool(scene.state["begun"])
    reply = {
        "is_partial": is_partial,
        "state": scene.state,
        "title": title_of(context, scene.state),
        "html": _view(context, scene, built, referee.refused, is_partial),
        "played": who_has_played(scene),
    }
    is_told = scene.state["begun"] and not (is_closed(context, scene) or scene.awaited)
    if referee.has_moved_on:
        reply["told"] = _read_aloud(context, scene) if is_told else ""
    elif referee.has_amended and is_told:
        reply["retold"] = _read_aloud(context, scene)
    return reply


def _opened(context: Context, state: Data) -> Scene:
    game = context.game
    state = state or new_state([opening_scenario(game, first_play(game))], begun=False)
    scene = Scene(game, upgraded(context, state))
    _fit_to_the_game(context, scene)
    return scene


def _fit_to_the_game(context: Context, scene: Scene) -> None:
    """A scene in which nothing has happened yet goes back to its setting up, if it no longer fits."""
    if is_closed(context, scene):
        return
    if not scene.is_known:
        scene.state["scenes"][-1] = opening_scenario(scene.game, first_play(scene.game))
    elif not scene.state["begun"] or scene.fits:
        return
    elif (record := scene.record) and record.rounds:  # only a half-entered round is at fault
        scene.state["scenes"][-1] = scene.as_in(record).scenario
        return
    elif scene.rounds:
        scene.rounds.clear()
    scene.state["begun"], scene.state["records"][-1] = False, None


def _read_aloud(context: Context, scene: Scene) -> str:
    """The latest round and what follows it, for a screen reader."""
    played, steps = scene.played, recap_of(scene).steps
    ending = [step for step in played.steps[-1:] if step not in steps]
    return " ".join(map(teller(context, played), (*steps, *ending)))


def _view(
    context: Context, scene: Scene, built: Sequence[Data], refused: Replay | None, is_partial: bool
) -> Markup:
    if is_closed(context, scene):
        return closed_html(context, scene)
    if not scene.state["begun"]:
        return setting_up_html(context, scene, built, refused)
    return playing_html(context, scene, refused, in_sight_only=is_partial)


def title_of(context: Context, state: Data) -> str:
    """What the adventure is listed and saved as."""
    return numbered(name_of(context, state), state)


def name_of(context: Context, state: Data) -> str:
    """The name that it was given, or else its first scene's title, or else that scene's play and cast."""
    scene, narrator = Scene(context.game, state, 0), context.narrator
    if given := str(state["name"]).strip() or scene.title(narrator):
        return given
    play = play_label(context, str(scene.scenario.get("play")))
    cast = [scene.name_of(who, narrator.language) for who in scene.cast] if scene.is_known else []
    return f"{play} · {', '.join(cast)}" if cast else play


@call
def story(context: Context, *, state: Data, number: int) -> str:
    """One of the scenes that have been played, step by step."""
    return story_html(context, Scene(context.game, state).so_far[number - 1])


@call
def share(context: Context, *, state: Data) -> str:
    """A link that holds the whole adventure."""
    return f"{context.table_url}#{fragment(context, 'adventure', spelt_out(_opened(context, state).state))}"


@call
def save(context: Context, *, state: Data) -> dict[str, str]:
    """The adventure as a Markdown page that `rulepress check` passes."""
    scene = _opened(context, state)
    title = title_of(context, scene.state)
    return {"name": f"{stem_of(title, 'scene')}.md", "text": as_page(context, scene, title)}
