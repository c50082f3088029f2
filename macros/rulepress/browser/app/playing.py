"""The table during play: the strip, a seat for each of the cast, and the keypad for real dice."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from rulepress.game import Clock, Die, Gauge, Hand, Key, Spread, Sum, Tokens, Track, Turn
from rulepress.game.log import Chance, Step
from rulepress.game.pictures import Picture
from rulepress.game_html.pictures import Drawing
from rulepress.play.replay import Replay

from .adventure import dice_routes
from .by_shape import chosen_fields
from .context import Context
from .data import get
from .forms import WebForm
from .layout import EVERYONE
from .markup import button, checkbox, chips
from .notices import notice_html
from .scene import Scene
from .wording import field_label

_Counter = Gauge | Tokens | Track | Clock


class Seat(NamedTuple):
    """One of the cast in the dock: a tile that is always in view, and the controls that it opens."""

    key: str
    name: Markup
    standing: list[Markup]
    summary: list[str]  # of their next move
    rolled: list[Markup]  # their dice in the latest round
    afterwards: Markup  # what can be added, having seen those
    move: Markup
    is_to_move: bool


def playing_html(context: Context, scene: Scene, refused: Replay | None, link: str) -> Markup:
    if misfit := _misfit_html(context, scene):
        return misfit
    played, chance = scene.played, scene.awaited
    # What follows an awaited die was played with stand-ins.
    known = replace(played, log=replace(played.log, steps=played.steps[: chance.step])) if chance else played
    stopped = refused or (played if played.refusal else None)
    return context.fill(
        "table/playing.html",
        link=link,
        earlier=[context.strip(each.played) for each in scene.so_far[:-1]],
        strip=context.strip(known, growing=True) if known.steps else None,
        seats=list(_seats(context, scene)),
        keypad=_keypad(context, scene, chance) if chance else None,
        notice=notice_html(context, scene, stopped) if stopped else None,
        layout=scene.layout,
        number=len(scene.rounds) + 1,
        is_over=not scene.turns,
        is_refused=bool(played.refusal),
        is_idle=all(map(scene.is_resting, scene.turns)),
        real=scene.state["real"],
    )


def _misfit_html(context: Context, scene: Scene) -> Markup | None:
    """Why the adventure, as it was kept, cannot be played under today's rules."""
    for each in scene.so_far:
        played = each.played
        if not each.is_known or each.stopping_problems(played) or (played.refusal and each is not scene):
            notice = notice_html(context, each, played)
            return context.fill("table/misfit.html", notice=notice, can_undo=each is scene and scene.is_known)
        if each.has_other_dice:
            return context.fill("table/misfit.html", notice=None, can_undo=False)
    return None


def latest_steps(scene: Scene) -> list[Step]:
    """The steps of the last round, and any that follow it."""
    steps = scene.played.steps
    return steps[next((n for n, step in enumerate(steps) if step.round == len(scene.rounds)), 0) :]


def _seats(context: Context, scene: Scene) -> Iterator[Seat]:
    narrator, layout = context.narrator, scene.layout
    drawing = _drawing(context, scene)
    names = {who: scene.name_of(who, narrator.language) for who in scene.cast}
    is_settled = not scene.awaited
    turns = scene.turns if is_settled else {}
    moves = {"next": scene.next_moves()} if is_settled else {}
    standing = _standing(scene) if is_settled else _pictures(scene.before_latest) if scene.rounds else []
    before = [each for each in chosen_fields(layout.move) if not each.after_roll]
    for who in [*scene.cast, EVERYONE]:
        owner, route = Key(who) if who else None, ("next", who)
        form = WebForm(narrator, moves, names, turns.get(who, Turn()).choices)
        rests = who in turns and scene.is_resting(who)
        move = form.fields(layout.move, route, before) if who in turns and not rests else Markup()
        if who in turns and turns[who].optional and len(turns) > 1:
            rest = ("put", ("resting", who), True), ("put", ("resting", who), False)
            move += chips(checkbox(narrator.phrase("table-rest"), rests, *rest))
        seat = Seat(
            key=who,
            name=drawing.nametag(owner),
            standing=[
                drawing.picture(each, named=False) for each in standing if getattr(each, "who", None) == owner
            ],
            summary=[narrator.phrase("table-rest")] if rests else form.summary(layout.move, route),
            rolled=[drawing.picture(each, named=False) for each in _rolled(scene, owner)]
            if is_settled
            else [],
            afterwards=_afterwards(context, scene, who, names) if is_settled else Markup(),
            move=move,
            is_to_move=who in turns and not rests,
        )
        if who or seat.standing or seat.afterwards or seat.move:
            yield seat


