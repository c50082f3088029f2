"""The two ways in which play stops: a malformed example, and a move that the rules forbid."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from .text import Text, spellings, suggest


class Mistake(Exception):
    """A malformed example or character.

    `at` is the record, text, key or dice at fault, and `field` one of that record's fields.
    The toolkit turns them into a file and a line. `say` is the key of its words for a player.
    """

    code = "mistake"  # of the problem that it becomes

    def __init__(
        self, message: str, at: object = None, field: str | None = None, *, say: str | None = None
    ) -> None:
        super().__init__(message)
        self.at, self.field, self.say = at, field, say


class _UnknownName(Mistake):
    code = "unknown-name"


class _Duplicate(Mistake):
    code = "duplicate"


class Refusal(Exception):
    """A move that `rule` forbids. It ends the strip with a step that `say` narrates from `data`."""

    def __init__(
        self, rule: str, say: str, at: object = None, field: str | None = None, **data: object
    ) -> None:
        if not (isinstance(rule, str) and isinstance(say, str)):
            raise TypeError("a refusal starts with two strings: the id of its rule, and the key of its words")
        super().__init__(rule)
        self.rule, self.say, self.at, self.field, self.data = rule, say, at, field, data


class _HasName(Protocol):
    @property
    def name(self) -> Text: ...


Named = TypeVar("Named", bound=_HasName)


def cited(name: Text, among: Iterable[Named], what: str) -> Named:
    """The record that goes by `name` in any language. Citing one that is not there is a mistake."""
    records = list(among)
    for record in records:
        if record.name.answers_to(name):
            return record
    remedy = suggest(name, (record.name for record in records))
    raise _UnknownName(f"this character has no {what} called `{name}`; {remedy}", name)


def require_distinct(names: Iterable[Text]) -> None:
    """Raise a mistake if two of these names are the same, since a move could not say which it means."""
    seen: set[str] = set()
    for name in names:
        if not seen.isdisjoint(spellings(name)):
            raise _Duplicate(f"the name `{name}` is used twice by one character; rename one", name)
        seen |= spellings(name)
