"""The latest round in short, from the engine's steps and pictures: what each did, and what came of it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from rulepress.game import Badge, Balloon, Clock, Faceoff, Gauge, Hand, Key, Shout, Spread, Sum, Tokens, Track
from rulepress.game.log import Step
from rulepress.game.pictures import Picture
from rulepress.game_html.panels import owner
from rulepress.play.replay import Replay

Meter = Gauge | Tokens | Track | Clock

LETTERS_PER_LINE = 46  # on a phone


@dataclass
class Recap:
    """The round of this `number`, which took the scene from `before` to `played`.

    If a real die is awaited, the steps are `cut` there, since those that follow were played with stand-ins.
    """

    played: Replay
    before: Replay
    number: int
    cut: int | None = None

    @cached_property
    def steps(self) -> list[Step]:
        """The round's own. If the engine does not number its rounds, they are those that are new."""
        steps = self.played.steps
        if not self.number:
            return steps[: self.cut]
        if any(step.round for step in steps):
            return [step for step in steps[: self.cut] if step.round == self.number]
        alike = [new[:3] == old[:3] for new, old in zip(steps, self.before.steps, strict=False)]
        return steps[[*alike, False].index(False) : self.cut]

    @cached_property
    def standing(self) -> list[Picture]:
        """What is kept in view. Each meter goes from where it stood before the round to where it stands."""
        if self.cut is not None:
            return list(_in_view(self.before)) if self.number else []
        earlier = {_identity(each): each for each in _in_view(self.before) if isinstance(each, Meter)}
        if self.played.log.turns is None:  # a meter first comes into view with its first change
            earlier |= {key: each._replace(after=each.before) for key, each in self._changes.items()}
        return [
            each._replace(before=earlier[_identity(each)].after)
            if isinstance(each, Meter) and _identity(each) in earlier
            else each
            for each in _in_view(self.played)
        ]

    @cached_property
    def _changes(self) -> dict[object, Meter]:
        """Each meter that the round's steps show, from its first value to its last."""
        found: dict[object, Meter] = {}
        for each in (each for each in _pictures(self.steps) if isinstance(each, Meter)):
            found[_identity(each)] = each._replace(before=found.get(_identity(each), each).before)
        return found

    @cached_property
    def _kept_in_view(self) -> set[object]:
        return set(map(_identity, self.standing))

    def standing_of(self, who: Key | None) -> list[Picture]:
        """With what the round changed, where the engine keeps none of that in view."""
        own = [each for each in self.standing if owner(each) == who]
        if any(map(has_changed, own)) or self.cut is not None:
            return own
        others = (each for key, each in self._changes.items() if key not in self._kept_in_view)
        return [*own, *(each for each in others if who and each.who == who and has_changed(each))]

    def dice_of(self, who: Key | None) -> list[Hand | Spread | Sum]:
        """Each roll once, as it ended: dice that are rerolled or raised replace those first shown."""
        rolls: list[Hand | Spread | Sum] = []
        for each in _pictures(self.steps):
            if not isinstance(each, Hand | Spread | Sum) or each.who != who:
                continue
            namesake = next(
                (n for n, roll in enumerate(rolls) if each.label and roll.label == each.label), None
            )
            if namesake is not None:
                rolls[namesake] = each
            elif each.label or not (rolls and isinstance(each, Hand)):
                rolls.append(each)
            elif any(die.was is not None or die.chained for die in each.dice):
                rolls[0] = each._replace(label=rolls[0].label)
            elif not any(isinstance(roll, Hand) and _faces(each) <= _faces(roll) for roll in rolls):
                rolls.append(each)
        return rolls

    def results_of(self, who: Key) -> list[Picture]:
        """What the round shows of them besides dice and meters: totals, words and sound effects."""
        found = {
            _identity(each): each
            for step in self.steps
            for each in step.pictures
            if (owner(each) or (_actor(step) if isinstance(each, Shout | Badge) else None)) == who
            and isinstance(each, Shout | Badge | Balloon | Tokens)
            and not has_changed(each)
        }
        return [each for key, each in found.items() if key not in self._kept_in_view]

    def unseated(self, step: Step) -> list[Picture]:
        """The pictures of a step that no seat shows."""
        return [
            each
            for each in _pictures([step])
            if owner(each) is None
            and _identity(each) not in self._kept_in_view
            and not (isinstance(each, Shout | Badge) and _actor(step))
        ]

    def telling(self, lines: int, tell: Callable[[Step], str]) -> list[Step]:
        """The fullest account that fits in so many lines: every step, the consequences, or the gravest."""

        def is_grave(picture: Picture) -> bool:
            is_state = isinstance(picture, Badge) and _identity(picture) in self._kept_in_view
            return is_state or (has_changed(picture) and owner(picture) is None)

        def matters(picture: Picture) -> bool:
            return is_grave(picture) or has_changed(picture) or isinstance(picture, Shout)

        accounts = [[s for s in self.steps if any(map(test, s.pictures))] for test in (matters, is_grave)]
        for steps in (self.steps, *accounts):
            needed = (
                ceil(len(tell(step)) / LETTERS_PER_LINE) + (2 if self.unseated(step) else 0) for step in steps
            )
            if sum(needed) <= lines:
                return steps
        # With no cast, there are no seats to tell the rest.
        return [] if self.played.context.cast else accounts[0] or self.steps


def has_changed(picture: Picture) -> bool:
    """Whether a picture is of a gauge or the like that its step moved."""
    return isinstance(picture, Meter) and picture.before != picture.after


def _actor(step: Step) -> Key | None:
    """The first of the cast that a step names, or else the only one that it pictures."""
    named = (value for value in step.data.values() if isinstance(value, Key))
    pictured = set(map(owner, step.pictures)) - {None}
    return next(named, pictured.pop() if len(pictured) == 1 else None)


def _in_view(played: Replay) -> Sequence[Picture]:
    """What the engine wants kept in view, or else the last that was seen of each meter."""
    if played.log.turns is not None:
        return played.log.standing
    meters = (each for each in _pictures(played.steps) if isinstance(each, Meter))
    return list({_identity(each): each._replace(before=each.after) for each in meters}.values())


def _pictures(steps: Iterable[Step]) -> Iterator[Picture]:
    for step in steps:
        for picture in step.pictures:
            yield from picture if isinstance(picture, Faceoff) else [picture]


def _identity(picture: Picture) -> object:
    """What two pictures of the same thing have in common."""
    return type(picture), owner(picture), getattr(picture, "label", None)


def _faces(hand: Hand) -> Counter[object]:
    return Counter(die.face for die in hand.dice)
