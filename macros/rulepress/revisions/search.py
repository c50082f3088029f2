"""Play two engines on many made-up scenes, and find a short one in which they part."""

from collections.abc import Collection, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from rulepress.book.book import Book
from rulepress.game.text import find, fold
from rulepress.load.example import Example, example_from
from rulepress.load.game import Game
from rulepress.load.nodes import as_fields, as_node
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.scalars import Choice
from rulepress.play.likeliest import likeliest
from rulepress.play.replay import Replay, replay
from rulepress.play.transcript import as_data, as_example_block
from rulepress.problems import Place
from rulepress.runtime.progress import progress_shown

from .change import Change
from .endings import Ending, parting
from .revision import adventure_of
from .scenes import Improviser, Scenario, StreakyDice, standalone

SCENES = 1000  # of each play
MOST_ATTEMPTS = 10 * SCENES  # as a made-up scene may be malformed, and then does not count
MOST_CUTS_TRIED = 400


class Bout(NamedTuple):
    """One scene as both engines played it, with what differs in its ending."""

    old: Replay
    new: Replay
    parted: tuple[Ending, Ending] | None

    @property
    def awkwardness(self) -> tuple[bool, bool, int]:
        """Lowest for a scene that the new engine can play, that stands alone, and that is short."""
        unplayable = not (self.new.finished or self.new.refusal)
        return unplayable, bool(self.old.before), len(str(as_data(self.old)))


@dataclass
class Search:
    """Compares the engine of the old `book` with that of the game `new`."""

    book: Book
    new: Game
    tried: dict[str, int] = field(default_factory=dict)  # how many scenes, by play
    _before: dict[str, Bout] = field(default_factory=dict)  # the scenes that `after` can name

    def changes(self, only: Collection[str] | None = None) -> Iterator[Change]:
        """The plays that are new, gone or end otherwise: among all of them, or `only` these."""
        old, new = self.book.game, self.new
        for name in {**new.procedures, **old.procedures} if only is None else only:
            if find(name, old.procedures) is None:
                yield Change(new.name, "play", name, None, {})
            elif find(name, new.procedures) is None:
                yield Change(new.name, "play", name, {}, None)
            elif name in old.procedures and (change := self._compare(name)):
                yield change

    def _compare(self, name: str) -> Change | None:
        count, parted, best = 0, 0, None
        with progress_shown(f"Playing both revisions of `{name}`") as show:
            for bout in self.bouts(name):
                count += 1
                show(count / SCENES)
                if bout.parted:
                    parted += 1
                    best = min(best or bout, bout, key=lambda each: each.awkwardness)
        self.tried[name] = count
        if best is None:
            return None
        best = self._shortest(best)
        assert best.parted
        before, after = best.parted
        shown = best.new if best.new.finished or best.new.refusal else best.old
        example = as_example_block(
            shown, [path for path, value in after.items() if value not in (None, [], "")]
        )
        now = {"outcome": after, "example": example, "scenes": count, "differing": parted}
        return Change(self.new.name, "play", name, {"outcome": before}, now)

    def bouts(self, name: str) -> Iterator[Bout]:
        """The book's own scenes, then variations on them, of which many are played on for some rounds."""
        old, random, streaky = self.book.game, Random(name), StreakyDice(name)
        record = shape_of(old.procedures[name].scenario)
        own = list(self._book_scenes(name)) or [{"play": name} | likeliest(record, {})]
        improviser = Improviser(record, own, random)
        count, longer = 0, None
        for attempt in range(MOST_ATTEMPTS):
            scenario = own[attempt] if attempt < len(own) else longer
            if scenario is None:
                scenario = self._under_other_settings(improviser.varied(random.choice(own)), random)
            bout = self._play(scenario, random.choice((random, streaky)))
            longer = improviser.continued(bout.old) if bout and random.random() < 0.6 else None
            if bout:
                yield bout
                if (count := count + 1) >= max(SCENES, len(own)):
                    return

    def _book_scenes(self, name: str) -> Iterator[Scenario]:
        """The old book's examples of this play. The scenes that they go on from are played on the way."""
        for example in (example for page in self.book.pages for example in page.examples):
            played, is_wanted = None, find(example.options.play or "", [name])
            for scene in adventure_of(self.book, example) if is_wanted else ():
                played = replay(self.book.game, scene, before=played)
                if not (played.finished or played.refusal):
                    break
                if scene is example:
                    yield standalone(played)
                elif bout := self._play(standalone(played), Random(0)):
                    self._before[str(scene.id)] = bout

    def _under_other_settings(self, scenario: Scenario, random: Random) -> Scenario:
        """Now and then, give the scenario a reading that both revisions have."""
        for name, setting in self.book.game.settings.items():
            other = self.new.settings.get(name)
            if isinstance(setting.shape, Choice) and other and isinstance(other.shape, Choice):
                shared = [option for option in setting.shape.options if option in other.shape.options]
                if shared and random.random() < 0.2:
                    scenario["settings"] = (scenario.get("settings") or {}) | {name: random.choice(shared)}
        return scenario

    def _play(self, scenario: Scenario, random: Random) -> Bout | None:
        """The old engine rolls, and the new one gets its dice. `None` if the old one cannot play it."""
        before = self._before.get(fold(str(scenario.get("after"))))
        old = replay(self.book.game, _example(scenario), random, before and before.old, mend_dice=True)
        if not (old.finished or old.refusal):
            return None
        new = replay(self.new, _example(as_data(old)), Random(0), before and before.new, mend_dice=True)
        return Bout(old, new, parting(old, new))

    def _shortest(self, best: Bout) -> Bout:
        """Cut whatever the engines still part without."""
        tries = 0
        while tries < MOST_CUTS_TRIED:
            was = best
            for route in _routes(as_data(best.old)):
                if (shorter := _without(as_data(best.old), route)) is None:
                    continue
                tries += 1
                bout = self._play(shorter, Random(0))
                if bout and bout.parted and bout.awkwardness < best.awkwardness:
                    best = bout
            if best is was:
                break
        return best


def _example(scenario: Scenario) -> Example:
    return example_from(as_fields(as_node(scenario, Place("a made-up scene")), "a scene"))


def _routes(data: object) -> Iterator[tuple[Any, ...]]:
    """The way to each part of the data: the outermost first, and a list's items from the last."""
    level: list[tuple[tuple[Any, ...], object]] = [((), data)]
    while level:
        level = [((*route, step), part) for route, holder in level for step, part in _parts(holder)]
        yield from (route for route, _ in level)


def _parts(data: object) -> list[tuple[Any, Any]]:
    if isinstance(data, dict):
        return list(data.items())
    return list(enumerate(data))[::-1] if isinstance(data, list) else []


def _without(scenario: Scenario, route: tuple[Any, ...]) -> Scenario | None:
    """A copy with one part cut out, if it is still there. A member of the cast takes their moves along."""
    holder = scenario = deepcopy(scenario)
    try:
        for step in route[:-1]:
            holder = holder[step]
        del holder[route[-1]]
    except (LookupError, TypeError):
        return None
    if len(route) == 2 and isinstance(route[1], str):
        for moves in (item for part in scenario.values() if isinstance(part, list) for item in part):
            if isinstance(moves, dict):
                moves.pop(route[1], None)
    return scenario
