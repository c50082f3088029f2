"""Play a scene's last round again, as the engine mends it, until the scene is over."""

from dataclasses import replace
from random import Random
from typing import Any

from rulepress.game import Key, Turn
from rulepress.game.text import find
from rulepress.load.nodes import Fields, Items, Node, as_node

from .replay import Replay, replay
from .rounds import rounds_of, written_rounds
from .transcript import node_data
from .values import plain

MOST_ROUNDS = 100


def next_round(played: Replay) -> dict[str, Any]:
    """The last round's moves as YAML data, without their dice and as the engine mends them."""
    field, rounds, turns = rounds_of(played), written_rounds(played), played.log.turns
    last = rounds.items[-1] if field and field.by_cast and rounds and rounds.items else None
    if not isinstance(last, Fields):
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
