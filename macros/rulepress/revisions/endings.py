"""How a scene ends, and the old revision's examples that end otherwise on the new one."""

from collections.abc import Iterator
from typing import TypeAlias

from rulepress.game.text import fold
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.play.replay import Replay, replay
from rulepress.play.transcript import leaves
from rulepress.play.values import plain

from .change import Change
from .revision import Revision, adventure_of

# The outcome's values by their dotted paths, or else `refused` with a rule, or `error` with a message.
Ending: TypeAlias = dict[str, object]


def parting(old: Replay, new: Replay) -> tuple[Ending, Ending] | None:
    """What differs in how two playings end, if the old one ends. Paths that only the new has do not count."""
    if not (old.finished or old.refusal):
        return None
    language = old.game.languages[0]
    before, after = _ending(old, language), _ending(new, language)
    if not (old.finished and new.finished):
        if old.refusal and new.refusal and fold(old.refusal.rule) == fold(new.refusal.rule):
            return None
        return ({} if old.finished else before), ({} if new.finished else after)
    now = {fold(path): value for path, value in after.items()}
    paths = [path for path, value in before.items() if not _are_equal(value, now.get(fold(path)))]
    if not paths:
        return None
    return {path: before[path] for path in paths}, {path: now.get(fold(path)) for path in paths}


def _ending(played: Replay, language: str) -> Ending:
    if played.refusal:
        return {"refused": played.refusal.rule}
    if not played.finished:
        return {"error": played.problems[-1].message}
    return dict(leaves(plain(played.outcome, language)))


def _are_equal(old: object, new: object) -> bool:
    """Sums of decimals may differ in their last digits when an engine only adds them in another order."""
    try:
        return old == new or abs(float(str(old)) - float(str(new))) < 1e-9
    except ValueError:
        return False


def example_changes(old: Revision, new: Game) -> Iterator[Change]:
    """The old revision's examples that now end otherwise. A mended `expect` hides nothing."""
    book = old.books[new.name]
    played: dict[tuple[Game, Example], Replay] = {}

    def play(game: Game, example: Example) -> Replay:
        before = None
        for scene in adventure_of(book, example):
            if (game, scene) not in played:
                played[game, scene] = replay(game, scene, before=before)
            before = played[game, scene]
        return played[game, example]

    for example in (example for page in book.pages for example in page.examples):
        if parted := parting(play(book.game, example), play(new, example)):
            title = None if example.options.hidden else example.options.title
            heading = {"title": {code: title.in_language(code) for code in new.languages}} if title else {}
            was, now = ({"outcome": ending} for ending in parted)
            yield Change(
                new.name, "example", example.id or str(old.inside(example.place)), heading | was, now
            )
