"""The boxes of a sheet that are ticked in play.

Boxes that show one of the character's own values change that value. Any other is noted in the state's
`ticks`, by its name on the sheet, and follows whatever it stands under when the sheet changes.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from markupsafe import Markup, escape

from rulepress.game.text import slug
from rulepress.load.shapes.collections import bare
from rulepress.load.shapes.records import Record
from rulepress.load.shapes.scalars import Choice, Flag, Number
from rulepress.play.narration import Narrator

from .changes import Difference
from .data import Data
from .wording import as_typed

_BOX = re.compile(r'data-set="(\d+)"><input type="checkbox" name="([^"]*)"[^>]*"( checked)?>')


class BoxSet(NamedTuple):
    """The boxes that show one value, and whether the sheet ticks each by itself."""

    boxes: dict[str, bool]
    owner: str  # the name of the power or the like that they stand under, if any

    @property
    def key(self) -> str:
        return _key(next(iter(self.boxes)))


def box_sets(sheet: Markup, character: Data, narrator: Narrator) -> list[BoxSet]:
    """Those of a sheet, in its order."""
    lists = (value for value in character.values() if isinstance(value, list))
    items = (each.get("name", "") if isinstance(each, dict) else each for value in lists for each in value)
    names = [f">{escape(name)}<" for item in items if (name := as_typed(item, narrator))]
    html, sets = str(sheet), dict[str, BoxSet]()
    for box in _BOX.finditer(html):
        above = {html.rfind(name, 0, box.start()): name for name in names} | {-1: ""}
        sets.setdefault(box[1], BoxSet({}, above[max(above)])).boxes[box[2]] = bool(box[3])
    return list(sets.values())


def tick(
    state: Data, record: Record, name: str, is_ticked: bool, draw: Callable[[Data], list[BoxSet]]
) -> None:
    """Tick or clear a box. `draw` gives the boxes of any character's sheet."""
    character = state["character"]
    shown = next((each for each in draw(character) if name in each.boxes), None)
    if shown is None:
        return
    others = {box: each for box, each in state["ticks"].items() if box != name}
    if shown.boxes[name] == is_ticked:
        state["ticks"] = others
        return
    for key, value in _values_shown(record, shown, name, is_ticked):
        after = (each.boxes for each in draw(character | {key: value}))
        if any(boxes.get(name) == is_ticked for boxes in after):
            character[key] = value
            state["ticks"] = {box: each for box, each in others.items() if box not in shown.boxes}
            return
    state["ticks"] = others | {name: str(is_ticked).lower()}


def followed(ticks: Data, before: list[BoxSet], after: list[BoxSet]) -> Data:
    """The ticks on a sheet that has changed. A value that is changed in the form replaces its own."""
    if before == after:
        return ticks
    moved: dict[str, str] = {}
    for old, new in _pairs(before, after):
        if sum(old.boxes.values()) == sum(new.boxes.values()) and _first(old) == _first(new):
            moved |= {now: ticks[was] for was, now in zip(old.boxes, new.boxes, strict=False) if was in ticks}
    return moved


def tick_changes(old: Data, new: Data, narrator: Narrator) -> Iterator[Difference]:
    """How many boxes of each kind two versions have ticked, where that differs."""
    was, now = (Counter(_key(box) for box, each in ticks.items() if each == "true") for ticks in (old, new))
    for key in was | now:
        if was[key] != now[key]:
            what = narrator.phrase("builder-ticked", label=narrator.label(key))
            yield Difference(what, str(was[key]), str(now[key]))


def _key(box: str) -> str:
    return box.partition("_")[0]


def _first(shown: BoxSet) -> int | None:
    return next((number for number, is_ticked in enumerate(shown.boxes.values()) if is_ticked), None)


def _values_shown(record: Record, shown: BoxSet, name: str, is_ticked: bool) -> Iterator[tuple[str, str]]:
    """The field that a box is named after, with the value that would tick or clear it."""
    for field in record.fields.values():
        own = slug(field.key).replace("_", "-")
        match bare(field.shape):
            case Number() if own == _key(name):
                yield field.key, str(list(shown.boxes).index(name) + (1 if is_ticked else 0))
            case Flag() if own == _key(name):
                yield field.key, str(is_ticked).lower()
            case Choice(options) if is_ticked:
                named = (each for each in options if slug(f"{own}-{each}").replace("_", "-") == _key(name))
                yield from ((field.key, each) for each in named)


def _pairs(before: list[BoxSet], after: list[BoxSet]) -> Iterator[tuple[BoxSet, BoxSet]]:
    """Each set with what it has become: the one under the same name, or else that of a name which is new."""
    for key in dict.fromkeys(each.key for each in before):
        old, new = ([each for each in sets if each.key == key] for sets in (before, after))
        for one in list(old):
            if twin := next((each for each in new if each.owner == one.owner), None):
                yield one, twin
                old.remove(one)
                new.remove(twin)
        if len(old) == len(new):
            yield from zip(old, new, strict=True)
