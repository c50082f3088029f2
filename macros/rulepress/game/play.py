"""One playing of one example: it hands the engine its settings and dice, and notes the steps."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from .faults import Mistake
from .fields import STANDARD_DIE, Character, F, Face, Written
from .pictures import Picture, require_drawable
from .text import find, suggest

Row = TypeVar("Row")
Round = TypeVar("Round")
Settings: TypeAlias = Mapping[str, int | str]


class Step(NamedTuple):
    """One beat of play: the rule applied, the key of its narration, its pictures and its data."""

    rule: str
    say: str
    pictures: tuple[Picture, ...]
    data: Mapping[str, object]
    round: int | None


class Setup:
    """What a game is played with: the settings in force, its kinds of dice and its tables."""

    def __init__(
        self,
        settings: Settings,
        dice: Mapping[str, Sequence[Face]],
        tables: Mapping[type, Sequence[object]],
    ) -> None:
        self._settings, self._dice, self._tables = settings, dice, tables

    def choice(self, setting: str) -> str:
        """The value of a setting that has choices."""
        return str(_declared(self._settings, setting, "setting"))

    def number(self, setting: str) -> int:
        """The value of a setting that is a number."""
        value = _declared(self._settings, setting, "setting")
        if isinstance(value, str) and not value.removeprefix("-").isdecimal():
            raise TypeError(f"the setting `{setting}` is not a number; read it with `choice`")
        return int(value)

    def faces(self, kind: str = STANDARD_DIE) -> Sequence[Face]:
        return _declared(self._dice, kind, "kind of dice")

    def table(self, row: type[Row]) -> Sequence[Row]:
        """The rows of the table that `Engine.tables` reads with this dataclass."""
        if row not in self._tables:
            raise LookupError(f"no table is read as {row.__name__}; add it to `tables` in ENGINE")
        return cast("Sequence[Row]", self._tables[row])


def _declared(options: Mapping[str, Row], name: str, what: str) -> Row:
    if (known := find(name, options)) is None:
        raise LookupError(f"game.yml has no {what} `{name}`; {suggest(name, options)}")
    return options[known]


@dataclass
class Log:
    """The toolkit's side of a `Play`. A checked example has no `random`, and so rolls nothing."""

    random: Random | None = None
    round: int | None = None
    steps: list[Step] = field(default_factory=list)
    drawn: dict[Written[Any], list[Any]] = field(default_factory=dict)


class Play(Setup):
    """What an engine plays with. The toolkit makes one for each example."""

    def __init__(self, setup: Setup, log: Log) -> None:
        super().__init__(setup._settings, setup._dice, setup._tables)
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
        for picture in pictures:
            require_drawable(picture)
        self._log.steps.append(Step(rule, say, pictures, data, self._log.round))

    def roll(self, dice: Written[F], count: int) -> list[F]:
        """All the faces of a field, of which there must be exactly `count`."""
        _require_possible(dice)
        given = len(dice.faces)
        if given > count or (given < count and not self._log.random):
            needed = f"{count} {'die' if count == 1 else 'dice'}"
            remedy = "remove the rest" if given > count else "write each face rolled"
            raise Mistake(f"`{dice.field}` needs {needed} here, and has {given or 'none'}; {remedy}", dice)
        drawn = self._log.drawn.setdefault(dice, list(dice.faces))
        while len(drawn) < count:
            self.draw(dice)
        return list(drawn)

    def draw(self, dice: Written[F]) -> F:
        """The next face of a field, for rolls whose length depends on what comes up."""
        _require_possible(dice)
        drawn = self._log.drawn.setdefault(dice, [])
        if len(drawn) < len(dice.faces):
            face = dice.faces[len(drawn)]
        elif self._log.random:
            face = cast("F", self._log.random.choice(self.faces(dice.kind)))
        else:
            raise Mistake(f"a die is missing from `{dice.field}`; add the face that was rolled", dice)
        drawn.append(face)
        return face

    def done(self, dice: Written[F]) -> None:
        """No more is drawn from this field, so a face left in it is a mistake."""
        _require_possible(dice)
        if unused := dice.faces[len(self._log.drawn.get(dice, ())) :]:
            faces = ", ".join(map(str, unused))
            raise Mistake(f"`{dice.field}` holds dice that are never rolled ({faces}); remove them", dice)


class ImpossibleFace(Mistake):
    """Play has reached dice that the reader has already found fault with."""


def _require_possible(dice: Written[F]) -> None:
    if not dice.possible:
        raise ImpossibleFace(f"`{dice.field}` holds a face that the die lacks", dice)


@dataclass(frozen=True, kw_only=True)
class Engine:
    """What a game's `__init__.py` offers under the name `ENGINE`.

    Each of `plays` is `def name(scenario: SomeDataclass, play: Play) -> outcome`.
    """

    plays: Mapping[str, Callable[[Any, Play], object]]
    character: type[Character] = Character
    tables: Mapping[str, type] = field(default_factory=dict)
