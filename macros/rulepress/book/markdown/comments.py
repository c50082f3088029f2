"""Cut a page's comments out before it is parsed, so that its lines keep their numbers."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore

from rulepress.load.comments import Comment

# What stands on a line that held only a comment, as a blank one would end its paragraph or table.
# No page can hold these characters. As in CommonMark, an HTML comment does end a paragraph.
_PRIVATE, _HTML = "\x01", "\x02"
_MARKS = {"%%": _PRIVATE, "<!--": _HTML}
_UNMARK = str.maketrans("", "", _PRIVATE + _HTML)

_INDENT = re.compile(r"(?:[ \t>]|[-*+] |\d{1,9}[.)] )*+")


def comments_plugin(parser: MarkdownIt) -> None:
    """Have the parser pass over the marks that `cut_out` leaves."""
    interrupts = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.before("table", "comment", _skip_line, {"alt": interrupts})
    parser.core.ruler.after("block", "comments", _remove_marks)


def cut_out(text: str, comments: list[Comment]) -> str:
    """The text without these comments. A line that was all comment keeps a mark, so no line is lost."""
    pieces, end = [], 0
    for comment in comments:
        mark, breaks = _MARKS[comment.opener], text.count("\n", comment.start, comment.end)
        indent = _indent(text, text.rfind("\n", 0, comment.start) + 1) if breaks else ""
        further_line = "\n" + re.sub(r"[^\t>]", " ", indent) + mark
        pieces += [text[end : comment.start], mark, further_line * breaks]
        end = comment.end
    return "\n".join(map(_tidy, "".join([*pieces, text[end:]]).split("\n")))


def _indent(text: str, start: int) -> str:
    """The spaces, quote marks and bullets that open a line."""
    return next(_INDENT.finditer(text, start))[0]


def _tidy(line: str) -> str:
    """One mark is left of a line that was all comment, and none in any other."""
    bare = line.translate(_UNMARK)
    if bare == line:
        return line
    indent = _indent(line, 0)
    rest = bare[len(indent) :].strip()
    return indent + (rest or line[len(indent)])


def _skip_line(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    mark = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    if silent:
        return mark == _HTML and state.parentType != "table"
    if is_comment(mark):
        state.line = line + 1
    return is_comment(mark)


def _remove_marks(state: StateCore) -> None:
    for token in state.tokens:
        if _PRIVATE in token.content or _HTML in token.content:
            token.content = token.content.translate(_UNMARK).rstrip() + (
                "" if token.type == "inline" else "\n"
            )


def is_comment(line: str) -> bool:
    """Whether this is all that `cut_out` left of a line."""
    return line in (_PRIVATE, _HTML)
