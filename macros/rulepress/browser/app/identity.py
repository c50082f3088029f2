"""What makes a character or an adventure the same one, through edits, links, files and exports.

Its state has an `id`, `also` those of the versions that it has replaced, when it was last `revised`, in
milliseconds, and which `copy` it is of several that bear one name.
"""

import os

from .data import Data
from .opening import CannotOpen


def new_identity() -> dict[str, Data]:
    """The keys of a state that nobody has seen yet, with nothing to undo."""
    return {"id": os.urandom(6).hex(), "also": [], "revised": 0, "copy": 1, "undo": [], "redo": []}


def ids_of(state: Data) -> set[str]:
    """All the ids that it answers to."""
    return {state["id"], *state.get("also", ())}


def numbered(title: str, state: Data) -> str:
    """A title that tells a copy from the first of its name."""
    return f"{title} ({state['copy']})" if state.get("copy", 1) > 1 else title


def received(blank: Data, given: Data) -> Data:
    """A state from a link or a file, which must have the types of a `blank` one. Raises `CannotOpen`."""
    if not isinstance(given, dict):
        raise CannotOpen("open-broken-link")
    state: Data = {key: given.get(key, part) for key, part in blank.items()} | {"undo": [], "redo": []}
    is_alike = all(type(state[key]) is type(part) for key, part in blank.items())
    if not (is_alike and all(isinstance(each, str) for each in state["also"])):
        raise CannotOpen("open-broken-link")
    return state
