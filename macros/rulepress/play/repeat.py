"""Play a scene's last round again, as the engine mends it, until the scene is over."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from rulepress.game import Key, Turn
from rulepress.game.text import find
from rulepress.load.nodes import Fields, Items, Node, as_node
from rulepress.load.shapes.base import Shape
from rulepress.load.shapes.collections import bare
from rulepress.load.shapes.records import Record
from rulepress.load.shapes.scalars import CastKey

from .likeliest import is_complete, likeliest
from .replay import Replay, replay
from .rounds import rounds_of, written_rounds
from .transcript import node_data
from .values import plain

MOST_ROUNDS = 100


def next_round(played: Replay) -> dict[str, Any]:
    """The next round's moves as YAML data, with no dice.

    Each repeats their last move, as the engine mends it. Whoever must move and had none gets the likeliest.
    """
    field, rounds = rounds_of(played), written_rounds(played)
    if not (field and field.by_cast and rounds):
        return {}
    last = rounds.items[-1] if rounds.items else None
    move = bare(field.move)
    moves = _repeated(played, move, last) if isinstance(last, Fields) else {}
    if isinstance(move, Record):
        for who, turn in (played.log.turns or {}).items():
            if who not in moves and not turn.optional:
                opening = likeliest(move, turn.choices)
                if is_complete(move, opening):
                    moves[str(who)] = opening
    return moves


def replacements(shape: Shape, move: Mapping[str, Any], turn: Turn) -> dict[str, object]:
    """What changes when a move is repeated: what the engine says, and a target that it no longer offers."""
    stale = {
        field.key: offered[0]
        for field in (shape.fields.values() if isinstance(shape, Record) else ())
        if isinstance(bare(field.shape), CastKey) and (offered := turn.choices.get(field.key))
        if move.get(field.key) and not find(str(move[field.key]), map(str, offered))
    }
    return {**stale, **turn.again}


def _repeated(played: Replay, shape: Shape, last: Fields) -> dict[str, Any]:
    turns = played.log.turns
    changes: dict[Node, dict[str, object]] = {}
    for dice, record in played.context.dice_fields:
        changes.setdefault(record, {})[dice.field] = None
    moves = {}
    for key, move in last.entries.values():
        who = find(key.text, played.context.cast if turns is None else turns)
        if who is not None:
            turn = Turn() if turns is None else turns[Key(who)]
            replaced = replacements(shape, node_data(move, played.context, {}) or {}, turn)
            again = {name: plain(value) for name, value in replaced.items()}
            moves[str(who)] = node_data(move, played.context, changes | {move: changes.get(move, {}) | again})
    return moves


def play_to_the_end(played: Replay, seed: int) -> Replay:
    """Add rounds to a scenario that was played with `seed`, which rolls the earlier ones the same again."""
    while played.finished and played.example.fields and (rounds := written_rounds(played)):
        if len(rounds.items) >= MOST_ROUNDS or not (moves := next_round(played)):
            break
        place = (rounds.items[-1] if rounds.items else rounds).place
        longer = Items(rounds.place, [*rounds.items, as_node(moves, place)])
        entries = {
            name: (key, longer if node is rounds else node)
            for name, (key, node) in played.example.fields.entries.items()
        }
        example = replace(played.example, fields=Fields(played.example.fields.place, entries))
        played = replay(played.game, example, Random(seed), played.before, mend_dice=played.log.mend_dice)
    return played
