"""Two wordings merged into one, with the words that went and came marked."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal, NamedTuple, TypeAlias

LEAST_ALIKE = 0.4  # below this a line is shown as replaced whole, which reads better than many small marks


class Stretch(NamedTuple):
    """Some words of a line, which are in the old edition, the new one or both."""

    text: str
    side: Literal["old", "new", "both"] = "both"


MarkedLine: TypeAlias = list[Stretch]


def marked_lines(old: Sequence[str], new: Sequence[str], *, whole: bool = False) -> Iterator[MarkedLine]:
    """The lines that differ, or if `whole` all of them."""
    for verb, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        was, now = old[start:end], new[new_start:new_end]
        if " ".join(was) == " ".join(now):
            yield from ([Stretch(line)] for line in now if whole)
        elif verb == "replace" and len(was) != len(now):
            yield marked_words(" ".join(was), " ".join(now))
        else:
            yield from (marked_words(*pair) for pair in zip_longest(was, now, fillvalue=""))


def marked_words(old: str, new: str) -> MarkedLine:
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
