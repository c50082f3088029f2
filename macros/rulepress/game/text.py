"""Names as people type them: in any case, with or without accents, in any language."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Self

_LOOKALIKES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "‘": "'", "ʼ": "'"})
_ACCENTS = re.compile("[\u0300-\u036f]")
_SEPARATORS = re.compile(r"[\s_\u2010\u2011-]+")


@lru_cache(maxsize=16384)
def fold(name: str) -> str:
    """The spelling that `Cœur d’or`, `coeur-d'or` and `COEUR_D'OR` have in common."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", name.strip()).casefold())
    return _SEPARATORS.sub("-", bare.translate(_LOOKALIKES))


def suggest(word: str, options: Iterable[str]) -> str:
    """The remedy for an unknown word: the nearest known one, or else all of them."""
    known = {fold(option): option for option in options}
    if nearest := difflib.get_close_matches(fold(word[:80]), known, n=1):
        return f"did you mean `{known[nearest[0]]}`?"
    if not known:
        return "there are none to choose from"
    names = [f"`{option}`" for option in known.values()]
    return "choose from " + ", ".join(names[:20]) + (", …" if len(names) > 20 else "")


class Text(str):
    """Free text: a string that also knows its translations."""

    translations: Mapping[str, str]

    def __new__(cls, text: str, translations: Mapping[str, str] | None = None) -> Self:
        self = super().__new__(cls, text)
        self.translations = translations or {}
        return self

    def in_language(self, language: str) -> str:
        return self.translations.get(fold(language), str(self))

    def answers_to(self, name: str) -> bool:
        """Whether `name` is this text, in any of its languages and however it is spelt."""
        return not spellings(self).isdisjoint(spellings(name))


def spellings(name: str) -> set[str]:
    translations = name.translations.values() if isinstance(name, Text) else ()
    return {fold(spelling) for spelling in (name, *translations)}


class Key(str):
    """The key of a member of the cast. Narration and pictures turn it into a name and a colour."""

    __slots__ = ()
