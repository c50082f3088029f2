"""Two wordings merged into one, with the words that went and came marked."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple, TypeAlias

from rulepress.book.showing import SeenLine, are_alike

LEAST_ALIKE = 0.4  # below this a line is shown as replaced whole, which reads better than many small marks
MOST_SKIPPED = 20  # old lines, in looking for the one that a new line comes from


class Stretch(NamedTuple):
    """Some words of a line, which are in the old revision, the new one or both."""

    text: str
    side: Literal["old", "new", "both", "form"] = "both"  # `form` says that the same words look otherwise


MarkedLine: TypeAlias = list[Stretch]


def marked_lines(
    old: Sequence[SeenLine], new: Sequence[SeenLine], *, whole: bool = False
) -> Iterator[tuple[str, MarkedLine]]:
    """The lines that differ, or if `whole` all of them, each after its nearest new heading."""
    matcher = SequenceMatcher(None, [line.form for line in old], [line.form for line in new], autojunk=False)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        was, now = old[start:end], new[new_start:new_end]
        heading = new[new_start - 1].heading if new_start else ""
        if are_alike(was, now):
            yield from ((line.heading, [Stretch(line.words)]) for line in now if whole and line.words)
            continue
        headings, is_told = {line.words: line.heading for line in now}, False
        for gone, come in _paired(*([line.words for line in side if line.words] for side in (was, now))):
            heading = headings[come] if come else heading
            if gone != come or whole:
                is_told |= gone != come
                yield heading, marked_words(gone, come)
        if not is_told:
            yield from ((line.heading, [Stretch(line.words)]) for line in now if line.words and not whole)
            yield heading, [Stretch("", "form")]


def _paired(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each old line with the new one that it became, in order. A line with no such partner has `""`."""
    if len(old) == len(new):
        yield from zip(old, new, strict=True)
        return
    waiting = list(old)
    for line in new:
        likeness = [
            SequenceMatcher(None, each.split(), line.split()).ratio() for each in waiting[:MOST_SKIPPED]
        ]
        if max(likeness, default=0) < LEAST_ALIKE:
            yield "", line
            continue
        at = likeness.index(max(likeness))
        yield from ((gone, "") for gone in waiting[:at])
        yield waiting[at], line
        del waiting[: at + 1]
    yield from ((gone, "") for gone in waiting)


def marked_words(old: str, new: str) -> MarkedLine:
    """Merge two wordings of a line, marking the words that only one has."""
    was, now = old.split(), new.split()
    matcher = SequenceMatcher(None, was, now, autojunk=False)
    if matcher.ratio() < LEAST_ALIKE:
        line = [Stretch(old, "old"), Stretch(new, "new")]
    else:
        line = []
        for verb, start, end, new_start, new_end in matcher.get_opcodes():
            gone, come = " ".join(was[start:end]), " ".join(now[new_start:new_end])
            line += [Stretch(come)] if verb == "equal" else [Stretch(gone, "old"), Stretch(come, "new")]
    return [stretch for stretch in line if stretch.text]
