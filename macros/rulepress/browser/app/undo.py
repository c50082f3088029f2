"""Undo and Redo, for any state of the builder or the table.

Each thing that is done leaves a step under `undo`: the patches that lead back to the state before. Taking a
step leaves its reverse under `redo`. So no action has to say how it is taken back.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from time import time
from typing import Literal

from .data import Data, Route, copied, get, put

MOST_LETTERS = 60_000  # of the steps that one character or adventure keeps

# What says which character or adventure this is, and is no part of what it holds.
_ASIDE = frozenset({"undo", "redo", "id", "also", "copy", "revised", "played"})


@contextmanager
def undoable(state: Data, typed_in: Data = None) -> Iterator[None]:
    """Make one step of what the block changes. Letters that are `typed_in` one place add to one step."""
    # Of a list, such as an adventure's scenes, only the last is ever edited in place.
    before = {
        key: [*part[:-1], *copied(part[-1:])] if isinstance(part, list) else copied(part)
        for key, part in _contents(state).items()
    }
    yield
    if _contents(state) == before:
        return
    if typed_in and not state["redo"] and state["undo"] and state["undo"][-1].get("typed_in") == typed_in:
        _apply(before, state["undo"].pop()["patches"])
    if patches := list(_patches(_contents(state), before, ())):
        state["undo"].append({"patches": patches} | ({"typed_in": typed_in} if typed_in else {}))
    state["redo"] = []
    while len(state["undo"]) > 1 and len(json.dumps(state["undo"])) > MOST_LETTERS:
        del state["undo"][0]
    _touch(state)


def step(state: Data, way: Literal["undo", "redo"]) -> None:
    """Take back the last thing that was done, or bring back the last that was taken back."""
    if state[way]:
        before = copied(_contents(state))
        _apply(state, state[way].pop()["patches"])
        reverse = {"patches": list(_patches(_contents(state), before, ()))}
        state["redo" if way == "undo" else "undo"].append(reverse)
        _touch(state)


def become(state: Data, other: Data) -> None:
    """Give it the contents of another version, in a step that can be undone."""
    with undoable(state):
        state |= copied(_contents(other))


def portable(state: Data) -> Data:
    """What a link or a file holds of a state: all but its steps."""
    return {key: part for key, part in state.items() if key not in ("undo", "redo")}


def _contents(state: Data) -> Data:
    return {key: state[key] for key in sorted(state.keys() - _ASIDE)}


def _touch(state: Data) -> None:
    state["revised"] = max(state["revised"] + 1, int(time() * 1000))


def _patches(old: Data, new: Data, route: Route) -> Iterator[list[Data]]:
    """What turns `old` into `new`: `[route, value]`, or `[route, items, n]` for a list from its item `n`."""
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        for key in old:
            yield from _patches(old[key], new[key], (*route, key))
    elif isinstance(old, list) and isinstance(new, list):
        shared = min(len(old), len(new))
        for index in range(shared):
            if old[index] != new[index]:
                yield from _patches(old[index], new[index], (*route, index))
        if len(old) != len(new):
            yield [list(route), new[shared:], shared]
    elif old != new or isinstance(old, dict):  # the order of a cast counts
        yield [list(route), new]


def _apply(state: Data, patches: list[list[Data]]) -> None:
    for route, value, *start in patches:
        put(state, tuple(route), get(state, route)[: start[0]] + value if start else value)
