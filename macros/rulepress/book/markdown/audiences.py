"""`audience=gm` on a passage, a box, a rule or some words.

What bears a mark stands between an `audience_open` token, whose `meta` has the `mark`, and an
`audience_close`. Whatever else is meant for a mark is an error, since it would hide nothing.
"""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.helpers import parseLinkLabel
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import escape

from rulepress.load.audience import AudienceMark, attempted_marks, names_in
from rulepress.load.comments import IN_CODE, NO_STRAY_BACKTICKS, Comment, is_code_by_accident
from rulepress.problems import Place, Problem, quoted

from .meta import syntax_of

_MARK = re.compile(
    r"""(?<![^\s{:])audience\s*=\s*"""
    r"""(?:["“«'‘\[](?P<list>[\w\s,-]*)["”»'’\]]|(?P<bare>[\w-]+(?: *, *[\w-]+)*))"""
    r"(?![^\s}])",
    re.IGNORECASE,
)
_OPENS_A_BOX = re.compile(
    r"(?:[ \t>]|[-*+] |\d{1,9}[.)] )*+(?:(?P<colons>:{3,}+)|!!!|\?\?\?|\[!\w|(?:`{3,}+|~{3,}+) *ad-)",
    re.IGNORECASE,
)
_SPAN_IN_TITLE = re.compile(r"(?<=\s)\[(?!!)[^\[\]]*\]\{[^{}]*\}")
_BRACES = re.compile(r"\{[^{}]{0,1000}\}")
_NO_ATTRIBUTES = re.compile(r" *(?<!\{)\{:?\s*\}")
_LINK_BY_NAME = re.compile(r"\[\[[^\[\]]+\]\]")
_FENCE = re.compile(r"```+(?=[^`\n]*$)", re.MULTILINE)  # which opens no span of code
_ONLY_A_MARK = re.compile(r"(?:<!--|%%)\s*audience\s*[:=]\s*gm\s*(?:-->|%%)\s*", re.IGNORECASE)
_HOW_TO_MARK = "write `[some words]{audience=gm}`, or `::: {audience=gm}` on a line above and `:::` below"


def audiences_plugin(parser: MarkdownIt) -> None:
    """Teach the parser the marks of audiences. Give it the lines that `take_marks` finds, as `marks`."""
    parser.core.ruler.before("inline", "audiences", _wrap_blocks)
    parser.inline.ruler.before("claim", "audience", _words)


def take_marks(text: str, start: Place, code: Container[int]) -> tuple[str, dict[int, AudienceMark]]:
    """The text less the marks on the lines that open a box or a rule, and those marks by their lines."""
    lines, marks = text.split("\n"), {}
    for number, line in enumerate(lines):
        opener = _OPENS_A_BOX.match(line) if number not in code else None
        if opener and (found := _MARK.search(_SPAN_IN_TITLE.sub(_blanked, line))):
            marks[number] = _mark(found, start.down(number))
            line = _NO_ATTRIBUTES.sub("", line[: found.start()] + line[found.end() :]).rstrip()
            has_no_kind = opener["colons"] and not re.search(r"^\s*\w|\{", line[opener.end() :])
            lines[number] = f"{line} {{ }}" if has_no_kind else line
    return "\n".join(lines), marks


def _mark(found: re.Match[str], place: Place) -> AudienceMark:
    return AudienceMark(place, names_in(found["list"] or found["bare"] or ""))


