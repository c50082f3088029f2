"""Names as people type them: in any case, with or without accents, in any language."""

import difflib
import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice
from typing import Self

_LOOKALIKES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "‘": "'", "ʼ": "'"})
_ACCENTS_AND_INVISIBLES = re.compile("[\u0300-\u036f\u00ad\u200b\u2060\ufeff]")
_SEPARATORS = re.compile(r"[\s_\u2010-\u2013-]+")
_MAX_COMPARED = 200


@lru_cache(maxsize=16384)
def fold(name: str) -> str:
    """The spelling that `Cœur d’or`, `coeur-d'or` and `COEUR_D'OR` have in common."""
    bare = _ACCENTS_AND_INVISIBLES.sub("", unicodedata.normalize("NFKD", name).casefold())
    return _SEPARATORS.sub("-", bare.strip().translate(_LOOKALIKES))


def find(word: str, options: Iterable[str]) -> str | None:
    """The option that `word` is a spelling of."""
    wanted = fold(word)
    for option in options:
        if fold(option) == wanted:
            return option
    return None


def suggest(word: str, options: Iterable[str]) -> str:
    """The remedy for an unknown word: the nearest known one, or else all of them."""
    known = {fold(option): option for option in options}
    # Comparing is slow, so among thousands of ids only the neighbours in the alphabet are tried.
    typed, ordered = fold(word[:80]), sorted(known)
    first = max(0, min(bisect(ordered, typed) - _MAX_COMPARED // 2, len(ordered) - _MAX_COMPARED))
    if nearest := difflib.get_close_matches(typed, ordered[first : first + _MAX_COMPARED], n=1):
        return f"did you mean `{known[nearest[0]]}`?"
    if not known:
        return "there are none to choose from"
    names = [f"`{option}`" for option in islice(known.values(), 20)]
    return "choose from " + ", ".join(names) + (", …" if len(known) > 20 else "")


class Text(str):
    """Free text: a string that also knows its translations."""

    translations: Mapping[str, str]

    def __new__(cls, text: str, translations: Mapping[str, str] | None = None) -> Self:
        self = super().__new__(cls, text)
        self.translations = translations or {}
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self  # it never changes, and copying is much of the cost of `play.keep`

    def in_language(self, language: str) -> str:
        """The text in that language, or else as first written. `fr-CA` falls back on `fr`."""
        code = fold(language)
        return self.translations.get(code) or self.translations.get(code.partition("-")[0]) or str(self)

    def answers_to(self, name: str) -> bool:
        """Whether `name` is this text, in any of its languages and however it is spelt."""
        return self == name or not spellings(self).isdisjoint(spellings(name))


def spellings(name: str) -> set[str]:
    """The folded form of a name, in each of its languages."""
    return {fold(name), *map(fold, name.translations.values() if isinstance(name, Text) else ())}


class Key(str):
    """The key of a member of the cast. Narration and pictures turn it into a name and a colour."""

    __slots__ = ()


def slug(text: str) -> str:
    """The text as it can stand in an anchor or a file's name."""
    return re.sub(r"\W+", "-", fold(text)).strip("-") or "section"
