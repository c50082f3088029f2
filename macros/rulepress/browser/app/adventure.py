"""An adventure is a list of scenarios, each going on from the one before. This plays, opens and saves one."""

import json
import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from random import Random

from rulepress.game.fields import Written
from rulepress.game.text import find, fold
from rulepress.load.example import Example, example_from
from rulepress.load.game import Game
from rulepress.load.nodes import Fields, Scalar
from rulepress.play.adventure import earlier_scenes
from rulepress.play.replay import Replay, replay
from rulepress.play.transcript import as_example_block, as_yaml
from rulepress.problems import InputError, Place, Problem

from .by_shape import respelt
from .context import Context
from .data import Data, Route, located_fields, route_of, tidied
from .layout import layout_of
from .opening import CannotOpen, read_fields

MOST_SCENES = 100

_FRONT_MATTER = re.compile(r"---\n(.*?\n)---\n", re.DOTALL)
_OPENING = re.compile(r" *(`{3,}|~{3,}) *(?:example|ya?ml)?\s*", re.IGNORECASE)
# An example's own keys that mean nothing once it is played on.
_VERDICT_KEYS = ("id", "after", "hidden", "expect", "refused")


def play(game: Game, scenes: Sequence[Data], random: Random | None = None) -> Replay:
    """The last scene, played. Dice that it does not need are ignored, and missing ones come from `random`.

    Without `random` they are stand-ins, which is enough to learn which die to ask for.
    """
    texts = tuple(map(json.dumps, scenes))
    return _play(game, texts, random) if random else _remembered(game, texts)


def _play(game: Game, texts: tuple[str, ...], random: Random) -> Replay:
    *earlier, last = texts
    before = _remembered(game, tuple(earlier)) if earlier else None
    return replay(game, _example(json.loads(last), len(earlier)), random, before, mend_dice=True)


@lru_cache(maxsize=64)
def _remembered(game: Game, texts: tuple[str, ...]) -> Replay:
    """Cached, since most taps only choose a move, and change no scenario."""
    return _play(game, texts, Random(0))


def _example(scenario: Data, index: int) -> Example:
    return example_from(located_fields(scenario, ("scenes", index)))


def errors_of(played: Replay) -> list[Problem]:
    """What went wrong, other than a move that the rules refuse."""
    return [
        problem for problem in played.problems if problem.severity == "error" and problem.code != "refused"
    ]


def dice_routes(played: Replay) -> dict[Written[Data], Route]:
    """Where the faces of each dice field are written, or would be."""
    records = ((dice, route_of(record.place)) for dice, record in played.context.dice_fields)
    return {dice: (*route, dice.field) for dice, route in records if route}


def has_spare_dice(played: Replay) -> bool:
    """Whether the scene holds faces that its play never called for."""
    return any(
        len(played.log.drawn.get(dice, ())) < len(dice.faces) for dice, _ in played.context.dice_fields
    )


def examples_in(text: str, game: Game) -> list[Fields]:
    """The example blocks of a page, or else the one scenario that the text is."""
    lines = text.split("\n")
    blocks, number = [], 0
    while number < len(lines):
        opening, number = _OPENING.fullmatch(lines[number]), number + 1
        if opening:
            closings = (n for n in range(number, len(lines)) if lines[n].strip().startswith(opening[1]))
            end = next(closings, len(lines))
            blocks.append(read_fields("\n".join(lines[number:end]), game, number + 1))
            number = end + 1
    if blocks and (front_matter := _FRONT_MATTER.match(text)):
        read_fields(front_matter[1], game, 2)
    return [fields for fields in blocks or [read_fields(text, game)] if fields.get("play")]


def chain_of(context: Context, examples: Sequence[Fields], *, in_order: bool) -> list[Fields]:
    """The last example and those that it goes on from: all the others if `in_order`, or else by `after`."""
    if not examples:
        raise CannotOpen("open-not-a-scene")
    own = {fold(name.text): fields for fields in examples if isinstance(name := fields.get("id"), Scalar)}

    def named(name: str, _: Place) -> Example:
        if found := _read(own[fold(name)]) if fold(name) in own else context.examples.get(fold(name)):
            return found
        raise CannotOpen("open-no-earlier-scene", name=name[:60])

    given = examples if in_order else examples[-1:]
    try:
        earlier = list(islice(earlier_scenes(context.game, _read(given[0]), named), MOST_SCENES))
    except InputError:
        raise CannotOpen("open-not-a-scene") from None
    if len(earlier) + len(given) > MOST_SCENES:
        raise CannotOpen("open-too-big")
    return [*(example.fields for example in reversed(earlier) if example.fields), *given]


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


def as_page(game: Game, scenes: Sequence[Data], title: str) -> str:
    """A page of examples that `rulepress check` passes, if the scenes can be played."""
    prefix = f"played-{zlib.crc32(json.dumps(scenes).encode()):08x}"
    blocks = []
    before: Replay | None = None
    for index, scenario in enumerate(map(tidied, scenes)):
        own = {"id": f"{prefix}-{index + 1}"}
        if before and (before.log.carried or before.log.kept):
            own["after"] = f"{prefix}-{index}"
        before = replay(game, _example(own | scenario, index), Random(), before if "after" in own else None)
        # One that no longer fits the game is saved as it is, with nothing to expect and no dice added.
        fits = (before.finished or before.refusal) and not before.log.chances
        blocks.append(as_example_block(before) if fits else f"```example\n{as_yaml(own | scenario)}```")
    heading = re.sub(r"([^\w\s,.'’·:!?-]|_)", r"\\\1", " ".join(title.split()))
    return f"---\ngame: {game.name}\n---\n\n# {heading}\n\n" + "\n\n".join(blocks) + "\n"
