"""The changes of one game as text for its author."""

from collections.abc import Iterator, Mapping

import click

from rulepress.load.game import Game
from rulepress.play.values import spelt

from .change import Change, GameChanges
from .marks import MarkedLine, Stretch, marked_words
from .telling import Teller

MOST_PATHS = 4

_OTHER_FORM = "its link, picture, layout, example or attributes differ)"


def report_lines(found: GameChanges, language: str | None) -> Iterator[str]:
    """Each change under a heading, with its old words as `[-these-]` and its new ones as `{+these+}`."""
    for change in found.changes:
        teller = Teller(found, change.lang or language)
        told = teller.tell(change)
        where = f" ({change.lang})" if change.lang else ""
        heading = click.style(f"{change.game}: {change.kind} {change.id}{where} {change.change}", bold=True)
        title = _coloured(told.title)
        yield f"{heading}: {title}" if title and title.lower() != change.id else heading
        lines = told.lines
        # What differs only in a translation shows in that language.
        for code in (
            found.game.languages if change.kind in ("table", "character", "book") and not lines else ()
        ):
            lines = lines or Teller(found, code).tell(change).lines
        was, now = _roll(found.old, change.id), _roll(found.new, change.id)
        if change.kind == "rule" and was != now:
            lines = [marked_words(was, now), *lines]
        yield from (f"    {_coloured(line)}" for line in lines)
        if change.kind in ("example", "play") and change.change == "changed":
            yield from _endings(change)
        yield ""


def _roll(game: Game | None, rule: str) -> str:
    """What the first lines of a rule's readings say of its roll."""
    readings = game.rolls[rule].readings if game and rule in game.rolls else ()
    written = ({"roll": each.written.formula, **each.written.names} for each in readings)
    return " ".join(f'{name}="{text}"' for each in written for name, text in each.items())


def search_notes(found: GameChanges) -> Iterator[str]:
    """How many scenes the two engines agreed on, for each play in which they never parted."""
    parted = {change.id for change in found.changes if change.kind == "play"}
    for play, count in found.scenes_tried.items():
        if not count:
            yield f"{found.game.name}: `{play}` was not compared, as no old example of it can be played."
        elif play not in parted:
            yield f"{found.game.name}: both revisions end {count:,} scenes of `{play}` alike."


def _endings(change: Change) -> Iterator[str]:
    old, new = change.old["outcome"], change.new["outcome"]
    if change.kind == "play":
        yield "    {differing:,} of {scenes:,} scenes end otherwise. In this one:".format_map(change.new)
    if "error" in new and not old.keys() & new.keys():
        yield f"    it can no longer be played: {new['error']}"
    elif old.keys() != new.keys():
        yield f"    it was {_verdict(old)}, and is now {_verdict(new)}"
    else:
        for path in list(old)[:MOST_PATHS]:
            values = [Stretch(spelt(old[path]), "old"), Stretch(spelt(new[path]), "new")]
            yield f"    {path}: {_coloured(values)}"
        if more := len(list(old)[MOST_PATHS:]):
            yield f"    and {more:,} more"
    if change.kind == "play":
        yield f"\n{change.new['example']}"


def _verdict(ending: Mapping[str, object]) -> str:
    return f"refused under `{ending['refused']}`" if ending else "allowed"


def _coloured(line: MarkedLine) -> str:
    marks = {"old": ("[-", "-]", "red"), "new": ("{+", "+}", "green"), "form": ("(", _OTHER_FORM, "yellow")}
    return " ".join(
        click.style(marks[side][0] + text + marks[side][1], fg=marks[side][2]) if side in marks else text
        for text, side in line
    )
