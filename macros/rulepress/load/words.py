"""`words.yml`: one language's narration and labels, over the toolkit's own words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from rulepress.game.text import fold, suggest
from rulepress.problems import InputError, Place, Problem, Problems, error, quoted

from .nodes import Fields, Node, Scalar, is_blank
from .shapes import ShapeContext, read_as
from .shapes.collections import read_each
from .shapes.scalars import whole_text
from .yaml import read_yaml

_LANGUAGES = Path(__file__).parent / "languages"
_FALLBACK = "en"
_OWN_STEPS = ("rule-rolls", "rule-gives", "rule-lacks")


@dataclass(frozen=True, kw_only=True)
class _WordsFile:
    steps: Mapping[str, Node] = field(default_factory=dict)
    labels: Mapping[str, Node] = field(default_factory=dict)
    aliases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    book: Mapping[str, Node] = field(default_factory=dict)
    numbers: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Words:
    """A game's narration and labels in one language. Each mapping goes by folded key."""

    language: str
    place: Place
    steps: dict[str, Scalar] = field(default_factory=dict)
    labels: dict[str, Scalar] = field(default_factory=dict)
    phrases: dict[str, Scalar] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    aliases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # labels that are read, never shown
    fields: Fields | None = None  # as its file has them

    def phrase(self, key: str) -> Scalar:
        """One of the toolkit's own phrases, such as "Round 2": the game's version of it, or ours."""
        for words in (self, built_in(self.language)):
            if phrase := words.phrases.get(fold(key)):
                return phrase
        return built_in(_FALLBACK).phrases[fold(key)]

    def step(self, say: str) -> Scalar | None:
        """The sentence of a step: the game's, or the toolkit's own for a rule that rolls."""
        return self.steps.get(fold(say)) or (self.phrase(say) if say in _OWN_STEPS else None)

    def number(self, text: str) -> int | None:
        """The value of a number word. Tens and units add up: `forty-two`, `soixante et onze`."""
        known, word = self._numbers, fold(text)
        if word in known or "-" not in word:
            return known.get(word)
        sums = (
            tens + known[units]
            for prefix, tens in known.items()
            if tens >= 20 and word.startswith(f"{prefix}-") and (units := word[len(prefix) + 1 :]) in known
        )
        return next(sums, None)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return built_in(self.language).numbers | self.numbers


def read_words(node: Fields, language: str) -> Words:
    """Read a `words.yml`. A phrase that the toolkit does not have is an error."""
    words = _read(node, language)
    known = built_in(_FALLBACK).phrases if words.phrases else {}
    unknown = [
        Problem(
            phrase.place, "unknown-key", f"the toolkit has no phrase {quoted(key)}; {suggest(key, known)}"
        )
        for key, phrase in words.phrases.items()
        if key not in known
    ]
    if unknown:
        raise InputError(*unknown)
    return words


def _read(node: Fields, language: str) -> Words:
    file = read_as(_WordsFile, node, "words.yml", ShapeContext())
    steps, labels, phrases = read_each((file.steps, file.labels, file.book), _phrases)
    numbers = {fold(word): number for word, number in file.numbers.items()}
    aliases = {fold(key): spellings for key, spellings in file.aliases.items()}
    return Words(language, Place(node.place.file), steps, labels, phrases, numbers, aliases, node)


def _phrases(nodes: Mapping[str, Node]) -> dict[str, Scalar]:
    return dict(read_each(nodes.items(), lambda entry: (fold(entry[0]), _phrase(*entry))))


def _phrase(key: str, node: Node) -> Scalar:
    if is_blank(node):
        raise error(node.place, "bad-value", f'{quoted(key)} has no words; write them, or "" to say nothing')
    return Scalar(node.place, whole_text(node))


@cache
def built_in(language: str) -> Words:
    """The toolkit's words for a language, which may be none."""
    words = Words(language, Place(""))
    for file in sorted((_LANGUAGES / fold(language).partition("-")[0]).glob("*.yml")):
        part = _read(read_yaml(file, Problems()), language)
        words.phrases.update(part.phrases)
        words.numbers.update(part.numbers)
    return words


def phrases_to_translate() -> dict[str, str]:
    """The toolkit's English for all that a book with no engine can show, with the most seen first."""
    order = ["paper", "site", "pages", "examples", "offline"]
    files = (
        _read(read_yaml(_LANGUAGES / _FALLBACK / f"{name}.yml", Problems()), _FALLBACK) for name in order
    )
    return {key: phrase.text for words in files for key, phrase in words.phrases.items()}
