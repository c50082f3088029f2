"""Warnings for markup that would be printed as it was typed."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rulepress.problems import Problem, quoted

from .html import markdown_in

_PATH = r"""[=.:#]?\s?["“']?[^\W\d][\w-]*+(?:\.[\w-]++)+["”']?"""
_ANOTHER_TOOLS = "is {}, which Rulepress prints as it is; {}, or put it in `backticks`"
_NOTICES = [
    (re.compile(pattern), code, message)
    for pattern, code, message in (
        (
            rf"\] ?\{{\s?{_PATH}(?:\s+value\s?=[^{{}}]{{0,80}})?\s?\}}",
            "unchecked",
            'looks like a claim, and is not checked; write it like `[two]{is="example-id.path"}`',
        ),
        (
            r"""(?<!\])\{ ?(?:settings\.[\w-]+|\w{3,9}\(["“'][^{}]{0,80}\)) ?\}""",
            "unchecked",
            "looks like a macro, and is printed as it is; double its braces",
        ),
        (
            r"^\|?(?: *+:?-++:? *+\|){2,}+(?: *+:?-++:?)?$",
            "table",
            "makes no table; give it a header row just above, with as many cells as it has",
        ),
        *(
            (pattern, "foreign-markup", _ANOTHER_TOOLS.format(what, remedy))
            for pattern, what, remedy in (
                (r"""^===[!+]? +["“].*""", "a Material tab", "make it a heading, and unindent its text"),
                (r"^-+8<-+.*", "a Material snippet", "paste the file's text in"),
                (r"^/// ?\w.*", "a Material block", "write it as a `!!! note`"),
                (r":(?:material|fontawesome|octicons)-[\w-]+:", "a Material icon", "use an image"),
                (r"^\*\[[^\]]+\]:.*", "an abbreviation", "write it as a footnote"),
                (r"\{%-? ?[a-z]+\b[^{}]{0,80}\}?", "a Liquid or Jinja tag", "write out what it stood for"),
                (r"\{::? ?[\w.#/][^{}]{0,80}\}", "a Jekyll attribute", "remove it"),
                (r"^\[TOC\]$", "a call for contents", "remove it, as each page lists its headings"),
                (r"^\\column$", "a Homebrewery column break", "remove it"),
                (r"^\$\$(?:$|.*\\[a-z].*)", "a formula in TeX", "write it in plain words"),
            )
        ),
    )
]
_ANY = re.compile(r"[{$\\]|^[-=/*\[|:]|:[mfo]")
# The parser has taken the pairs that work. A star after a word, as in `Plate**`, leads to a note.
_BROKEN_BOLD = re.compile(r"(?<![\w*)\ufffc])(?<!\d )\*\*(?!\*)[^*\n]*[\w\ufffc][^*\n]*\*\*")
_PANDOC_TABLE = "this is a Pandoc table, whose columns would run together; write it with `|`, as on GitHub"
_GRID_RULE = re.compile(r"^ *\+(?::?[-=]{2,}:?\+)+ *$", re.MULTILINE)
_COLUMN_RULES = re.compile(r" *-{2,}(?: +-{2,})+ *")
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
    state.env["problems"].add([Problem(place, code, message, "warning")])


def _notice(state: StateCore) -> None:
    source = state.src.split("\n")
    for token in state.tokens:
        for line, cause in _in_block(token, source):
            warn(state, token, "foreign-markup", cause, line)
        for line, text in _texts(token):
            for pattern, code, message in _NOTICES if _ANY.search(text) else ():
                if found := pattern.search(text):
                    warn(state, token, code, f"{quoted(found[0].lstrip('] '))} {message}", line)


def _in_block(token: Token, source: list[str]) -> Iterator[tuple[int, str]]:
    """What only a whole block shows to be raw, with its line in the block."""
    first = token.map[0] if token.map else 0
    if token.type == "fence" and (tag := "".join(token.info.lower().split()[:1])) in _DRAWN_ELSEWHERE:
        remedy = "write it in Markdown or use a picture; to show it as code, tag it `text`"
        yield 0, f"a `{tag}` block is drawn by another tool, and Rulepress prints it as it is; {remedy}"
    elif token.type == "hr" and _COLUMN_RULES.fullmatch(source[first]) and source[first + 1].strip():
        yield 0, _PANDOC_TABLE
    elif token.type == "inline" and (found := _GRID_RULE.search(token.content)):
        yield token.content.count("\n", 0, found.start()), _PANDOC_TABLE
    elif token.type == "html_block" and (found := next(markdown_in(token.content), None)):
        cause = f"{quoted(found[0])} is Markdown, which is not read inside raw HTML"
        yield (
            token.content.count("\n", 0, found.start()),
            f"{cause}; leave a blank line between the HTML and it",
        )
    elif token.type == "inline" and "**" in token.content:
        pieces = (
            child.content if child.type == "text" else "\n" if child.type.endswith("break") else "\ufffc"
            for child in token.children or ()
        )
        for found in _BROKEN_BOLD.finditer(text := "".join(pieces)):
            written = quoted(found[0].replace("\ufffc", "…"))
            remedy = "keep spaces outside the stars, and leave one after them"
            yield (
                text.count("\n", 0, found.start()),
                f"{written} would show its stars, and not be bold; {remedy}",
            )


def _texts(token: Token) -> Iterator[tuple[int, str]]:
    """The plain text of a block, piece by piece, each with its line in the block."""
    if token.type == "html_block" and "{%" in token.content:
        yield from enumerate(token.content.split("\n"))
    line = 0
    for child in token.children or ():
        line = child.meta.get("line", line) + child.type.endswith("break")
        if child.type == "text":
            yield line, child.content
