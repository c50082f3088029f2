"""Examples that someone has written, opened as the scenes of an adventure."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, pairwise
from random import Random

from rulepress.game.text import find, fold
from rulepress.load.example import Example, example_from
from rulepress.load.game import Game
from rulepress.load.nodes import Fields, Scalar
from rulepress.play.adventure import earlier_scenes
from rulepress.play.transcript import leaves
from rulepress.problems import InputError, Place

from .adventure import handed_on, has_spare_dice
from .by_shape import respelt
from .context import Context
from .data import Data, from_node
from .history import write_down_late
from .layout import layout_of
from .notices import notice_html
from .opening import CannotOpen, read_fields
from .roster import muster
from .saved_page import blocks_in
from .scene import Scene, new_state

MOST_SCENES = 200

_FRONT_MATTER = re.compile(r"---\n(.*?\n)---\n", re.DOTALL)
# An example's own keys that mean nothing once it is played on.
_VERDICT_KEYS = ("id", "after", "hidden", "expect", "refused")


def examples_in(text: str, game: Game) -> list[Fields]:
    """The example blocks of a page, or else the one scenario that the text is."""
    blocks = [read_fields(block.text, game, block.line) for block in blocks_in(text)]
    if blocks and (front_matter := _FRONT_MATTER.match(text)):
        read_fields(front_matter[1], game, 2)
    return [fields for fields in blocks or [read_fields(text, game)] if fields.get("play")]


def adventure_of(context: Context, examples: Sequence[Fields], *, in_order: bool) -> Data:
    """The state after these scenes. Each goes on from the one before if they are `in_order`, or says so.

    Dice that they leave out are rolled, unless they have an ending that others came to.
    """
    chain = _chain(context, examples)
    if not any(layout_of(context.game, from_node(fields).get("play")) for fields in chain):
        raise CannotOpen("open-foreign-scene")
    scene = Scene(context.game, new_state([], begun=True))
    for fields in chain:
        if scene.state["scenes"] and not in_order and not fields.get("after"):
            _hand_nothing_on(scene)
        _add(context, scene, fields, is_alone=len(chain) == 1)
    if scene.is_known and scene.layout.by_cast and scene.rounds:
        scene.state["resting"] = {who: True for who in scene.cast if not scene.last_move(who)}
    return scene.state


def _add(context: Context, scene: Scene, fields: Fields, *, is_alone: bool) -> None:
    """One that cannot be played is turned away if it is alone and has no ending. Otherwise it is history."""
    expect = fields.get("expect")
    facts = dict(leaves(from_node(expect))) if isinstance(expect, Fields) else {}
    is_known = layout_of(context.game, from_node(fields).get("play"))
    scene.state["scenes"].append(
        scenario_from(context.game, fields) if is_known else from_node(fields.without(_VERDICT_KEYS))
    )
    scene.state["records"].append(None)
    if is_known:
        if scene.is_unplayed:
            muster(scene)
        played = scene.rolled(Random())
        if scene.stopping_problems(played):
            if is_alone and not facts:
                raise CannotOpen("open-unplayable", why=notice_html(context, scene, played))
        elif played.finished and has_spare_dice(played):
            if is_alone and not facts:
                raise CannotOpen("open-spare-dice")
        elif not (facts and played.log.chances):
            scene.write_dice(played)
    write_down_late(scene, context.narrator, {} if is_known and scene.is_unplayed else facts)


def _hand_nothing_on(scene: Scene) -> None:
    """An example with no `after` starts afresh."""
    if record := scene.record:
        everyone = [*handed_on(scene.game, scene.past), *(record.kept or ())]
        scene.state["records"][scene.index] = record._replace(kept=dict.fromkeys(everyone)).packed


def _chain(context: Context, examples: Sequence[Fields]) -> list[Fields]:
    """All of them, after what the first goes on from. Where they branch, only the way to the last."""
    if not examples:
        raise CannotOpen("open-not-a-scene")
    own = {_name(fields, "id"): fields for fields in examples}

    def named(name: str, _: Place) -> Example:
        if found := _read(own[fold(name)]) if fold(name) in own else context.examples.get(fold(name)):
            return found
        raise CannotOpen("open-no-earlier-scene", name=name[:60])

    is_straight = all(_name(later, "after") in ("", _name(one, "id")) for one, later in pairwise(examples))
    given = examples if is_straight else examples[-1:]
    try:
        earlier = list(islice(earlier_scenes(context.game, _read(given[0]), named), MOST_SCENES))
    except InputError:
        raise CannotOpen("open-not-a-scene") from None
    if len(earlier) + len(given) > MOST_SCENES:
        raise CannotOpen("open-too-big")
    return [*(example.fields for example in reversed(earlier) if example.fields), *given]


def _name(fields: Fields, key: str) -> str:
    return fold(node.text) if isinstance(node := fields.get(key), Scalar) else ""


def _read(fields: Fields) -> Example:
    """Only the keys that chain scenes together: a fault in any other is told later, or does not matter."""
    return replace(example_from(fields.without(fields.entries.keys() - {"play", "after"})), fields=fields)


def _own_keys(game: Game, fields: Fields) -> list[str]:
    """The example's keys that are the toolkit's. A scenario may have a field of its own called `after`."""
    name = fields.get("play")
    layout = layout_of(game, name.text) if isinstance(name, Scalar) else None
    if layout is None:
        raise CannotOpen("open-foreign-scene")
    return [key for key in _VERDICT_KEYS if key not in layout.scenario.fields]


def scenario_from(game: Game, fields: Fields) -> Data:
    """An example as the table holds it: with keys in place of labels, and without its verdict."""
    kept = fields.without(_own_keys(game, fields))
    try:
        example_from(kept)
    except InputError:
        raise CannotOpen("open-not-a-scene") from None
    node = kept.get("play")
    assert isinstance(node, Scalar)
    layout = layout_of(game, node.text)
    assert layout is not None
    scenario = respelt(layout.scenario, kept, game.context())
    scenario = {
        find(key, ["play", "title", "settings", "captions"]) or key: part for key, part in scenario.items()
    }
    return scenario | {"play": find(node.text, game.procedures)}
