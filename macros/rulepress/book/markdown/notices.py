"""Warnings for markup that would be printed as it was typed."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rulepress.problems import Problem, quoted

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


def notices_plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.before("text_join", "notices", _notice)  # while what was escaped still stands apart


def warn(state: StateCore, token: Token, code: str, message: str, lines_down: int = 0) -> None:
    place = state.env["start"].down((token.map[0] if token.map else 0) + lines_down)
    state.env["problems"].add([Problem(place, code, message, "warning")])


def _notice(state: StateCore) -> None:
    for token in state.tokens:
        for line, text in _texts(token):
            for pattern, code, message in _NOTICES if _ANY.search(text) else ():
                if found := pattern.search(text):
                    warn(state, token, code, f"{quoted(found[0].lstrip('] '))} {message}", line)


def _texts(token: Token) -> Iterator[tuple[int, str]]:
    """The plain text of a block, piece by piece, each with its line in the block."""
    if token.type == "html_block" and "{%" in token.content:
        yield from enumerate(token.content.split("\n"))
    line = 0
    for child in token.children or ():
        line = child.meta.get("line", line) + child.type.endswith("break")
        if child.type == "text":
            yield line, child.content
