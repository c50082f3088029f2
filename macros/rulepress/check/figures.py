"""What a macro asks to be shown. The checker finds out what; the renderer decides how."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulepress.game.fields import Face
from rulepress.game.play import Settings
from rulepress.read.example import Example


class Figure:
    @property
    def is_block(self) -> bool:
        return True

    def __repr__(self) -> str:
        raise TypeError("what a macro shows cannot be joined to text or put in a list")


class InlineFigure(Figure):
    @property
    def is_block(self) -> bool:
        return False


@dataclass(repr=False)
class ShowText(InlineFigure):
    text: str


@dataclass(repr=False)
class ShowLabel(InlineFigure):
    key: object


@dataclass(repr=False)
class ShowRef(InlineFigure):
    id: str


@dataclass(repr=False)
class ShowDice(InlineFigure):
    faces: tuple[Face, ...]
    kind: str


@dataclass(repr=False)
class ShowExample(Figure):
    example: Example
    only: tuple[str, ...] = ()


@dataclass(repr=False)
class ShowRule(Figure):
    id: str


@dataclass(repr=False)
class ShowCharacter(Figure):
    stem: str


@dataclass(repr=False)
class ShowTable(Figure):
    name: str


@dataclass(repr=False)
class ShowOdds(Figure):
    name: str
    where: Mapping[str, object]
    choices: Settings
    column: str | None

    @property
    def is_block(self) -> bool:
        return self.column is None


class ShowSources(Figure):
    pass


class ShowGames(Figure):
    pass
