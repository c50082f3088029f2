"""`figures` in game.yml: numbers in plain prose and tables, each held to a formula."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from html import unescape
from typing import NamedTuple

from markdown_it.token import Token

from rulepress.book.book import Book
from rulepress.book.cells import cell_tokens
from rulepress.book.contents import branches
from rulepress.book.finds import finds_of
from rulepress.book.macros import Display, ShowText
from rulepress.book.page import Page
from rulepress.book.prose import Macro
from rulepress.book.rule import place_of
from rulepress.formulas.parser import Holds, parse
from rulepress.formulas.statistics import Statistician
from rulepress.formulas.syntax import TESTS, Constant, Formula, FormulaError, Operation, spelt
from rulepress.game.text import fold, suggest
from rulepress.load.game import Game
from rulepress.load.manifest import FigurePattern
from rulepress.load.names import formula_at, require_free, setting_names, setting_values
from rulepress.play.rule_odds import counting_for
from rulepress.problems import Place, Problems, error, quoted

from .checked import Checked

_MINUS = "[-−–]"
_NUMBER = r"(?<!\w)(?<!\d[.,/])(?<!\d[\u00a0\u202f](?=\d{3}))[-−–+]?\d{1,15}"
_NUMBER += r"(?!\w|[.,/]\d|[\u00a0\u202f]\d{3}(?!\d))"
_ONE_ROLL = r"\d{0,3}d(?:\d{1,4}|%|F)"
_DICE = rf"(?<![\w.,/]){_ONE_ROLL}(?:\s*[-−–+×*]\s*(?:{_ONE_ROLL}|\d{{1,9}}(?![.,/]\d)))*(?!\w)"
_SLOT = re.compile(r"\{\s*([^{}]*?)\s*\}")
_NOT_PROSE = re.compile(r"<(code|pre|script|style)\b.*?</\1\s*>|<[^<>]*>", re.IGNORECASE | re.DOTALL)
_BARRIER = "\ufffc"  # stands for what is no prose, so that no match runs across it


class Prose(NamedTuple):
    """A paragraph or a row as it reads, with a line break for each of its source."""

    place: Place
    text: str
    unchecked: Sequence[range] = ()  # the stretches of `checked=no`


def check_figures(checked: Checked, book: Book, only: Sequence[Page] | None = None) -> None:
    """Check a book's figures and count them, on all of its pages or `only` on these."""
    game, prose = book.game, cache(lambda page: list(_page_prose(page.tokens, page.place, checked.displays)))
    for pattern in game.manifest.figures:
        checked.figures = checked.figures or 0
        with checked.problems.gathering():
            checker = _FigureChecker(pattern, game, checked.problems)
            pages = [page for page in _pages(pattern, book) if only is None or page in only]
            tables = [*_table_prose(book, checked)] if not pattern.in_ and only is None else []
            for each in (*(each for page in pages for each in prose(page)), *tables):
                checker.check(each)
            checked.figures += checker.count
            if not (checker.has_matched or only is not None):
                cause = f"{quoted(pattern.match)} matches nothing"
                remedy = "copy words from a page, with `{dice}` for dice and a name in braces for each number"
                raise error(game.place_of(pattern.match), "unchecked", f"{cause}; {remedy}")


def _pages(pattern: FigurePattern, book: Book) -> list[Page]:
    known = sorted({branch for page in (*book.pages, *book.drafts) for branch in branches(fold(page.name))})
    wanted = {fold(name).removesuffix(".md").strip("/"): name for name in pattern.in_}
    for written in (written for name, written in wanted.items() if name not in known):
        raise error(
            book.game.place_of(written),
            "unknown-name",
            f"no page or folder is called `{written}`; {suggest(written, known)}",
        )
    return [
        page for page in book.pages if not wanted or not wanted.keys().isdisjoint(branches(fold(page.name)))
    ]


