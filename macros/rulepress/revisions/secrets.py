"""What errata may not quote: words of the old revision that the author still has, and now keeps private."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property

from rulepress.book.book import Book
from rulepress.book.cutting import every_token
from rulepress.book.headings import plain_text
from rulepress.load.files import PAGE_SUFFIXES, YAML_SUFFIXES, files_in, read_text
from rulepress.load.nodes import scalars
from rulepress.problems import InputError, Problems

from .marks import MarkedLine, Stretch

_RUN = 3  # words in a row, by which a sentence is known again
_ATTRIBUTES = re.compile(r"\]\{[^{}]*\}|\]\([^()]*\)")


class Secrets:
    """The words that are in a game's files, and not in this edition of its book."""

    def __init__(self, book: Book) -> None:
        self._book = book

    def are_in(self, text: str) -> bool:
        """Whether some words of the old revision are now private."""
        words = _words(text)
        return self._touch(words, 0, len(words))

    def kept_from(self, line: MarkedLine) -> MarkedLine:
        """The same line, less its old words that are now private."""
        old = [_words(text) if side != "new" else [] for text, side in line]
        every = [word for words in old for word in words]
        kept: list[Stretch] = []
        start, withheld = 0, list[str]()
        for stretch, words in zip(line, old, strict=True):
            if stretch.side == "old" and self._touch(every, start, start + len(words)):
                withheld = words
            else:  # a word that only took the full stop of a secret would point at it
                is_left = stretch.side == "new" and withheld and set(withheld) >= set(_words(stretch.text))
                kept.append(stretch._replace(side="both") if is_left else stretch)
                withheld = []
            start += len(words)
        return kept

    def _touch(self, words: list[str], start: int, end: int) -> bool:
        """Whether one of a line's words from `start` to `end` is private, alone or with its neighbours."""
        length = min(_RUN, len(words))
        firsts = range(max(start - length + 1, 0), min(end, len(words) - length + 1))
        runs = [tuple(words[first : first + length]) for first in firsts]
        return not self._runs.isdisjoint(
            [*runs, *((word,) for word in words[start:end] if not word.isdigit())]
        )

    @cached_property
    def _runs(self) -> set[tuple[str, ...]]:
        return _runs_in(self._sources()) - _runs_in(self._published())

    def _sources(self) -> Iterator[str]:
        folder = self._book.game.folder
        for file in files_in(folder, (*PAGE_SUFFIXES, *YAML_SUFFIXES), folder, Problems()):
            with suppress(InputError):
                yield _ATTRIBUTES.sub(" ", read_text(file, Problems()))

    def _published(self) -> Iterator[str]:
        book = self._book
        for page in (*book.pages, *book.cells.values()):
            tokens = every_token(page.tokens)
            yield " ".join(plain_text(token.children) for token in tokens if token.children)
            yield from (page.title, *(rule.title for rule in page.rules))
            shown = (example for example in page.examples if not example.options.hidden)
            yield from (text.text for example in shown if example.fields for text in scalars(example.fields))
        yield from (text.text for fields in book.game.yaml_files().values() for text in scalars(fields))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _runs_in(texts: Iterable[str]) -> set[tuple[str, ...]]:
    return {
        tuple(words[first : first + length])
        for words in map(_words, texts)
        for length in range(1, _RUN + 1)
        for first in range(len(words) - length + 1)
    }
