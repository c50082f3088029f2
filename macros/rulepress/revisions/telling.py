"""A change in a reader's words: its title, and its lines with the old and the new marked."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from babel.numbers import format_decimal, format_percent

from rulepress.game.text import find
from rulepress.load.manifest import OddsTable
from rulepress.play.grammar import locale
from rulepress.play.narration import Narrator
from rulepress.play.odds import odds_names, odds_table
from rulepress.play.rounding import rounded_figure

from .change import Change, GameChanges
from .marks import MarkedLine, Stretch, marked_lines, marked_words

MOST_FIGURES = 5


class Told(NamedTuple):
    """A change with a title. It has no lines if nothing of it shows in this language."""

    title: MarkedLine
    lines: list[MarkedLine]
    headings: Sequence[str] = ()  # of a page: the nearest one to each line


class Teller:
    """Tells the changes of one game in one language."""

    def __init__(self, found: GameChanges, language: str | None) -> None:
        self.narrator = Narrator(found.game, language or "")
        self._games = [game for game in (found.new, found.old) if game]

    def tell(self, change: Change) -> Told:
        old, new, text = change.old, change.new, self.narrator.text
        match change.kind:
            case "rule" | "page":
                return self._words(change)
            case "setting":
                title = next(
                    game.settings[change.id].title for game in self._games if change.id in game.settings
                )
                name = self.narrator.label(change.id) if title == change.id else text(title)
                return Told([Stretch(name)], [self._replaced("", old, new)])
            case "book":
                was, now = (
                    self._in_language(side) if isinstance(side, dict) else side for side in (old, new)
                )
                return Told([], [marked_words(self._value(was), self._value(now))] if was != now else [])
            case "dice":
                return Told(
                    [Stretch(self.narrator.label(change.id))],
                    [marked_words(*(" ".join(map(str, f or ())) for f in (old, new)))],
                )
            case "deck":
                gone, come = Counter(old) - Counter(new), Counter(new) - Counter(old)
                return Told(
                    [Stretch(self.narrator.label(change.id))],
                    [self._replaced("", [*gone.elements()], [*come.elements()])],
                )
            case "table":
                table = next(game.tables[change.id] for game in self._games if change.id in game.tables)
                rows = marked_lines(*self._in_language(change.lines))
                return Told([Stretch(text(table.name))], [line for _, line in rows])
            case "character":
                who = next(game.characters[change.id] for game in self._games if change.id in game.characters)
                fields = self._fields(self._in_language(old) or {}, self._in_language(new) or {})
                return Told([Stretch(text(who.name))], list(fields))
            case "odds":
                odds = next(
                    odds_table(game, change.id) for game in self._games if change.id in odds_names(game)
                )
                return Told([Stretch(text(odds.title))], list(self._figures(odds, old, new)))
            case "example":
                return Told([Stretch(self._in_language(old.get("title")) or "")], [])
            case "play":
                name = find(f"play-{change.id}", self.narrator.words.labels) or change.id
                return Told([Stretch(self.narrator.label(name))], [])
        return Told([Stretch(new or old)], [])

    def _words(self, change: Change) -> Told:
        old, new = change.old, change.new
        if old and new:
            title = marked_words(old["title"] or new["title"], new["title"] or old["title"])
        else:
            title = [Stretch((new or old)["title"])]
        # All of a page would swamp the rest.
        is_quoted = (old and new) or (new and change.kind == "rule")
        placed = (
            list(marked_lines(*self._in_language(change.lines), whole=change.kind == "rule"))
            if is_quoted
            else []
        )
        return Told(
            title, [line for _, line in placed], [heading for heading, _ in placed if change.kind == "page"]
        )

    def _in_language(self, by_language: Mapping[str, Any] | None) -> Any:
        return (
            by_language.get(self.narrator.language, next(iter(by_language.values()))) if by_language else None
        )

    def _fields(self, old: Mapping[str, object], new: Mapping[str, object]) -> Iterator[MarkedLine]:
        for key in {**new, **old}:
            was, now = self._value(old.get(key)), self._value(new.get(key))
            if was != now:
                yield [
                    Stretch(self.narrator.phrase("errata-field", label=self.narrator.label(key))),
                    *marked_words(was, now),
                ]

    def _replaced(self, lead: str, old: object, new: object) -> MarkedLine:
        line = Stretch(lead), Stretch(self._value(old), "old"), Stretch(self._value(new), "new")
        return [stretch for stretch in line if stretch.text]

    def _value(self, value: object) -> str:
        """Plain data in words, with the game's labels for its keys and choices."""
        narrator = self.narrator
        if isinstance(value, dict):
            named = {key: words for key, part in value.items() if (words := self._value(part))}
            name, rest = (
                named.pop("name", ""),
                ", ".join(f"{narrator.label(key)} {words}" for key, words in named.items()),
            )
            return f"{name} ({rest})" if name and rest else name or rest
        if isinstance(value, list):
            return " · ".join(map(self._value, value))
        if isinstance(value, bool):
            return narrator.phrase("yes" if value else "no")
        if isinstance(value, str) and value.islower() and find(value, narrator.words.labels):
            return narrator.label(value)
        return "" if value is None else str(value)

    def _figures(
        self, table: OddsTable, old: list[Any] | None, new: list[Any] | None
    ) -> Iterator[MarkedLine]:
        """The figures that moved most. A table that is new or gone has none to compare."""
        pairs = list(zip(old or (), new or (), strict=False))
        text, conventions = self.narrator.text, locale(self.narrator.language)
        for pair in pairs[:MOST_FIGURES]:
            row, column = (pair[1] or pair[0])["row"], (pair[1] or pair[0])["column"]
            named = [f"{text(table.by.get(key, key))} {self._value(value)}" for key, value in row.items()]
            label = " · ".join([*named, text(table.figures.get(column, column))])
            spell, pattern, places = (
                (format_decimal, "0.00", 2) if column in table.averages else (format_percent, "0.0%", 3)
            )
            was, now = (
                each and spell(rounded_figure(each["value"], places), pattern, locale=conventions)
                for each in pair
            )
            yield self._replaced(self.narrator.phrase("errata-field", label=label), was, now)
        if more := len(pairs[MOST_FIGURES:]):
            yield [Stretch(self.narrator.phrase("errata-more-figures", count=more))]
