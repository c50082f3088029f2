"""A way round a fault in WeasyPrint 70.

When a run of text fits its line but for its final space, as before a word in bold, WeasyPrint leaves the
first word alone on the line.
"""

from typing import Any

from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line


def mend_line_breaks() -> None:
    inline.split_first_line = _split_first_line


def _split_first_line(
    text: str, style: Any, context: Any, room: float | None, *rest: Any, **more: Any
) -> Any:
    split = split_first_line(text, style, context, room, *rest, **more)
    _, length, resumes, *_ = split
    if room and resumes and text.endswith(" ") and length == len(text.partition(" ")[0].encode()):
        # With half an em less, the last word no longer fits, and moves down as it should.
        narrower = split_first_line(text, style, context, room - style["font_size"] / 2, *rest, **more)
        return narrower if narrower[1] > length else split
    return split
