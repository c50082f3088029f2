"""One playing of one example: it hands the engine its dice and cards, and notes the steps."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar, cast, get_args

from .advice import Advice
from .cards import Card
from .drawable import require_drawable
from .faults import Mistake
from .fields import ANY_KIND, Character, F, Written
from .log import Chance, Log, Question, Step, Turn
from .pictures import Icon, Picture
from .setup import Setup
from .text import Key, find, fold

Round = TypeVar("Round")


class ImpossibleFace(Mistake):
    """A face that its die lacks, or a card that its deck no longer holds."""

    code = "bad-face"


class Play(Setup):
    """An engine's link to the toolkit: it gives dice, cards and settings, and records each step."""

    def __init__(self, setup: Setup, log: Log) -> None:
        icons = (*get_args(Icon), *setup._icons)
        super().__init__(setup._settings, setup._dice, setup._tables, setup._decks, icons)
        self._log = log

    def rounds(self, rounds: Iterable[Round]) -> Iterator[Round]:
        """Go through the rounds, so that each step knows which one it belongs to."""
        for number, moves in enumerate(rounds, 1):
            self._log.round = number
            yield moves
        self._log.round = None

    def step(self, rule: str, say: str, /, *pictures: Picture, **data: object) -> None:
        """Add a panel that cites `rule`. `say` is a key under `steps` in `words.yml`, which gets `data`."""
        if not (isinstance(rule, str) and isinstance(say, str)):
            raise TypeError("a step starts with two strings: the id of its rule, and the key of its words")
        self._log.steps.append(Step(rule, say, self._drawable(pictures), data, self._log.round))

    def roll(self, dice: Written[F], count: int, kind: str | None = None) -> list[F]:
        """All the faces of a field, of which there must be exactly `count`. `AnyDice` needs a `kind`."""
        self._require_count(dice, count, "die" if count == 1 else "dice", "write each face rolled")
        drawn = self._log.drawn.setdefault(dice, [])
        while len(drawn) < count:
            self._next_face(dice, kind, count)
        return list(drawn)

    def draw(self, dice: Written[F], kind: str | None = None) -> F:
        """The next face of a field, for rolls whose length depends on what comes up."""
        return self._next_face(dice, kind, None)

    def deal(self, cards: Written[Card], count: int) -> list[Card]:
        """All the cards of a field, of which there must be exactly `count`. They stay out until a shuffle."""
        if not cards.from_deck:
            raise TypeError(f"`{cards.field}` holds dice; take them with `roll` or `draw`")
        self._require_count(cards, count, "card" if count == 1 else "cards", "write each card dealt")
        drawn = self._log.drawn.setdefault(cards, [])
        while len(drawn) < count:
            drawn.append(self._next_card(cards, len(drawn), count))
        return list(drawn)

    def shuffle(self, deck: str) -> None:
        """Put every card back in this deck."""
        self.cards(deck)
        self._log.out.pop(fold(deck), None)

    def done(self, dice: Written[F]) -> None:
        """No more is taken from this field, so a face or a card left in it is a mistake."""
        if not self._log.mend_dice and (unused := dice.faces[len(self._log.drawn.get(dice, ())) :]):
            what = "cards that are never dealt" if dice.from_deck else "dice that are never rolled"
            raise Mistake(f"`{dice.field}` holds {what} ({', '.join(map(str, unused))}); remove them", dice)

    def keep(self, who: Key, state: object) -> None:
        """Note what this character takes into a scene that comes `after` this one."""
        self._log.kept[fold(who)] = deepcopy(state)

    def carried(self, who: Key) -> Any:
        """What was last kept for this character in the scenes before, or `None`."""
        return deepcopy(self._log.carried.get(fold(who)))

    def offer(self, turns: Mapping[Key, Turn], /, *standing: Picture) -> None:
        """Say who moves in the next round, if anyone, and which pictures the table keeps in view."""
        if not isinstance(turns, Mapping) or not all(isinstance(turn, Turn) for turn in turns.values()):
            raise TypeError("an offer starts with a dict of cast keys, each with a Turn")
        self._log.turns, self._log.standing = turns, self._drawable(standing)

    def advise(self, say: str, /, **data: object) -> None:
        """Tell whoever runs this scenario something that is no part of its story."""
        self._log.advice.append(Step("", say, (), data, None))

    def ask(self, at: object, field: str, say: str, /, **data: object) -> None:
        """Have the table ask for a value that the dice now call for, in this `field` of the move `at`."""
        self._log.questions.append(Question(at, field, Step("", say, (), data, self._log.round)))

    def _drawable(self, pictures: tuple[Picture, ...]) -> tuple[Picture, ...]:
        for picture in pictures:
            require_drawable(picture, self._icons)
        return pictures

    def _require_count(self, written: Written[Any], count: int, things: str, remedy: str) -> None:
        given = len(written.faces)
        if (given > count and not self._log.mend_dice) or (given < count and not self._log.random):
            cause = f"`{written.field}` needs {count} {things} here, and has {given or 'none'}"
            raise Mistake(f"{cause}; {'remove the rest' if given > count else remedy}", written)

    def _next_face(self, dice: Written[F], kind: str | None, wanted: int | None) -> F:
        kind = _kind_of(dice, kind)
        faces, drawn = self.faces(kind), self._log.drawn.setdefault(dice, [])
        face: Any = dice.faces[len(drawn)] if len(drawn) < len(dice.faces) else None
        if face is not None and face not in faces:
            if not self._log.mend_dice:
                cause = f"`{face}` is not a face of a {kind}, which `{dice.field}` rolls here"
                raise ImpossibleFace(f"{cause}; write faces from {faces[0]} to {faces[-1]}", dice)
            face = None
        if face is None:
            if not self._log.random:
                raise Mistake(f"a die is missing from `{dice.field}`; add the face that was rolled", dice)
            self._log.chances.append(Chance(dice, faces, kind, wanted, len(self._log.steps)))
            face = self._log.random.choice(faces)
        drawn.append(face)
        return cast("F", face)

    def _next_card(self, cards: Written[Card], index: int, wanted: int) -> Card:
        out = self._log.out.setdefault(fold(cards.kind), Counter())
        left = Counter(self.cards(cards.kind)) - out
        if not left:
            raise ImpossibleFace(
                f"the deck `{cards.kind}` is empty; deal fewer cards, or shuffle first", cards
            )
        card = cards.faces[index] if index < len(cards.faces) else None
        if card and card not in left and not self._log.mend_dice:
            raise ImpossibleFace(
                f"`{card}` is already out of the deck `{cards.kind}`; write another card", card
            )
        if card is None or card not in left:
            assert self._log.random, "a checked example has all of its cards"
            self._log.chances.append(Chance(cards, list(map(str, left)), None, wanted, len(self._log.steps)))
            # Chance leaves alone the cards that the scenario names further on.
            named = Counter(
                later
                for written in self._log.written
                if written.from_deck and written.kind == cards.kind
                for later in written.faces[len(self._log.drawn.get(written, ())) :]
            )
            card = self._log.random.choice(list((left - named or left).elements()))
        out[card] += 1
        return card


