"""The rules and pages that a reader sees otherwise, in each language."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from rulepress.book.book import Book
from rulepress.book.calls import resolve
from rulepress.book.macros import (
    ShowCharacter,
    ShowDice,
    ShowExample,
    ShowLabel,
    ShowOdds,
    ShowRef,
    ShowRule,
    ShowTable,
    ShowText,
)
from rulepress.book.page import Page
from rulepress.book.prose import Macro
from rulepress.book.rule import Rule
from rulepress.book.showing import UNSEEN_KEYS, SeenLine, are_alike, page_lines, rule_lines
from rulepress.book.wording import passages
from rulepress.book_html.charts import spell
from rulepress.load.example import Example
from rulepress.load.nodes import spelt_out
from rulepress.play.narration import Narrator
from rulepress.problems import InputError

from .change import Change, ChangeKind, as_data
from .revision import Revision

# For each rule or page, its texts by the setting that they are for. The one in force stands under `None`.
Texts: TypeAlias = dict[tuple[ChangeKind, str], dict[object, Rule | Page]]


class Seen(NamedTuple):
    """A rule or a page as a reader gets it."""

    title: str
    words: list[str]
    lines: list[SeenLine]


class Reader:
    """Reads one revision of a book in one language, with its macros filled in.

    Without `figures`, a figure of odds stands as its macro, which spares computing it.
    """

    def __init__(self, revision: Revision, book: Book, language: str, *, figures: bool = True) -> None:
        self._revision, self._book, self._language, self._figures = revision, book, language, figures
        self._narrator = Narrator(book.game, language)

    def without_figures(self) -> "Reader":
        return Reader(self._revision, self._book, self._language, figures=False)

    def texts(self) -> Texts:
        book, language = self._book, self._language
        texts: Texts = {}
        if language not in book.game.languages:
            return texts
        for name in book.rule_ids():
            in_force = book.in_force(name, language)
            texts["rule", name] = {None: in_force} if in_force else {}
            texts["rule", name] |= {
                book.condition(rule) or "": rule for rule in book.readings(name, language)
            }
        for page in book.pages_in(language):
            texts["page", page.name + page.path.suffix] = {None: page}
        if language == book.game.languages[0]:
            for page in self._revision.docs_of(book.game):
                texts["page", page.path.relative_to(self._revision.root).as_posix()] = {None: page}
        return texts

    def see(self, text: Rule | Page | None) -> Seen | None:
        if text is None:
            return None
        lines = (
            page_lines(text, self)
            if isinstance(text, Page)
            else rule_lines(text, self._book.home(text), self)
        )
        return Seen(text.title, passages(text.tokens, self._fill), lines)

    def macro(self, macro: Macro) -> SeenLine:
        """A macro that draws a block stands for it by its title: what that holds is compared elsewhere."""
        if words := self._fill(macro):
            return SeenLine(words, words)
        call = "".join(macro.expression.split()).replace("'", '"')
        return SeenLine(self._title(macro), f"<{call}>")

    def example(self, example: Example) -> SeenLine:
        if example.options.hidden or not example.fields:
            return SeenLine("", "")
        written = spelt_out(example.fields.without(UNSEEN_KEYS), self._language)
        return SeenLine(self._narrator.text(example.options.title), f"<{written}>")

    def _display(self, macro: Macro) -> object:
        try:
            return resolve(macro, self._book)
        except InputError:  # it names another game's, or what this edition lacks
            return None

    def _fill(self, macro: Macro) -> str:
        game = self._book.game
        match display := self._display(macro):
            case ShowText():
                return display.text
            case ShowLabel():
                return self._narrator.label(display.key)
            case ShowRef():
                return self._rule_title(display.id)
            case ShowDice():
                return " ".join(map(str, display.faces))
            case ShowOdds(column=str(column)) if self._figures:
                rows = display.selected(
                    self._revision.odds(game, display.name, display.choices, display.where)
                )
                return spell(rows[0], column, display.table, self._language)
            case ShowOdds(column=str()):
                return macro.expression
        return ""

    def _title(self, macro: Macro) -> str:
        game, text = self._book.game, self._narrator.text
        match display := self._display(macro):
            case ShowExample():
                return text(display.example.options.title)
            case ShowRule():
                return self._rule_title(display.id)
            case ShowCharacter() if display.stem in game.characters:
                return text(game.characters[display.stem].name)
            case ShowTable():
                return text(game.tables[display.name].name)
            case ShowOdds():
                return text(display.table.title)
        return ""

    def _rule_title(self, name: str) -> str:
        return (self._book.in_force(name, self._language) or self._book.readings(name, None)[0]).title


def word_changes(game: str, language: str, old: Reader, new: Reader, *, same_odds: bool) -> Iterator[Change]:
    """The rules and pages that look otherwise. A rule with several readings is reported once."""
    before, after = old.texts(), new.texts()
    quick = old.without_figures(), new.without_figures()
    for kind, name in {**after, **before}:
        was, now = before.get((kind, name), {}), after.get((kind, name), {})
        for when in {**now, **was}:
            if same_odds and _are_alike(quick[0].see(was.get(when)), quick[1].see(now.get(when))):
                continue
            first, second = old.see(was.get(when)), new.see(now.get(when))
            if not _are_alike(first, second):
                # One reading that comes or goes is a change to a rule that both revisions have.
                nothing = Seen("", [], []) if was and now else None
                yield _change(
                    Change(game, kind, name, None, None, language), first or nothing, second or nothing
                )
                break


def _change(change: Change, old: Seen | None, new: Seen | None) -> Change:
    lines = old.lines if old else [], new.lines if new else []
    words = old.words if old else [], new.words if new else []
    texts = words if not (old and new) or are_alike(*lines) else as_data(words, lines)
    was, now = (
        seen and {"title": seen.title, "text": text} for seen, text in zip((old, new), texts, strict=True)
    )
    return change._replace(old=was, new=now, lines={str(change.lang): lines})


def _are_alike(one: Seen | None, other: Seen | None) -> bool:
    if one is None or other is None:
        return one is other
    return one.title == other.title and are_alike(one.lines, other.lines)
