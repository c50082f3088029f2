"""The exact odds of one group of dice, keeping of each way that it can fall only what will be asked of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import comb, prod
from typing import Any, TypeAlias

import icepool

from .syntax import TESTS, TOTAL, Query

# Asks for the faces themselves, from which any other query can be answered.
FACES = Query("faces")
# Past the point where what is left of a chain of exploding dice is rarer than 1 in this, it is cut short.
RAREST = 10**10

Queries: TypeAlias = tuple[Query, ...]
Odds: TypeAlias = Any  # an `icepool.Die`, whose package has no types
Keeping: TypeAlias = tuple[tuple[str, int], ...]  # suffixes, each with how many dice it keeps


@dataclass(frozen=True, order=True, slots=True)
class Summary:
    """As much of some dice as its queries need: a tally for each, or the faces that still matter."""

    notes: tuple[tuple[int, ...], ...]
    queries: Queries = field(compare=False)

    @classmethod
    def of(cls, faces: Sequence[int], queries: Queries) -> "Summary":
        return cls(tuple(_note(query, faces) for query in queries), queries)

    def __add__(self, other: "Summary") -> "Summary":
        """The summary of both lots of dice together."""
        triples = zip(self.queries, self.notes, other.notes, strict=True)
        return Summary(tuple(_merged(query, mine + theirs) for query, mine, theirs in triples), self.queries)

    def answer(self, query: Query) -> int:
        if query not in self.queries:
            return query.answer(self.notes[self.queries.index(FACES)])
        return sum(self.notes[self.queries.index(query)])

    def narrowed(self, queries: Queries) -> "Summary":
        """The same dice, for some of its queries."""
        if FACES in self.queries:
            return Summary.of(self.notes[self.queries.index(FACES)], queries)
        return Summary(tuple(self.notes[self.queries.index(query)] for query in queries), queries)


def _note(query: Query, faces: Sequence[int]) -> tuple[int, ...]:
    if query == FACES:
        return tuple(sorted(faces))
    return (query.answer(faces),) if faces or query.sign not in ("min", "max") else ()


def _merged(query: Query, notes: tuple[int, ...]) -> tuple[int, ...]:
    return (sum(notes),) if query.sign in TESTS else _note(query, notes)


class Pools:
    """Counts groups of dice. `spend` is told of each piece of work before it is done, and may refuse it."""

    def __init__(self, spend: Callable[[int], None]) -> None:
        self._spend = spend
        self.odds, self._ranks = cache(self._odds), cache(self._of_ranks)

    def _odds(self, faces: tuple[int, ...], count: int, keeping: Keeping, queries: Queries) -> Odds:
        """The summaries of `count` dice with these faces, once these suffixes have been applied."""
        explosions = [at for at, (sign, _) in enumerate(keeping) if sign == "!"]
        if explosions and explosions[-1]:  # it explodes again, so that it matters which dice are there
            before = self.odds(faces, count, keeping[: explosions[-1]], (FACES,))
            after = keeping[explosions[-1] + 1 :]
            return self.mapped(lambda dice: self._exploded(faces, dice.notes[0], after, queries), before)
        if not explosions:
            return self._ranks(faces, count, *_kept_ranks(count, keeping), queries)
        # Each die ends on a lower face, after some highest ones: those stand above all the rest.
        top, lower = _split(faces)

        def with_tops(tops: int) -> Odds:
            start, end = _kept_ranks(count + tops, keeping[1:])
            extra = Summary.of([top] * max(end - max(start, count), 0), queries)
            return self.mapped(
                extra.__add__, self._ranks(lower, count, min(start, count), min(end, count), queries)
            )

        return self.mapped(with_tops, _tops(faces, count))

    def _exploded(
        self, faces: tuple[int, ...], dice: Sequence[int], keeping: Keeping, queries: Queries
    ) -> Odds:
        def with_more(more: Summary) -> Summary:
            every = sorted([*dice, *more.notes[0]])
            return Summary.of(every[slice(*_kept_ranks(len(every), keeping))], queries)

        return self.mapped(with_more, self.odds(faces, dice.count(max(faces)), (("!", 0),), (FACES,)))

    def _of_ranks(self, faces: tuple[int, ...], count: int, start: int, end: int, queries: Queries) -> Odds:
        """The summaries of the dice that stand from `start` to `end`, when they are sorted."""
        die, kept = icepool.Die(faces), end - start
        if not (kept and queries):
            return icepool.Die([Summary.of((), queries)])
        if kept == count and len(queries) == 1 and queries[0].sign in (TOTAL.sign, *TESTS):
            each = die.map(lambda face: queries[0].answer([face]))
            self._spend((count * len(each)) ** 2 // 100)  # plain numbers add far quicker than summaries
            return self.mapped(lambda tally: Summary(((tally,),), queries), count @ each)
        summaries = _most_summaries(faces, kept, queries)
        # With few summaries, each is reached in many ways. With all of them, each handful is reached once.
        self._spend(min(len(die) * kept * count * summaries // 8, 4 * comb(count + len(die) - 1, count)))
        return _Summarising(queries)(die.pool(count)[start:end])

    def mapped(self, function: Callable[..., object], *odds: Odds) -> Odds:
        """The odds of what a function gives for each combination of outcomes. It may itself give odds."""
        self._spend(prod(map(len, odds)))
        return icepool.map(function, *odds, star=False)


class _Summarising(icepool.MultisetEvaluator):  # type: ignore[misc]
    """Is told by icepool, face after face, how many dice show each."""

    def __init__(self, queries: Queries) -> None:
        self._queries = queries

    def next_state(self, state: Summary | None, order: object, face: int, count: int) -> Summary:
        more = Summary.of([face] * count, self._queries)
        return state + more if state else more


def _split(faces: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    return max(faces), tuple(face for face in faces if face != max(faces))


def _kept_ranks(count: int, keeping: Keeping) -> tuple[int, int]:
    """Where the dice that are kept start and end, among so many from the lowest to the highest."""
    start, end = 0, count
    for sign, kept in keeping:
        start, end = (max(start, end - kept), end) if sign == "kh" else (start, min(end, start + kept))
    return start, end


def _tops(faces: tuple[int, ...], count: int) -> Odds:
    """The odds of how many highest faces come up before each of so many dice has shown another."""
    sides, highest = len(faces), faces.count(max(faces))
    ways, whole = [(sides - highest) ** count], sides**count
    while (whole - sum(ways)) * RAREST > whole:
        tops, whole = len(ways), whole * sides
        ways = [
            *(each * sides for each in ways),
            comb(count + tops - 1, tops) * highest**tops * (sides - highest) ** count,
        ]
    ways[-1] += whole - sum(ways)
    return icepool.Die(dict(enumerate(ways)))


def _most_summaries(faces: Sequence[int], count: int, queries: Queries) -> int:
    sides = len(set(faces))
    handfuls = comb(count + sides - 1, count)
    answers = {"faces": handfuls, "total": count * (max(faces) - min(faces)) + 1, "min": sides, "max": sides}
    return min(handfuls, prod(answers.get(query.sign, count + 1) for query in queries))
