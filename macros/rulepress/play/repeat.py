"""Play a scene's last round again, as the engine mends it, until the scene is over."""

from dataclasses import replace
from random import Random
from typing import Any

from rulepress.game import Key, Turn
from rulepress.game.text import find
from rulepress.load.nodes import Fields, Items, Node, as_node
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.collections import ListOf, MappingOf
from rulepress.load.shapes.scalars import CastKey

from .replay import Replay, replay
from .transcript import node_data
from .values import plain

MOST_ROUNDS = 100


def written_rounds(played: Replay) -> Items | None:
    """The node that holds the scenario's rounds, if it has any."""
    if played.scenario is None or played.example.fields is None:
        return None
    fields = played.context.relabelled.get(played.example.fields, played.example.fields)
    for key, field in shape_of(type(played.scenario)).fields.items():
        moves = field.shape.item if isinstance(field.shape, ListOf) else None
        if isinstance(moves, MappingOf) and isinstance(moves.key, CastKey):
            return rounds if isinstance(rounds := fields.get(key), Items) and rounds.items else None
    return None


def next_round(played: Replay) -> dict[str, Any]:
    """The last round's moves as YAML data, without their dice and as the engine mends them."""
    rounds, turns = written_rounds(played), played.log.turns
    if rounds is None or not isinstance(last := rounds.items[-1], Fields):
        return {}
    changes: dict[Node, dict[str, object]] = {}
    for dice, record in played.context.dice_fields:
        changes.setdefault(record, {})[dice.field] = None
    moves = {}
    for key, move in last.entries.values():
        who = find(key.text, played.context.cast if turns is None else turns)
        if who is not None:
            turn = Turn() if turns is None else turns[Key(who)]
            again = {name: plain(value) for name, value in turn.again.items()}
            moves[str(who)] = node_data(move, played.context, changes | {move: changes.get(move, {}) | again})
    return moves


def play_to_the_end(played: Replay, seed: int) -> Replay:
    """Add rounds to a scenario that was played with `seed`, which rolls the earlier ones the same again."""
    while played.finished and played.example.fields and (rounds := written_rounds(played)):
        if len(rounds.items) >= MOST_ROUNDS or not (moves := next_round(played)):
            break
        longer = Items(rounds.place, [*rounds.items, as_node(moves, rounds.items[-1].place)])
        entries = {
            name: (key, longer if node is rounds else node)
            for name, (key, node) in played.example.fields.entries.items()
        }
        example = replace(played.example, fields=Fields(played.example.fields.place, entries))
        played = replay(played.game, example, Random(seed), played.before)
    return played
