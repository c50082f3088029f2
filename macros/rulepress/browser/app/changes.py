"""How two versions of a character differ, in a player's words."""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.game.text import fold
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.base import Shape
from rulepress.load.shapes.collections import ListOf, MappingOf, bare
from rulepress.load.shapes.records import Record
from rulepress.load.shapes.scalars import Choice, Flag
from rulepress.play.narration import Narrator

from .by_shape import default_of
from .context import Context
from .data import Data, Route, get, tidied
from .wording import as_typed, field_label, value_label


class Difference(NamedTuple):
    """One thing that was `old` and is now `new`. Either may be nothing."""

    what: str
    old: str
    new: str


def character_changes(context: Context, old: Data, new: Data) -> list[Difference]:
    """From one character, as its file would hold it, to another."""
    record = shape_of(context.game.engine.character)
    return list(_changes(context.narrator, record, tidied(old), tidied(new), (), ()))


def changed_numbers(
    narrator: Narrator, old: Data, new: Data, route: Route = (), trail: tuple[str, ...] = ()
) -> Iterator[tuple[list[str], str, str]]:
    """Each number of `new` that `old` has otherwise: its path as in an outcome, its label and its value."""
    if isinstance(new, dict):
        for key, part in new.items():
            inside = (*route, key)
            was = old.get(key) if isinstance(old, dict) else None
            yield from changed_numbers(narrator, was, part, inside, (*trail, field_label(narrator, inside)))
    elif isinstance(new, list):
        earlier = {as_typed(get(each, ("name",)), narrator): each for each in old or ()}
        for index, part in enumerate(new):
            if name := as_typed(get(part, ("name",)), narrator):
                yield from changed_numbers(narrator, earlier.get(name), part, (*route, index), (name,))
    elif isinstance(new, str) and new.isdecimal() and new != old:
        yield [str(step + 1) if isinstance(step, int) else step for step in route], " › ".join(trail), new


def _changes(
    narrator: Narrator, shape: Shape, old: Data, new: Data, route: Route, trail: tuple[str, ...]
) -> Iterator[Difference]:
    """`trail` has the words for where they stand."""
    match bare(shape), old or None, new or None:
        case Record() as record, dict() | None, dict() | None:
            for field in record.fields.values():
                inside, default = (*route, field.key), default_of(record, field)
                was, now = (get(each, (field.key,)) or default for each in (old, new))
                label = field_label(narrator, inside)
                yield from _changes(narrator, field.shape, was, now, inside, (*trail, label))
        case ListOf(item), list() | None, list() | None:
            was, now = (_by_name(narrator, item, each or [], route) for each in (old, new))
            yield from _entries(narrator, item, was, now, route, trail)
        case MappingOf(key, value), dict() | None, dict() | None:
            was, now = (
                {_words(narrator, key, k, route): v for k, v in (e or {}).items()} for e in (old, new)
            )
            yield from _entries(narrator, value, was, now, route, trail)
        case _:
            before, after = (_words(narrator, shape, each, route) for each in (old, new))
            if before != after:
                yield Difference(" › ".join(trail), before, after)


def _entries(
    narrator: Narrator, shape: Shape, old: Data, new: Data, route: Route, trail: tuple[str, ...]
) -> Iterator[Difference]:
    gone, come = ([name for name in one if name not in other] for one, other in ((old, new), (new, old)))
    if gone or come:
        yield Difference(" › ".join(trail), ", ".join(gone), ", ".join(come))
    for name in filter(old.__contains__, new):
        yield from _changes(narrator, shape, old[name], new[name], route, (name,))


def _by_name(narrator: Narrator, shape: Shape, items: list[Data], route: Route) -> dict[str, Data]:
    if isinstance(bare(shape), Record):
        return {as_typed(get(each, ("name",)), narrator) or str(n): each for n, each in enumerate(items, 1)}
    return {_words(narrator, shape, each, route): each for each in items}


def _words(narrator: Narrator, shape: Shape, value: Data, route: Route) -> str:
    text = as_typed(value or "", narrator)
    if text and isinstance(bare(shape), Flag):
        return narrator.phrase("yes" if fold(text) == "true" else "no")
    return value_label(narrator, route, text) if text and isinstance(bare(shape), Choice) else text
