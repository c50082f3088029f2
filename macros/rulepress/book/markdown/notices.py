"""Warnings for markup that would be printed as it was typed."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rulepress.load.lines import Lines
from rulepress.problems import quoted

from .html import markdown_in, prose_in
from .meta import syntax_of
from .raw import raw_markup

_PATH = r"""[=.:#]?\s?["“']?[^\W\d][\w-]*+(?:\.[\w-]++)+["”']?"""
# What was meant for Rulepress, and has a remedy of its own.
_NEAR_MISSES = [
    (re.compile(pattern, re.MULTILINE), code, message)
    for pattern, code, message in (
        (
            rf"\] ?\{{\s?{_PATH}(?:\s+value\s?=[^{{}}]*+)?\s?\}}",
            "unchecked",
            'looks like a claim, and is not checked; write it like `[two]{is="example-id.path"}`',
        ),
        (
            r"\]\((?:is|play) ?=",
            "unchecked",
            "is not checked, as round brackets are for links; write `{` and `}` in their place",
        ),
        (
            r"""\{(?<!\]\{) ?(?:settings\.[\w-]+|\w{3,9}\(["“'][^{}]*\)) ?\}""",
            "unchecked",
            "looks like a macro, and is printed as it is; double its braces",
        ),
        (
            r"^\|?(?: *+:?-++:? *+\|){2,}+(?: *+:?-++:?)?$",
            "table",
            "makes no table; give it a header row just above, with as many cells as it has",
        ),
        (
            r"[Pp](?<!\w.)(?:ages?|p?\.|g\.?)\s?(?:XX+|xx+|\?\?+|@@+|##+|\$\$+|00+)(?!\w)",
            "broken-link",
            "names no page; write a link, as in `[Combat](combat.md#cover)`, and paper gets its page number",
        ),
        (
            # The parser has taken the pairs that work. A star after a word, as in `Plate**`, leads to a note.
            r"\*\*(?<![\w*)\ufffc]..)(?<!\d ..)(?!\*)[^*\n]*[\w\ufffc][^*\n]*\*\*",
            "foreign-markup",
            "would show its stars, and not be bold; keep spaces outside the stars, and leave one after them",
        ),
    )
]
_CONTROL = re.compile("[\x7f-\x9f]")
# A browser shows nothing for an element that it does not know, such as a component of MDX or Vue.
_COMPONENT = re.compile(
    r"<(?:[A-Z][a-z]\w*+|[a-z]++-[\w-]++)(?<!<Br)(?<!<Hr)(?<!<Img)(?:\s[^<>]*)?/>"
    r"|<(?:[A-Z][a-z]++[A-Z]\w*+|Secret|Spoiler|Hidden|Private)(?:\s[^<>]*)?>"
)
_PANDOC_TABLE = "this is a Pandoc table, whose columns would run together; write it with `|`, as on GitHub"
_GRID_RULE = re.compile(r"^ *\+(?::?[-=]{2,}:?\+)+ *$", re.MULTILINE)
# Words alone: with numbers, it may be a line of a stat block.
_LONE_ROW = re.compile(r"\|(?: *+[^\W\d_]{2}[^|\d\n]*+\|){2,}")
_COLUMN_RULES = re.compile(r" *-{2,}(?: +-{2,})+ *")
# Bold words or a link, standing among words as they do in prose and not in a program.
_IN_PROSE = re.compile(
    r"(?:(?<!\S)|(?<=[dlL]['’]))"
    r"(?:\*\*[^\W\d_][^*\n]*+(?<![\s,(])\*\*(?!\w)|\[[^\W\d_][^\[\]\n]*+\]\((?=[^\s()]*[./#])[^\s()]++\))"
)
# What a plugin of another tool draws. Any other tag is taken for a programming language.
_DRAWN_ELSEWHERE = {
    *("mermaid", "plantuml", "graphviz", "chart", "leaflet", "math"),
    *("statblock", "encounter", "dataview", "dataviewjs", "query", "tasks"),
}


def notices_plugin(parser: MarkdownIt) -> None:
    """Have the parser warn of markup that would print raw."""
    parser.core.ruler.before("text_join", "notices", _notice)  # while what was escaped still stands apart


def warn(state: StateCore, token: Token, code: str, message: str, lines_down: int = 0) -> None:
    """Note a warning at a token's line, from inside the parser."""
    place = state.env["start"].down((token.map[0] if token.map else 0) + lines_down)
    state.env["problems"].warning(place, code, message)


def _notice(state: StateCore) -> None:
    source = state.src.split("\n")
    for line, text in enumerate(source if _CONTROL.search(state.src) else ()):
        if control := _CONTROL.search(text):
            cause = f"this line holds the control character U+{ord(control[0]):04X}, which no font can show"
            state.env["problems"].warning(state.env["start"].down(line), "encoding", f"{cause}; retype it")
    for token in state.tokens:
        for line, cause in _in_block(token, source):
            warn(state, token, "foreign-markup", cause, line)
        if token.type == "tr_open" and token.map and "|" not in source[token.map[0]]:
            remedy = "join it to the row above, or leave a blank line to end the table"
            warn(state, token, "table", f"this line has no `|`, yet makes a row of the table; {remedy}")
        for line, html in _raw_html(token):
            for found in _COMPONENT.finditer(html):
                message = f"{quoted(found[0])} is no HTML, so it does nothing; write out what it stood for"
                warn(state, token, "lost-text", message, line + html.count("\n", 0, found.start()))
        if text := _as_read(token):
            lines, noticed = Lines(text), set()
            for found, code, message in _in_text(text):
                if found[0].startswith("[^") and "has_uncited_note" in state.env:
                    continue  # the same slip, which is reported at the note
                if (line := lines.before(found.start())) not in noticed:
                    noticed.add(line)
                    written = quoted(found[0].lstrip("] ").replace("\ufffc", "…"))
                    warn(state, token, code, f"{written} {message}", line)


def _in_text(text: str) -> Iterator[tuple[re.Match[str], str, str]]:
    for pattern, code, message in _NEAR_MISSES:
        yield from ((found, code, message) for found in pattern.finditer(text))
    for found, kind in raw_markup(text):
        remedy = "write out what it stood for, or put it in `backticks`"
        yield found, "foreign-markup", f"looks like {kind}, and would be printed as it is; {remedy}"


def _in_block(token: Token, source: list[str]) -> Iterator[tuple[int, str]]:
    """What only a whole block shows to be raw, with its line in the block."""
    first = token.map[0] if token.map else 0
    if token.type == "fence" and (tag := "".join(token.info.lower().split()[:1])) in _DRAWN_ELSEWHERE:
        remedy = "write it in Markdown or use a picture; to show it as code, tag it `text`"
        yield 0, f"a `{tag}` block is drawn by another tool, and Rulepress prints it as it is; {remedy}"
    elif token.type == "code_block" and (found := _IN_PROSE.search(token.content)):
        cause = f"this is indented, so it is printed as code, with {quoted(found[0])} as it is"
        remedy = "take the indent off, or to show it as code, put it between lines of ```"
        yield token.content.count("\n", 0, found.start()), f"{cause}; {remedy}"
    elif token.type == "hr" and _COLUMN_RULES.fullmatch(source[first]) and source[first + 1].strip():
        yield 0, _PANDOC_TABLE
    elif token.type == "inline" and (found := _GRID_RULE.search(token.content)):
        yield token.content.count("\n", 0, found.start()), _PANDOC_TABLE
    elif token.type == "inline" and _LONE_ROW.fullmatch(token.content) and "\\|" not in source[first]:
        remedy = "put a line like `|---|---|` under it, with as many cells"
        yield 0, f"this row makes no table, so its `|` would be printed; {remedy}"
    elif token.type == "html_block" and (found := next(markdown_in(token.content), None)):
        cause = f"{quoted(found[0])} is Markdown, which is not read inside raw HTML"
        yield (
            token.content.count("\n", 0, found.start()),
            f"{cause}; leave a blank line between the HTML and it",
        )


def _raw_html(token: Token) -> Iterator[tuple[int, str]]:
    for piece in token.children or [token]:
        if piece.type in ("html_block", "html_inline"):
            yield syntax_of(piece).get("line", 0), piece.content


def _as_read(token: Token) -> str:
    """The text that a reader gets of a block, line for line. U+FFFC stands for what is not plain text."""
    if token.type == "html_block":
        html = token.content.replace("&lt;/>", "</>")  # it closes nothing, so it has been made text
        return "" if any(markdown_in(token.content)) else prose_in(html)  # reported as a whole
    pieces, line = [], 0
    for child in token.children or ():
        below = max(syntax_of(child).get("line", line) - line, 0) + child.type.endswith("break")
        line += below
        is_plain = child.type == "text" or (child.type == "text_special" and child.content == child.markup)
        pieces.append("\n" * below or (child.content if is_plain else "\ufffc"))
    return "".join(pieces)
