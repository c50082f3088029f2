"""What a game is played with, for engines and for odds."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeAlias, TypeVar, cast

from .cards import Card
from .fields import STANDARD_DIE, Face, plain_faces
from .text import find, suggest

Row = TypeVar("Row")
Settings: TypeAlias = Mapping[str, int | str]


class Setup:
    """What a game is played with: the settings in force, its dice, decks and tables."""

    def __init__(
        self,
        settings: Settings,
        dice: Mapping[str, Sequence[Face]],
        tables: Mapping[type, Sequence[object]],
        decks: Mapping[str, Sequence[Card]] | None = None,
        icons: Collection[str] = (),
    ) -> None:
        self._settings, self._dice, self._tables = settings, dice, tables
        self._decks, self._icons = decks or {}, icons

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
        """All the faces of a kind of dice."""
        is_declared = kind in self._dice or find(kind, self._dice)
        return (not is_declared and plain_faces(kind)) or _declared(self._dice, kind, "kind of dice")

    def cards(self, deck: str) -> Sequence[Card]:
        """All the cards of a deck."""
        return _declared(self._decks, deck, "deck")

    def table(self, row: type[Row]) -> Sequence[Row]:
        """The rows of the table that `Engine.tables` reads with this dataclass."""
        if row not in self._tables:
            raise LookupError(f"no table is read as {row.__name__}; add it to `tables` in ENGINE")
        return cast("Sequence[Row]", self._tables[row])


def _declared(options: Mapping[str, Row], name: str, what: str) -> Row:
    if (known := find(name, options)) is None:
        raise LookupError(f"game.yml has no {what} `{name}`; {suggest(name, options)}")
    return options[known]