class _FigureChecker:
    """Finds the matches of one pattern, and tries its formula on each."""

    def __init__(self, pattern: FigurePattern, game: Game, problems: Problems) -> None:
        self._pattern, self._game, self._problems = pattern, game, problems
        self._names = _SLOT.findall(pattern.match)
        self._regex = _regex(pattern.match, game.place_of(pattern.match))
        self._counter, self.count, self.has_matched = counting_for(game), 0, False
        self._formula, self._fault = cache(self._read_check), cache(self._try)
        with formula_at(game.place_of(pattern.check)):
            check = self._formula("d6")
            if not (
                isinstance(check, Operation)
                and (check.sign in ("and", "or", "not") or check.sign.split()[0] in TESTS)
            ):
                raise FormulaError(
                    f"`{check.text}` tests nothing; write one like `hp = floor(average(dice))`"
                )
            if check.rolls:
                raise FormulaError(f"`{check.text}` rolls its dice; put them in `average( )` or `chance( )`")

    def check(self, prose: Prose) -> None:
        for found in self._regex.finditer(prose.text):
            self.has_matched = True
            if any(
                stretch.start < found.end() and found.start() < stretch.stop for stretch in prose.unchecked
            ):
                continue
            self.count += 1
            if (fault := self._fault(found.groups())) is not None:
                place = prose.place.down(prose.text.count("\n", 0, found.start()))
                remedy = "mend it, or if it is right put it in `[…]{checked=no}`"
                self._problems.error(place, "disagreement", f"{quoted(found[0])} {fault}; {remedy}")

    def _try(self, written: tuple[str, ...]) -> str | None:
        """What is wrong with these figures, if anything is."""
        given = dict(zip(self._names, written, strict=True))
        try:
            check = self._formula(given.pop("dice", "d6"))
            values = {name: int(re.sub(_MINUS, "-", text)) for name, text in given.items()}
            reckoner = Statistician(values | setting_values(self._game.setup(), check.names), self._counter)
            if reckoner.value(check):
                return None
            sides = [
                (part.text, spelt(reckoner.value(part)))
                for part in check.parts
                if not isinstance(part, Constant)
            ]
        except FormulaError as fault:
            return f"cannot be checked, as {str(fault).partition(';')[0]}"
        return f"fails `{check.text}`, as " + " and ".join(f"`{text}` is {value}" for text, value in sides)

    def _read_check(self, dice: str) -> Formula:
        names: dict[str, Holds | tuple[str, ...] | Formula] = {**setting_names(self._game.settings)}
        names |= {name: parse(dice, {}) if name == "dice" else Holds.NUMBER for name in self._names}
        return parse(self._pattern.check, names)


def _regex(pattern: str, place: Place) -> re.Pattern[str]:
    """Emphasis and spacing do not matter, nor do capitals."""
    parts = _SLOT.split(pattern)
    names = parts[1::2]
    if not names or len(set(names)) < len(names):
        raise error(
            place,
            "bad-value",
            f'{quoted(pattern)} needs each of its figures named once; write it like "{{hp}} ({{dice}})"',
        )
    for name in (name for name in names if name != "dice"):
        require_free(name, (), place)
    pieces: list[str] = []
    for at, part in enumerate(parts):
        if at % 2:
            pieces.append(f"({_DICE if part == 'dice' else _NUMBER})")
        else:
            pieces += (
                re.sub(r"\\-|[−–]", _MINUS, re.escape(word)) for word in re.findall(r"[^\W_]+|[^\s*_]", part)
            )
    opening = r"\b" if parts[0].strip("*_ ")[:1].isalpha() else ""
    return re.compile(opening + r"\s*".join(pieces), re.IGNORECASE)


def _page_prose(tokens: Sequence[Token], start: Place, displays: Mapping[Macro, Display]) -> Iterator[Prose]:
    row: list[Token] | None = None  # of a table, with a bar between its cells
    for token in tokens:
        if token.type == "rule":
            yield from _page_prose(finds_of(token)["rule"].tokens, start, displays)
        elif token.type == "tr_open":
            row, place = [], place_of(token, start)
        elif token.type == "tr_close":
            yield _prose(row or (), place, displays)
            row = None
        elif token.type == "inline" and row is not None:
            row += [*(token.children or ()), Token("text", "", 0, content=" | ")]
        elif token.type == "inline":
            yield _prose(token.children or (), place_of(token, start), displays)
        elif token.type == "html_block":
            yield Prose(place_of(token, start), unescape(_NOT_PROSE.sub(_markup_as_text, token.content)))


def _markup_as_text(markup: re.Match[str]) -> str:
    parts_words = markup[1] or re.match(r"(?i)</?(?:t[dhr]|p|li|div)\b", markup[0])
    return (_BARRIER if parts_words else "") + "\n" * markup[0].count("\n")


def _prose(tokens: Sequence[Token], place: Place, displays: Mapping[Macro, Display]) -> Prose:
    text, opened, unchecked = "", [], []
    for token in tokens:
        if token.type in ("text", "informal_link"):
            text += token.content
        elif token.type == "note_open":
            opened.append(len(text) if "unchecked" in token.meta else None)
        elif token.type == "note_close" and (start := opened.pop()) is not None:
            unchecked.append(range(start, len(text)))
        elif token.type.endswith("break"):
            text += "\n"
        elif token.type == "claim":
            text += token.content.strip("*_")
        elif token.type == "macro":
            text += (
                shown.text
                if isinstance(shown := displays.get(finds_of(token)["macro"]), ShowText)
                else _BARRIER
            )
        elif token.type == "html_inline":
            text += " " if token.content.lower().startswith("<br") else ""
        elif token.type in ("code_inline", "image"):
            text += _BARRIER
    return Prose(place, text, unchecked)


def _table_prose(book: Book, checked: Checked) -> Iterator[Prose]:
    for cell in book.cells.values():
        yield from _page_prose(cell.tokens, cell.place, checked.displays)
    for table in book.game.tables.values():
        for number, (row, place) in enumerate(zip(table.cells, table.places, strict=True)):
            plain = [cell for column, cell in enumerate(row) if (number, column) not in table.markdown]
            for text in dict.fromkeys(
                " | ".join(cell.in_language(code) for cell in plain) for code in book.game.languages
            ):
                yield _prose(cell_tokens(text), place, {})
