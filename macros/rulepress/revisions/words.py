"""The rules and pages whose words differ, in each language."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias, TypedDict

from markdown_it.token import Token

from rulepress.book.book import Book
from rulepress.book.calls import resolve
from rulepress.book.macros import ShowDice, ShowLabel, ShowOdds, ShowRef, ShowText
from rulepress.book.prose import Macro
from rulepress.book.wording import passages
from rulepress.book_html.charts import selected, spell
from rulepress.play.narration import Narrator

from .change import Change, ChangeKind
from .revision import Revision


class Passage(NamedTuple):
    """A rule's block or a page, before it is put into plain words."""

    title: str
    tokens: Sequence[Token]


class Worded(TypedDict):
    """A rule or a page in words, with a line for each paragraph."""

    title: str
    text: list[str]


# For each rule or page, its texts by the setting that they are for. The one in force stands under `None`.
Texts: TypeAlias = dict[tuple[ChangeKind, str], dict[object, Passage]]


class Reader:
    """Reads one revision of a book in one language, with its macros filled in."""

    def __init__(self, revision: Revision, book: Book, language: str) -> None:
        self._revision, self._book, self._language = revision, book, language
        self._narrator = Narrator(book.game, language)

    def texts(self) -> Texts:
        book, language = self._book, self._language
        texts: Texts = {}
        if language not in book.game.languages:
            return texts
        for name in book.rule_ids():
            in_force = book.in_force(name, language)
            readings = {None: in_force} if in_force else {}
            others = {book.condition(rule) or "": rule for rule in book.readings(name, language)}
            texts["rule", name] = {
                when: Passage(rule.title, rule.tokens) for when, rule in (*readings.items(), *others.items())
            }
        for page in book.pages_in(language):
            texts["page", page.name + page.path.suffix] = {None: Passage(page.title, page.tokens)}
        return texts

    def words(self, passage: Passage | None, *, figures: bool) -> Worded | None:
        """Without `figures`, a figure of odds stands as its macro, which spares computing it."""
        if passage is None:
            return None
        return {
            "title": passage.title,
            "text": passages(passage.tokens, partial(self._fill, figures=figures)),
        }

    def _fill(self, macro: Macro, figures: bool) -> str:
        """A macro that draws a block has no words of its own: what it shows is compared elsewhere."""
        book, game = self._book, self._book.game
        match display := resolve(macro, book):
            case ShowText():
                return display.text
            case ShowLabel():
                return self._narrator.label(display.key)
            case ShowRef():
                return (book.in_force(display.id, self._language) or book.readings(display.id, None)[0]).title
            case ShowDice():
                return " ".join(map(str, display.faces))
            case ShowOdds(column=str(column)) if figures:
                rows = selected(self._revision.odds(game, display.name, display.choices), display)
                return spell(rows[0], column, game.manifest.odds[display.name], self._language)
            case ShowOdds(column=str()):
                return macro.expression
        return ""


def word_changes(game: str, language: str, old: Reader, new: Reader, *, same_odds: bool) -> Iterator[Change]:
    """The rules and pages whose words differ. A rule with several readings is reported once."""
    before, after = old.texts(), new.texts()
    for kind, name in {**after, **before}:
        was, now = before.get((kind, name), {}), after.get((kind, name), {})
        for when in {**now, **was}:
            pair = (old, was.get(when)), (new, now.get(when))
            if same_odds and _are_alike(*(reader.words(each, figures=False) for reader, each in pair)):
                continue
            first, second = (reader.words(each, figures=True) for reader, each in pair)
            if not _are_alike(first, second):
                # One reading that comes or goes is a change to a rule that both revisions have.
                nothing: Worded | None = {"title": "", "text": []} if was and now else None
                yield Change(game, kind, name, first or nothing, second or nothing, language)
                break


def _are_alike(one: Worded | None, other: Worded | None) -> bool:
    """Where a paragraph is split is no matter of words."""
    if one is None or other is None:
        return one is other
    return one["title"] == other["title"] and " ".join(one["text"]) == " ".join(other["text"])
