"""The rolls that lead to the rows of a table, as books write them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_NUMBER = r"[-+]?[0-9]{1,9}"
_SPAN = re.compile(
    rf"(?P<first>{_NUMBER})(?: ?(?:-|to|a|\.\.\.?) ?(?P<last>{_NUMBER}))?\.?"
    rf"|(?:(?:>=|≥) ?(?P<from>{_NUMBER})|(?P<and_up>{_NUMBER}) ?(?:\+|or (?:more|higher)|(?:ou|et) plus))"
    rf"|(?:(?:<=|≤) ?(?P<up_to>{_NUMBER})|(?P<and_down>{_NUMBER}) ?(?:-|or (?:less|lower)|(?:ou|et) moins))"
)
_PLAIN = str.maketrans("–—−‐‑à", "-----a")


class RollSpan(NamedTuple):
    """The rolls from `low` to `high`. An end is `None` where the span is open, as in `4+`."""

    low: int | None
    high: int | None

    def holds(self, roll: int) -> bool:
        return (self.low is None or self.low <= roll) and (self.high is None or roll <= self.high)


def read_spans(text: str, faces: Sequence[int]) -> list[RollSpan] | None:
    """What `3`, `1-3`, `51-00`, `4+`, `3-`, `4/5` or `1, 3` stands for, or `None` if it is no roll."""
    spans = []
    for part in re.split("[,/]", " ".join(text.lower().translate(_PLAIN).split())):
        if not (found := _SPAN.fullmatch(part.strip())):
            return None
        low = found["first"] or found["from"] or found["and_up"]
        high = found["last"] or found["first"] or found["up_to"] or found["and_down"]
        span = RollSpan(int(low) if low else None, int(high) if high else None)
        if found["last"] and span.high == 0 and (span.low or 0) > 0:  # as in `96-00`
            span = RollSpan(span.low, top_face(faces) or 0)
        if span.low is not None and span.high is not None and span.low > span.high:
            return None
        spans.append(span)
    return spans


def top_face(faces: Sequence[int]) -> int | None:
    """The face that this die shows as zeros: 10 on a d10, and 100 on a d100."""
    return (
        len(faces) if len(faces) in (10, 100, 1000) and (min(faces), max(faces)) == (1, len(faces)) else None
    )


def rolls_in(rows: Sequence[Sequence[RollSpan]], faces: Sequence[int]) -> list[list[int]]:
    """The faces that each row holds. A zero is the top face, unless the table has another row for that."""
    top = top_face(faces)
    zero_is_top = top and not any(span.holds(top) for spans in rows for span in spans)

    def holds(span: RollSpan, face: int) -> bool:
        return span.low == 0 if zero_is_top and face == top else span.holds(face)

    return [[face for face in faces if any(holds(span, face) for span in spans)] for spans in rows]
