"""Compare an example's `expect` with the engine's outcome."""

from collections.abc import Iterator, Sequence

from rulepress.load.nodes import Fields, Node, Scalar, is_blank
from rulepress.load.shapes.scalars import whole_word
from rulepress.problems import InputError, Place, Problem

from .values import agrees, follow, parts, spelt, written


def disagreement(place: Place, path: str, book: str, engine: object) -> Problem:
    """The problem of a `path` for which the book and the engine give different values."""
    return Problem(
        place, "disagreement", f"{path}: the book says {book[:300]}, the engine says {spelt(engine)[:300]}"
    )


def unmet(expect: Fields, outcome: object, walked: str = "") -> Iterator[Problem]:
    """A problem for each path of `expect` that the outcome lacks or contradicts."""
    for key, wanted in expect.entries.values():
        try:
            value = follow(outcome, key.text, key.place, walked)
            yield from _compare(wanted, value, f"{walked}.{key.text}" if walked else key.text, key.place)
        except InputError as failure:
            yield from failure.problems


def _compare(wanted: Node, value: object, path: str, place: Place) -> Iterator[Problem]:
    if is_blank(wanted) or (isinstance(wanted, Fields) and not wanted.entries):
        yield Problem(
            place, "no-expectation", f"`{path}` expects nothing; give it the value that the rules lead to"
        )
    elif isinstance(wanted, Fields):
        yield from unmet(wanted, value, path)
    elif isinstance(wanted, Scalar):
        if not agrees(whole_word(wanted) if isinstance(value, str) else wanted.text, value):
            yield disagreement(place, path, wanted.text, value)
    elif not isinstance(items := parts(value), Sequence):
        yield disagreement(place, path, written(wanted), value)
    elif len(items) == len(wanted.items) and any(_stands_alone(item, place) for item in wanted.items):
        for number, (part, item) in enumerate(zip(wanted.items, items, strict=True), 1):
            yield from _compare(part, item, f"{path}.{number}", part.place)
    elif not _list_agrees([written(item) for item in wanted.items], items):
        yield disagreement(place, path, written(wanted), value)


def _stands_alone(item: Node, key: Place) -> bool:
    """Whether a list's item is compared on its own, so that a problem can name its line."""
    return not isinstance(item, Scalar) or item.place != key


def _list_agrees(texts: list[str], items: Sequence[object]) -> bool:
    if len(texts) == len(items):
        return all(map(agrees, texts, items))
    return bool(texts) and all(isinstance(item, int) for item in items) and agrees(" ".join(texts), items)
