"""What `game.yml` holds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from rulepress.game import Mistake, Range, Text
from rulepress.game.text import find, fold, suggest

from .isbn import check_isbn
from .nodes import Fields, Items, Node, Scalar
from .papers import paper_name
from .shapes.scalars import LANGUAGE

RuleIds = Annotated[tuple[str, ...], Range(1)]
DocumentName = Literal["reference", "cards", "rulebook", "booklet", "interior", "cover", "epub", "sheet"]

NO_SPINE = "a cover needs its spine's width; under `print`, write `shop: lulu`, `shop: kdp` or `spine` in mm"


@dataclass(frozen=True, kw_only=True)
class Source:
    """A published text that the game's rules cite."""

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
class FigurePattern:
    """An item of `figures`: words to look for, and the formula that their numbers must satisfy."""

    match: str
    check: str
    in_: tuple[str, ...] = ()  # pages and folders; with none, the whole book


@dataclass(frozen=True, kw_only=True)
class ReferencePart:
    """A titled group of rules on the quick reference."""

    title: Text | None = None
    rules: RuleIds
    flow: bool = False
    repeat: str | None = None  # the step of a flow that play goes back to
    example: str | None = None
    only: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.repeat and not (self.flow and find(self.repeat, self.rules)):
            raise Mistake("`repeat` must be one of the `rules` of a part with `flow: true`", self, "repeat")
        if self.only and not self.example:
            raise Mistake("`only` picks steps of an example; name it with `example`", self, "only")


@dataclass(frozen=True, kw_only=True)
class RuleCard:
    """An item of `cards`: one card of `rules` or of a `character`, or one for each row or page."""

    title: Text | None = None
    rules: tuple[str, ...] = ()
    table: str | None = None
    pages: str | None = None  # a folder
    character: str | None = None
    copies: Annotated[int, Range(1, 54)] = 1

    def __post_init__(self) -> None:
        if sum(map(bool, (self.rules, self.table, self.pages, self.character))) != 1:
            raise Mistake("a card needs `rules`, a `table`, `pages` or a `character`; give it just one", self)


@dataclass(frozen=True, kw_only=True)
class PlayCard:
    """A card that is dealt and played at the table."""

    title: Text
    icon: str = "star"
    rules: tuple[str, ...] = ()
    copies: Annotated[int, Range(1, 54)] = 1


@dataclass(frozen=True, kw_only=True)
class Printing:
    """Which documents are made, and in what format. What is `None` is left to suit the book."""

    documents: tuple[DocumentName, ...] | None = None
    papers: Annotated[tuple[str, ...], Range(1)] = ("a4", "letter")
    columns: Annotated[int, Range(1, 2)] | None = None
    contents: Annotated[int, Range(0, 6)] = 2
    index: bool | None = None
    shop: Literal["lulu", "kdp"] | None = None
    bleed: Annotated[float, Range(0, 10)] | None = None  # mm
    gutter: Annotated[float, Range(0, 30)] | None = None  # mm
    spine: Annotated[float, Range(0, 100)] | None = None  # mm
    card: Literal["poker", "tarot", "mini"] = "poker"

    def __post_init__(self) -> None:
        names = []
        for paper in self.papers:
            try:
                names.append(paper_name(paper))
            except ValueError as fault:
                raise Mistake(str(fault), paper) from None
        object.__setattr__(self, "papers", tuple(dict.fromkeys(names)))
        if "cover" in (self.documents or ()) and not self.has_spine:
            raise Mistake(NO_SPINE, self, "documents")

    @property
    def has_spine(self) -> bool:
        """Whether the width of a cover's spine can be known."""
        return self.shop is not None or self.spine is not None


@dataclass(frozen=True, kw_only=True)
class TimeLimit:
    """How many seconds an example, and a table of odds, may take."""

    example: Annotated[float, Range(0, 86400)] = 5
    odds: Annotated[float, Range(0, 86400)] = 120

    def __post_init__(self) -> None:
        if not (self.example and self.odds):
            raise Mistake("nothing can run in 0 seconds; give it more time", self)


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """The whole of `game.yml`."""

    title: Text
    tagline: Text | None = None
    version: str | None = None
    languages: Annotated[tuple[str, ...], Range(1)]
    audiences: Annotated[tuple[str, ...], Range(0, 6)] = ()  # besides `gm`
    default_audience: Node | None = None
    accent: str = "#6a3fb5"
    pages: tuple[Node, ...] = ()
    line_breaks: bool = False
    authors: tuple[Text, ...] = ()
    publisher: Text | None = None
    licence: Text | None = None
    isbn: Text | None = None  # of the printed book
    blurb: Text | None = None  # Markdown, for the back cover
    credits: Text | None = None
    imprint: Text | None = None  # the credits, short enough for a card
    theme: Literal["comic", "classic"] = "comic"
    style: str | None = None
    cover: str | None = None
    print: Printing = Printing()
    time_limit: TimeLimit = TimeLimit()
    sources: Mapping[str, Source] = field(default_factory=dict)
    settings: Mapping[str, Node] = field(default_factory=dict)
    dice: Mapping[str, Node] = field(default_factory=dict)
    decks: Mapping[str, Node] = field(default_factory=dict)
    character: Mapping[str, Node] = field(default_factory=dict)
    figures: tuple[FigurePattern, ...] = ()
    odds: Mapping[str, OddsTable] = field(default_factory=dict)
    reference: tuple[ReferencePart, ...] = ()
    cards: tuple[RuleCard, ...] = ()
    play_cards: tuple[PlayCard, ...] = ()

    def __post_init__(self) -> None:
        if not re.fullmatch("#[0-9a-fA-F]{6}", self.accent):
            raise Mistake('`accent` must be a colour; write it like "#c62828", in quotes', self, "accent")
        for isbn in (self.isbn, *self.isbn.translations.values()) if self.isbn else ():
            try:
                check_isbn(isbn)
            except ValueError as fault:
                raise Mistake(str(fault), self, "isbn") from None
        for name in self.audiences:
            if not re.fullmatch(r"[\w-]+", name):
                raise Mistake(f"`{name}` cannot be an audience; use letters, digits and hyphens", name)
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
    """The folded codes under `languages`. They are read first, since other texts come in these languages."""
    listed = manifest.get("languages")
    codes = listed.items if isinstance(listed, Items) else [listed]
    return [fold(code.text) for code in codes if isinstance(code, Scalar)]