def _drawing(context: Context, scene: Scene) -> Drawing:
    return Drawing(context.templates, scene.played.context.cast, scene.played.context.stems)


def _pictures(played: Replay) -> Sequence[Picture]:
    """What the engine wants kept in view, or else the last that was seen of each gauge and the like."""
    if played.log.turns is not None:
        return played.log.standing
    counters = (each for step in played.steps for each in step.pictures if isinstance(each, _Counter))
    return list(
        {(type(each), each.who, each.label): each._replace(before=each.after) for each in counters}.values()
    )


def _standing(scene: Scene) -> list[Picture]:
    """The pictures on the tiles, with the boxes that the last round ticked shown as new."""
    earlier = {
        (each.who, each.label): each for each in _pictures(scene.before_latest) if isinstance(each, Gauge)
    }
    return [
        each._replace(before=min(each.after, earlier[each.who, each.label].after))
        if isinstance(each, Gauge) and (each.who, each.label) in earlier
        else each
        for each in _pictures(scene.played)
    ]


def _rolled(scene: Scene, who: Key | None) -> list[Picture]:
    """Each roll once: dice that are shown again, as when they are compared, are left out."""
    pictures = (each for step in latest_steps(scene) for each in step.pictures)
    own = [each for each in pictures if isinstance(each, Hand | Spread | Sum) and each.who == who]
    return [
        each
        for each in own
        if each is own[0] or not isinstance(each, Hand) or each.label or any(map(_is_new, each.dice))
    ]


def _is_new(die: Die) -> bool:
    return die.was is not None or die.chained


def _afterwards(context: Context, scene: Scene, who: str, names: Mapping[str, str]) -> Markup:
    """The controls for what is chosen after the roll: the whole move, if the engine has no hooks."""
    if (route := scene.last_move(who)) is None:
        return Markup()
    move, before = scene.layout.move, scene.before_latest
    fields = [each for each in chosen_fields(move) if each.after_roll]
    if not fields and scene.layout.rounds and scene.played.log.turns is None:
        fields = chosen_fields(move)
    offers = scene.turns_in(before).get(who, Turn()).choices
    return WebForm(context.narrator, scene.state, names, offers, is_live=False).fields(move, route, fields)


def _keypad(context: Context, scene: Scene, chance: Chance) -> dict[str, object]:
    drawing, route = _drawing(context, scene), dice_routes(scene.played)[chance.written]
    inside = route[len(scene.latest) :]
    who = Key(inside[0]) if scene.layout.by_cast and scene.rounds and inside else None

    def drawn(face: str | int) -> Markup:
        if chance.kind:
            return drawing.dice(face, kind=chance.kind)
        deck = scene.game.setup().cards(chance.written.kind)
        return drawing.card(next(card for card in deck if str(card) == str(face)))

    return {
        "who": drawing.nametag(who),
        "label": field_label(context.narrator, route),
        "entered": list(map(drawn, chance.written.faces)),
        "blanks": max(1, (chance.wanted or 0) - len(get(scene.state, route) or ())),
        "keys": [
            button(drawn(face), ("face", str(face)), "rp-key") for face in dict.fromkeys(chance.options)
        ],
    }