def _kind_of(dice: Written[Any], given: str | None) -> str:
    if dice.from_deck:
        raise TypeError(f"`{dice.field}` holds cards; take them with `deal`")
    if dice.kind == ANY_KIND and not given:
        raise TypeError(f'`{dice.field}` is AnyDice; say which die it is, as in kind="d8"')
    if dice.kind != ANY_KIND and given and not find(given, [dice.kind]):
        raise TypeError(f"`{dice.field}` is always a {dice.kind}; declare it as AnyDice to roll a {given}")
    return given or dice.kind


@dataclass(frozen=True, kw_only=True)
class Engine:
    """What a game's `__init__.py` offers under the name `ENGINE`.

    Each of `plays` is `def name(scenario: SomeDataclass, play: Play) -> outcome`. `invent` gives
    the fields of a random character, and `enlist` those that one gains on joining a cast at the table.
    `advise` remarks on a character in the builder. `stakes` has the paths of an outcome that matter when a
    scene is played many times, each with its label.
    """

    plays: Mapping[str, Callable[[Any, Play], object]]
    character: type[Character] = Character
    tables: Mapping[str, type] = field(default_factory=dict)
    invent: Callable[[Setup, Random], Mapping[str, object]] | None = None
    enlist: Callable[[Any], Mapping[str, object]] | None = None
    advise: Callable[[Any, Setup], Iterable[Advice]] | None = None
    stakes: Mapping[str, str] = field(default_factory=dict)
