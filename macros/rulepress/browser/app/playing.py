"""The table during play: the latest round on one screen, and the whole story folded under it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from rulepress.game import Shout
from rulepress.game.log import Step
from rulepress.game.pictures import Picture
from rulepress.game_html.pictures import Drawing
from rulepress.load.shapes.collections import ListOf
from rulepress.play.replay import Replay

from .by_shape import shape_at
from .context import Context
from .data import route_of
from .forms import MAX_TYPED
from .keypad import keypad_html
from .markup import tag
from .notices import at_fault, notice_html
from .past import chapter_of, history_html, strip
from .recap import Recap
from .records import story_of
from .scene import Scene
from .seats import Seat, Seating
from .setting_up import play_label

# In lines of narration on a phone: its screen, and what each of these takes from it.
SCREEN, SEAT, QUIET_SEAT, ENDING, QUESTION, SHARED_FORM = 34, 4, 3, 5, 4, 14
SMALL_CAST = 5  # table.css draws the seats of so few a line taller


class Line(NamedTuple):
    """A step as the recap tells it."""

    told: str
    pictures: list[Markup]


def recap_of(scene: Scene) -> Recap:
    """What the scene's latest round did, as far as its dice are known."""
    chance = scene.awaited
    return Recap(scene.played, scene.before_latest, len(scene.rounds), chance.step if chance else None)


def teller(context: Context, played: Replay) -> Callable[[Step], str]:
    """Gives the sentence of one of its steps. Each is made once, for the record and the screen alike."""
    story = zip(played.steps, story_of(played, context.narrator), strict=True)
    sentences = {id(step): told for step, (_, told) in story}
    return lambda step: sentences[id(step)]


def playing_html(context: Context, scene: Scene, refused: Replay | None, *, in_sight_only: bool) -> Markup:
    """The screen of a scene in play: its latest round, each character's row, and the controls.

    With `in_sight_only`, what is folded away is left for a second drawing.
    """
    played, chance, recap = scene.played, scene.awaited, recap_of(scene)
    drawing = Drawing(context.templates, played.context.cast, played.context.stems)
    stopped = refused or (played if played.refusal and not chance else None)
    seating = Seating(context, scene, recap, drawing, in_sight_only=in_sight_only)
    seats = list(seating.seats(at_fault(scene, stopped) if stopped else ()))
    is_over = not (scene.turns or chance)
    has_ending = is_over and (scene.rounds or scene.layout.is_roll) and not played.refusal
    ending = played.steps[-1] if has_ending and played.steps else None
    questions = [] if chance or (is_over and scene.layout.by_cast) else list(_questions(context, scene))
    asked = [html for is_new, html in questions if is_new][:1]  # the others wait under the seats
    told = teller(context, played)

    def line(step: Step, pictures: Sequence[Picture]) -> Line:
        return Line(told(step), list(map(drawing.picture, pictures)))

    taken = sum(_lines_of(seat, len(seats)) for seat in seats)
    room = SCREEN - taken - (ENDING if ending else 0) - QUESTION * len(asked)
    story = recap.before if chance and scene.rounds else None if chance else played
    return context.fill(
        "table/playing.html",
        state=scene.state,
        section_url=context.section_url(scene.title(context.narrator)),
        afterwards=seating.after_roll_labels() if seating.can_add_to_a_roll() else [],
        number=scene.index + 1,
        roll=play_label(context, scene.scenario["play"]) if scene.layout.is_roll else "",
        has_moves=any(seating.turns),
        has_story=bool(story and story.steps),
        strip=strip(context, story) if story and story.steps and not in_sight_only else "",
        in_sight_only=in_sight_only,
        former=record.former if (record := scene.record) else "",
        lines=[line(step, recap.unseated(step)) for step in recap.telling(room, told) if step is not ending],
        ending=ending and line(ending, [each for each in ending.pictures if isinstance(each, Shout)]),
        asked=asked,
        unanswered=[html for _, html in questions if html not in asked],
        seats=seats,
        keypad=keypad_html(context, scene, chance, drawing) if chance else None,
        notice=notice_html(context, scene, stopped) if stopped else None,
        layout=scene.layout,
        played=len(scene.rounds),
        is_over=is_over,
        is_refused=bool(played.refusal),
        is_idle=not seating.movers,
        is_by_volunteers=seating.is_by_volunteers,
        can_forecast=scene.layout.by_cast and not all(turn.optional for turn in seating.turns.values()),
        real=scene.state["real"],
        **history_html(context, scene),
    )


def _lines_of(seat: Seat, seats: int) -> int:
    """How many lines of narration would fit where this one of so many seats stands."""
    if seat.move and not seat.key:
        return SHARED_FORM
    if not (seat.did or seat.rolled or seat.will_do):
        return QUIET_SEAT
    return SEAT + 1 if seats <= SMALL_CAST else SEAT


def _questions(context: Context, scene: Scene) -> Iterator[tuple[bool, Markup]]:
    """A box for each answer that the engine asks for, and whether the latest round raised the question."""
    played = scene.played
    for question in played.log.questions:
        node = played.context.node_of(question.at)
        if move := node and route_of(node.place):
            route = (*move, question.field)
            verb = "add" if isinstance(shape_at(scene.layout.scenario, route[2:]), ListOf) else "put"
            box = tag("input", type="text", data_do=(verb, route), data_on_change=True, maxlength=MAX_TYPED)
            label = tag("label", tag("span", context.narrator.tell(question.step, played.context.cast)), box)
            yield (
                route[: len(scene.latest)] == scene.latest,
                tag("div", label, class_="rp-control rp-question"),
            )


def closed_html(context: Context, scene: Scene) -> Markup:
    """The screen of a scene that other rules played: what happened, and the way on."""
    return context.fill(
        "table/closed.html",
        state=scene.state,
        chapter=chapter_of(context, scene),
        **history_html(context, scene, is_closed=True),
    )
