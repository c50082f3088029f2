"""The outcomes in a rule's text: the items of its list or its table, and the words that are marked."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple, TypeAlias

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from rulepress.load.rolling.results import results_in
from rulepress.load.rolling.written import Wording
from rulepress.problems import Place, error

from .cutting import every_token
from .finds import finds_of
from .prose import Macro
from .rule import Rule, place_of
from .sentences import OutcomeMark, noted_tokens
from .wording import inline_words

# Gives a macro's words as they stand, and the formula that they follow if a setting can change them.
Fill: TypeAlias = Callable[[Macro], tuple[str, str | None]]

_SLOT = "\x01"  # round a formula among words; no page can hold it
_END_OF_SENTENCE = re.compile(r"(?<=[.!?;])\s")


class Item(NamedTuple):
    """Some words of a rule that may be an outcome."""

    place: Place
    position: tuple[int, int] | None  # which of the rule's lists and tables it is in, and where
    mark: OutcomeMark | None
    words: str  # with its macros filled in
    own: Wording
    told: Wording

    @property
    def has_results(self) -> bool:
        return not (self.mark and self.mark.condition) and bool(
            results_in(self.words, at_start=not self.mark)
        )


def outcomes_in(items: Sequence[Item]) -> list[Item]:
    """Those that are marked, and those that start with results in the first list or table that has two."""
    lists = [
        list(run)
        for _, run in groupby(
            (item for item in items if item.position), lambda item: item.position and item.position[0]
        )
    ]
    chosen = next((run for run in lists if sum(item.has_results for item in run) > 1), [])
    if any(item.mark and item.has_results and item not in chosen for item in items):
        chosen = []
    return [item for item in items if item.mark or (item in chosen and item.has_results)]


def items_in(rule: Rule, start: Place, fill: Fill) -> list[Item]:
    """Each item of a rule's lists, each row of its tables, and any other words that have a mark."""
    reader = _ItemReader(start, fill)
    found = list(reader.inside(SyntaxTreeNode(rule.tokens)))
    return sorted(found, key=lambda item: item.place)


class _ItemReader:
    def __init__(self, start: Place, fill: Fill) -> None:
        self._start, self._fill, self._lists = start, fill, count()

    def inside(self, parent: SyntaxTreeNode) -> Iterator[Item]:
        for node in parent.children:
            if node.type == "audience":
                _refuse_marks(node.to_tokens())
            elif node.type in ("bullet_list", "ordered_list", "tbody"):
                number = next(self._lists)
                for at, entry in enumerate(node.children):
                    yield from self._entry(entry, (number, at))
            elif node.token and node.type == "inline":
                yield from self._line(node.token.children or (), place_of(node.token, self._start), None)
            else:
                yield from self.inside(node)

    def _entry(self, entry: SyntaxTreeNode, position: tuple[int, int]) -> Iterator[Item]:
        """An item's own paragraphs, or a row's cells, as one line; then the lists inside it."""
        own = [child for child in entry.children if child.type in ("paragraph", "td")]
        line: list[Token] = []
        for number, child in enumerate(own):
            words = child.children[0].to_tokens()[0].children or []
            if line and any(token.content for token in words):
                between_cells = ": " if number == 1 else " · "
                is_plain = child.type == "paragraph" or line[-1].content.endswith(":")
                line.append(Token("text", "", 0, content=" " if is_plain else between_cells))
            line += words
        yield from self._line(line, place_of(entry.to_tokens()[0], self._start), position)
        rest = [token for child in entry.children if child not in own for token in child.to_tokens()]
        yield from self.inside(SyntaxTreeNode(rest))

    def _line(
        self, tokens: Sequence[Token], place: Place, position: tuple[int, int] | None
    ) -> Iterator[Item]:
        tokens = list(_public(tokens))
        marks = [at for at, token in enumerate(tokens) if "outcome" in token.meta]
        if position and not marks:
            yield self._item(place, position, None, tokens, ())
        for before, at, after in zip([-1, *marks], marks, [*marks[1:], None], strict=False):
            mark, words = finds_of(tokens[at])["outcome"], noted_tokens(tokens, at)
            if tokens[at].nesting:
                yield self._item(mark.place, position, mark, words, tokens[at + len(words) + 2 : after])
            else:  # which ends its words; a second in a row has the same
                since = tokens[before + 1 : at]
                own = since if any(token.content.strip() for token in since) else tokens[:at]
                yield self._item(mark.place, position, mark, own, ())

    def _item(
        self,
        place: Place,
        position: tuple[int, int] | None,
        mark: OutcomeMark | None,
        own: Sequence[Token],
        sequel: Sequence[Token],
    ) -> Item:
        def with_slots(macro: Macro) -> str:
            words, formula = self._fill(macro)
            return f"{_SLOT}{formula}{_SLOT}" if formula else words

        wording = _words(own, with_slots)
        told = _END_OF_SENTENCE.split(_words(sequel, with_slots))[0].rstrip(";")
        words = _words(own, lambda macro: self._fill(macro)[0])
        return Item(
            place,
            position,
            mark,
            words.strip(),
            wording.strip().split(_SLOT),
            (wording + told).strip().split(_SLOT),
        )


def _words(tokens: Sequence[Token], fill: Callable[[Macro], str]) -> str:
    return re.sub(r"\s+", " ", "".join(inline_words(token, fill) for token in tokens))


def _public(tokens: Sequence[Token]) -> Iterator[Token]:
    """The tokens that every edition has: an outcome's words go to every reader's browser."""
    depth = 0
    for token in tokens:
        if token.type.startswith("audience"):
            depth += token.nesting
        elif depth:
            _refuse_marks([token])
        else:
            yield token


def _refuse_marks(tokens: Sequence[Token]) -> None:
    for token in (token for token in every_token(tokens) if "outcome" in token.meta):
        cause = "an outcome cannot be kept from those who have its rule, as their rolls may lead to it"
        remedy = "mark the whole rule, or only some of its words"
        raise error(finds_of(token)["outcome"].place, "audience", f"{cause}; {remedy}")