def _blanked(found: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", found[0])


def _opening(mark: AudienceMark) -> Token:
    return Token("audience_open", "", 1, meta={"mark": mark})


def _closing() -> Token:
    return Token("audience_close", "", -1)


def _wrap_blocks(state: StateCore) -> None:
    """Wrap each marked box and rule, and the text of the footnotes that are written inside one."""
    if not (marks := state.env.get("marks")):
        return
    tokens: list[Token] = []
    opened: list[tuple[Token, AudienceMark | None]] = []  # the boxes and rules
    for token, following in zip(state.tokens, [*state.tokens[1:], _closing()], strict=True):
        in_force = [mark for _, mark in opened if mark]
        if token.type == "admonition_open" or (token.type == "rule_marker" and token.info):
            mark = marks.get(token.map[0]) if token.map else None
            opened.append((token, mark))
            tokens += [_opening(mark), *_opener_of_box(token, following)] if mark else [token]
        elif token.type in ("admonition_close", "rule_marker") and opened:
            opener, mark = opened.pop()
            if mark and tokens[-1].type in ("audience_open", "admonition_open", "admonition_title_close"):
                remedy = "indent its text, or put it above the `:::` that closes it"
                state.env["problems"].error(mark.place, "audience", f"this mark hides no text; {remedy}")
            tokens += [] if opener.hidden else [token]
            tokens += [_closing()] if mark else []
        elif token.type == "footnote_reference_open":
            tokens += [token, *map(_opening, in_force)]
        elif token.type == "footnote_reference_close":
            tokens += [*(_closing() for _ in in_force), token]
        else:
            tokens.append(token)
    state.tokens = tokens + [_closing() for _, mark in opened if mark]


def _opener_of_box(opener: Token, following: Token) -> list[Token]:
    """A box with no class and no title is not drawn. Only its anchor is left of it."""
    if opener.attrs.get("class") != "admonition" or following.type == "admonition_title_open":
        return [opener]
    opener.hidden, anchor = True, opener.attrs.get("id")
    return [Token("html_block", "", 0, content=f'<span id="{escape(anchor)}"></span>')] if anchor else []


def _words(state: StateInline, silent: bool) -> bool:
    """Read `[words]{audience=gm}`. What else its braces hold is read as if the mark were not there."""
    start, source, limit = state.pos, state.src, state.posMax
    if source[start] != "[" or "marks" not in state.env or (end := parseLinkLabel(state, start)) < 0:
        return False
    braces = _BRACES.match(source, end + 1, limit)
    if not (braces and (found := _MARK.search(source, *braces.span()))):
        return False
    if silent:  # a plain bracket, so that these words may stand inside a link
        state.pos += 1
        return True
    line = state.env["line"] + source.count("\n", 0, found.start())
    syntax_of(state.push("audience_open", "", 1))["mark"] = mark = _mark(found, state.env["start"].down(line))
    state.env["problems"].add(_left_outside(source, start, braces.end(), mark))
    state.src = source[: found.start()] + _blanked(found) + source[found.end() :]
    if not _NO_ATTRIBUTES.match(state.src, end + 1):
        state.posMax = braces.end()
    elif _LINK_BY_NAME.fullmatch(source, start, end + 1):
        state.posMax = end + 1
    else:
        state.pos, state.posMax = start + 1, end
    state.md.inline.tokenize(state)
    state.push("audience_close", "", -1)
    state.pos, state.posMax = braces.end(), limit
    return True


def _left_outside(source: str, start: int, end: int, mark: AudienceMark) -> Iterator[Problem]:
    """Warn of what seems meant to go with the words from `start` to `end`, and stays in every edition."""
    if source.startswith("[^", end):
        cause = "the note after these words is in every edition"
        yield Problem(
            mark.place, "audience", f"{cause}; put it inside their brackets, or before them", "warning"
        )
    plain = re.sub(r"\\.", "  ", IN_CODE.sub(_blanked, source))
    if all(text.count("[") > text.count("]") for text in (plain, plain[:start])):
        cause = "a `[` before these words is never closed, so what follows it is in every edition"
        yield Problem(mark.place, "audience", f"{cause}; close it, or write `\\[`", "warning")


def marks_in_comments(text: str, comments: Sequence[Comment], start: Place) -> Iterator[Problem]:
    """Warn of each comment that is only a mark."""
    for comment in comments:
        if _ONLY_A_MARK.fullmatch(text, comment.start, comment.end):
            place = start.down(text.count("\n", 0, comment.start))
            yield Problem(place, "audience", f"a mark in a comment hides nothing; {_HOW_TO_MARK}", "warning")


def marks_in(tokens: Sequence[Token]) -> list[AudienceMark]:
    """The marks among these tokens and their children. A block's stands again round each of its footnotes."""
    of_blocks = dict.fromkeys(syntax_of(token)["mark"] for token in tokens if token.type == "audience_open")
    children = (child for token in tokens for child in token.children or ())
    return [*of_blocks, *(syntax_of(child)["mark"] for child in children if child.type == "audience_open")]


def stray_marks(text: str, tokens: Sequence[Token], start: Place) -> Iterator[Problem]:
    """An error for all that is meant for a mark in a page's text, and is not one of its tokens."""
    lines = text.split("\n")
    for token in tokens:
        if token.map and token.type in ("fence", "front_matter"):
            first, end = token.map
            lines[first + (token.type == "fence") : end] = [""] * (end - first - (token.type == "fence"))
    headings = [inline for opener, inline in pairwise(tokens) if opener.type == "heading_open"]
    read = Counter(mark.place for mark in marks_in(tokens)) - Counter(
        mark.place for mark in marks_in(headings)
    )
    prose = _FENCE.sub("~~~", "\n".join(lines))
    for code in filter(is_code_by_accident, IN_CODE.finditer(prose)):
        if _MARK.search(code[0]):
            place = start.down(prose.count("\n", 0, code.start()))
            cause = "a stray backtick here makes code of a mark, which then hides nothing"
            yield Problem(place, "audience", f"{cause}; {NO_STRAY_BACKTICKS}")
    for number, line in enumerate(IN_CODE.sub(_blanked, prose).split("\n")):
        for attempt in list(attempted_marks(line))[read[start.down(number)] :]:
            cause = f"{quoted(attempt)} hides nothing where it stands, or as it is spelt"
            yield Problem(start.down(number), "audience", f"{cause}; {_HOW_TO_MARK}")
