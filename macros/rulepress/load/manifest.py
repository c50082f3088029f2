"""What `game.yml` holds."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from rulepress.game import Mistake, Range, Text
from rulepress.game.fields import STANDARD_DIE, Face
from rulepress.game.pictures import Icon
from rulepress.game.text import find, fold, suggest

from .nodes import Fields, Items, Node, Scalar, as_text
from .problems import error
from .shapes import ShapeContext
from .shapes.scalars import LANGUAGE, Number, whole_number

RuleIds = Annotated[tuple[str, ...], Range(1)]


@dataclass(frozen=True, kw_only=True)
class Source:
    title: Text
    url: str | None = None
    second_hand: bool = False

    def __post_init__(self) -> None:
        if self.url and not self.url.startswith(("https://", "http://")):
            raise Mistake("`url` must be a web address; start it with https://", self, "url")


@dataclass(frozen=True, kw_only=True)
class OddsTable:
    """How to show the rows that the function of the same name in `odds.py` gives."""

    title: Text
    by: Annotated[Mapping[str, Text], Range(1)]
    chances: Mapping[str, Text] = field(default_factory=dict)
    averages: Mapping[str, Text] = field(default_factory=dict)
    bars: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not self.figures:
            raise Mistake("an odds table needs figures; name its columns under `chances` or `averages`", self)
        for column in self.bars:
            if find(column, self.figures) is None:
                raise Mistake(
                    f"`{column}` is not a column of figures; {suggest(column, self.figures)}", column
                )
        object.__setattr__(self, "bars", tuple(find(column, self.figures) for column in self.bars))

    @property
    def figures(self) -> dict[str, Text]:
        return {**self.chances, **self.averages}


@dataclass(frozen=True, kw_only=True)
class ReferencePart:
    title: Text | None = None
    rules: RuleIds
    flow: bool = False


@dataclass(frozen=True, kw_only=True)
class RuleCard:
    title: Text | None = None
    rules: RuleIds


@dataclass(frozen=True, kw_only=True)
class PlayCard:
    title: Text
    icon: Icon = "star"
    rules: tuple[str, ...] = ()
    copies: Annotated[int, Range(1, 54)] = 1


@dataclass(frozen=True, kw_only=True)
class Manifest:
    title: Text
    tagline: Text | None = None
    version: str = "1"
    languages: Annotated[tuple[str, ...], Range(1)]
    accent: str = "#6a3fb5"
    pages: tuple[str, ...] = ()
    credits: Text | None = None
    sources: Mapping[str, Source] = field(default_factory=dict)
    settings: Mapping[str, Node] = field(default_factory=dict)
    dice: Mapping[str, Node] = field(default_factory=dict)
    odds: Mapping[str, OddsTable] = field(default_factory=dict)
    reference: tuple[ReferencePart, ...] = ()
    cards: tuple[RuleCard, ...] = ()
    play_cards: tuple[PlayCard, ...] = ()

    def __post_init__(self) -> None:
        if not re.fullmatch("#[0-9a-fA-F]{6}", self.accent):
            raise Mistake('`accent` must be a colour; write it like "#c62828", in quotes', self, "accent")
        seen = set()
        for language in self.languages:
            if not LANGUAGE.fullmatch(fold(language)):
                raise Mistake(
                    f"`{language}` is not a language code; write one like en, fr or pt-BR", language
                )
            if fold(language) in seen:
                raise Mistake(f"the language `{language}` is listed twice; keep one", language)
            seen.add(fold(language))


def listed_languages(manifest: Fields) -> list[str]:
    """Folded, and ahead of the rest, whose texts come in these languages."""
    listed = manifest.get("languages")
    codes = listed.items if isinstance(listed, Items) else [listed]
    return [fold(code.text) for code in codes if isinstance(code, Scalar)]


def read_dice(kinds: Mapping[str, Node]) -> dict[str, Sequence[Face]]:
    """The faces of each kind of dice: a number of sides, or a list of faces."""
    dice: dict[str, Sequence[Face]] = {STANDARD_DIE: range(1, 7)}
    for written, node in kinds.items():
        kind = find(written, dice) or str(written)
        if not isinstance(node, Items):
            sides = Scalar(node.place, re.sub(r"^[dD](?=\d)", "", as_text(node)))
            dice[kind] = range(1, Number(Range(2, 1000)).read(sides, kind, ShapeContext()) + 1)
            continue
        labels = [as_text(item) for item in node.items]
        if len(labels) < 2 or not all(labels):
            raise error(
                node.place, "bad-value", f"the die `{kind}` needs faces; list at least two, each with a label"
            )
        numbers = [number for number in map(whole_number, labels) if number is not None]
        dice[kind] = numbers if len(numbers) == len(labels) else labels
    return dice
