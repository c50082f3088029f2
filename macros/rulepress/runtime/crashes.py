"""An exception in an author's Python, as a problem that names their line."""

import traceback
from pathlib import Path

from rulepress.problems import InputError, Place, error, shown

# Games are imported under this prefix, never under their own names.
GAME_PACKAGE = "_rulepress_game_"


def crash(failure: BaseException, playing: Place) -> InputError:
    """The problem to report when the engine fails on what is written at `playing`."""
    line = engine_line(failure)
    return error(playing, "engine", f"the engine failed{f' at {line}' if line else ''}: {describe(failure)}")


def describe(failure: BaseException) -> str:
    """An exception's type and message."""
    return f"{type(failure).__name__}: {failure.msg if isinstance(failure, SyntaxError) else failure}"


def engine_line(failure: BaseException) -> Place | None:
    """The innermost line that belongs to a game."""
    if isinstance(failure, SyntaxError) and failure.filename:
        return Place(shown(Path(failure.filename)), failure.lineno or 1)
    return next(iter(engine_lines(failure)), None)


def engine_lines(failure: BaseException) -> list[Place]:
    """The game's lines that were running, the innermost first."""
    frames = reversed(list(traceback.walk_tb(failure.__traceback__)))
    places = (
        Place(shown(Path(frame.f_code.co_filename)), line)
        for frame, line in frames
        if frame.f_globals.get("__name__", "").startswith(GAME_PACKAGE)
        and not frame.f_code.co_filename.startswith("<")
    )
    return list(dict.fromkeys(places))
