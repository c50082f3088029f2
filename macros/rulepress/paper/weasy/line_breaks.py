"""A way round a fault in WeasyPrint 70.

When a run of text fits its line but for its final space, as before a word in bold, WeasyPrint leaves the
first word alone on the line.
"""

from typing import Any

from weasyprint.text import line_break


def split_first_line(text: str, style: Any, context: Any, room: float | None, *rest: Any, **more: Any) -> Any:
    """Break a line as WeasyPrint does, and try again if only its first word was kept."""
    split = line_break.split_first_line(text, style, context, room, *rest, **more)
    _, length, resumes, *_ = split
    if room and resumes and text.endswith(" ") and length == len(text.partition(" ")[0].encode()):
        # With half an em less, the last word no longer fits, and moves down as it should.
        narrower = line_break.split_first_line(
            text, style, context, room - style["font_size"] / 2, *rest, **more
        )
        return narrower if narrower[1] > length else split
    return split
