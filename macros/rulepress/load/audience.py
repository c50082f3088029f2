"""Audiences: the marks that keep something to some readers, and the editions that have it."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rulepress.game.text import fold, suggest
from rulepress.problems import Place, Problem, quoted

from .nodes import Fields, Items, Node, Scalar, scalars

KEY = "audience"
GM, PLAYERS = "gm", "players"

# Those that an edition is made for. The players' edition has none.
Audiences: TypeAlias = frozenset[str]

_ASSIGNMENT = re.compile(
    r"""(?<![\w?&;])(?P<key>[^\W\d_]++)(?P<sign>[ \t]*+[=:][ \t]*+)(?=["'“«\[]*+(?P<value>[\w-]*+))"""
)
_OPEN_A_BOX = (":::", "!!!", "???", "[!", "```", "~~~")
_WITHOUT_SIGN = re.compile(
    rf"(?:\{{|{'|'.join(map(re.escape, _OPEN_A_BOX))})[^{{}}\n]{{0,200}}?"
    r"""\b(?P<key>[^\W\d_]{4,12}?)[ -]?["'“]?(?:gm|players)\b""",
    re.IGNORECASE,
)
_GIVES_GM = re.compile(r"""=\s*["'“]?gm\b(?=(?P<brace>["'”]?\s*\})?)""", re.IGNORECASE)
_BARE_GM = re.compile(r"\]\{\s*gm\s*\}", re.IGNORECASE)
_SIGN = re.compile(
    r"[={]|:::|!!!|\?\?\?|\[!|```|~~~|^[ \t>]*[a-z]+:", re.MULTILINE
)  # each attempt at a mark has one
_OTHER_NAMES_OF_GM = re.compile(r"mg|mj|g.?|.m|.?gm.?|g.m|gmonly|(?:game|dungeon)masters?")


class AudienceMark(NamedTuple):
    """Keeps something to the editions for any of `names`. One that cannot be read has none."""

    place: Place
    names: frozenset[str]

    def __str__(self) -> str:
        return ", ".join(sorted(self.names))


Marks: TypeAlias = tuple[AudienceMark, ...]  # nested, so that all of them must hold


class UnknownAudience(LookupError):
    """No game has an audience that an edition is asked for."""


def admits(audiences: Audiences, marks: Iterable[AudienceMark]) -> bool:
    """Whether the edition for these audiences has what bears all of these marks."""
    readers = audiences if GM in audiences else audiences | {PLAYERS}
    return all(mark.names & readers for mark in marks)


def names_in(text: str) -> frozenset[str]:
    """The audiences of a list such as `gm, buyers`."""
    return frozenset(fold(name) for name in re.split(r"[\s,]+", text) if name)


def audiences_in(text: str) -> Audiences:
    """The edition that a list such as `gm, buyers`, or `players`, names."""
    return names_in(text) - {PLAYERS}


def require_known(asked: Audiences | None, known: Iterable[str]) -> None:
    """Raise unless each audience that is asked for is among these."""
    known = list(dict.fromkeys(known))
    for name in sorted((asked or frozenset()).difference(known)):
        raise UnknownAudience(f"no game has the audience `{name}`; {suggest(name, known)}")


def edition_name(audiences: Audiences) -> str:
    """An edition as `--audience` names it."""
    return ",".join(sorted(audiences)) or PLAYERS


def mark_in(fields: Fields) -> Marks:
    """The mark that some YAML bears under `audience`, if it has that key."""
    if KEY not in fields.entries:
        return ()
    key, value = fields.entries[KEY]
    items = value.items if isinstance(value, Items) else [value]
    words = [item.text for item in items if isinstance(item, Scalar)]
    return (AudienceMark(key.place, names_in(" ".join(words)) if len(words) == len(items) else frozenset()),)


def unknown_audiences(marks: Iterable[AudienceMark], known: Collection[str]) -> Iterator[Problem]:
    """An error for each mark that names nobody, or an audience that is not `known`."""
    for mark in marks:
        if not mark.names:
            yield Problem(mark.place, "audience", f"this mark names no audience; {suggest('', known)}")
        for name in sorted(mark.names.difference(known)):
            remedy = f"did you mean `{GM}`?" if is_like_gm(name) else suggest(name, known)
            cause = f"unknown audience {quoted(name)}, which `audiences` in game.yml does not list"
            yield Problem(mark.place, "audience", f"{cause}; {remedy}")


def is_like_gm(words: str) -> bool:
    """Whether some words are a slip for `gm`, or another way to say it."""
    return bool(_OTHER_NAMES_OF_GM.fullmatch(re.sub(r"[\W_]", "", fold(words))))


@lru_cache(maxsize=4096)
def is_like_key(word: str) -> bool:
    """Whether a word is `audience`, or a slip for it."""
    typed = fold(word)
    return SequenceMatcher(None, typed, KEY).ratio() >= (0.8 if typed.startswith("a") else 0.85)


def has_attempted_marks(text: str) -> bool:
    """Whether anything in a text is meant for a mark."""
    return any(any(attempted_marks(line)) for line in set(text.split("\n")))


def attempted_marks(line: str) -> Iterator[str]:
    """Whatever in a line of text is meant for a mark, be it well written or not."""
    if not _SIGN.search(line):
        return
    opens_a_box, attempts = line.lstrip("> \t").startswith(_OPEN_A_BOX), {}
    if GM in line.lower() or PLAYERS in line.lower():
        attempts = {each.end(): each[0] for each in _GIVES_GM.finditer(line) if opens_a_box or each["brace"]}
        attempts |= {each.end(): each[0] for each in _BARE_GM.finditer(line)}
        attempts |= {each.end(): each[0] for each in _WITHOUT_SIGN.finditer(line) if is_like_key(each["key"])}
    attempts |= {
        found.end("value"): line[found.start() : found.end("value")]
        for found in _ASSIGNMENT.finditer(line)
        if _means_a_mark(found)
    }
    yield from (attempt for _, attempt in sorted(attempts.items()))


def _means_a_mark(found: re.Match[str]) -> bool:
    is_key, value, sign = is_like_key(found["key"]), fold(found["value"]), found["sign"]
    if not (is_key or value == GM):
        return False
    before = found.string[: found.start()]
    if before[-2:-1].isalpha() and before.endswith("-") and value != GM:  # as in `target-audience=teens`
        return False
    if before.rfind("{") > before.rfind("}") or before.lstrip("> \t").startswith(_OPEN_A_BOX):
        return is_key or "=" in sign
    reads_as_one = "=" in sign or (found["key"].islower() and not before.strip())
    return is_key and (sign == "=" or (reads_as_one and (value == PLAYERS or is_like_gm(value))))


def marks_in_texts(node: Node) -> Iterator[Problem]:
    """An error for each mark in the texts of some YAML, where it would be shown with what it should hide."""
    for text in scalars(node):
        for attempt in attempted_marks(text.text) if "=" in text.text else ():
            cause = f"{quoted(attempt)} hides nothing in this text, which would be published whole"
            yield Problem(
                text.place, "audience", f"{cause}; mark the whole item, or move these words to a page"
            )


def marks_in_own_fields(node: Node, known: Collection[str]) -> Iterator[Problem]:
    """An error wherever a field that the game itself calls `audience` has an audience's name."""
    if isinstance(node, Scalar):
        return
    for mark in mark_in(node) if isinstance(node, Fields) else ():
        if not mark.names.isdisjoint(known):
            cause = f"`{KEY}` is one of this game's own fields here, so it hides nothing"
            yield Problem(mark.place, "audience", f"{cause}; rename that field, or give it another value")
    for inner in node.items if isinstance(node, Items) else (value for _, value in node.entries.values()):
        yield from marks_in_own_fields(inner, known)
