"""An exception in an author's Python, as a problem that names their line."""

import traceback
from pathlib import Path

from .files import shown
from .problems import InputError, Place, error

# Games are imported under this prefix, never under their own names.
GAME_PACKAGE = "_rulepress_game_"


def crash(failure: BaseException, playing: Place) -> InputError:
    """The engine failed on what is written at `playing`."""
    line = engine_line(failure)
    return error(playing, "engine", f"the engine failed{f' at {line}' if line else ''}: {describe(failure)}")


def describe(failure: BaseException) -> str:
    return f"{type(failure).__name__}: {failure.msg if isinstance(failure, SyntaxError) else failure}"


def engine_line(failure: BaseException) -> Place | None:
    """The innermost line that belongs to a game."""
    if isinstance(failure, SyntaxError) and failure.filename:
        return Place(shown(Path(failure.filename)), failure.lineno or 1)
    for frame, line in reversed(list(traceback.walk_tb(failure.__traceback__))):
        file = frame.f_code.co_filename
        if frame.f_globals.get("__name__", "").startswith(GAME_PACKAGE) and not file.startswith("<"):
            return Place(shown(Path(file)), line)
    return None
