"""CommonMark with tables, footnotes and admonitions, plus rules, claims and macros."""

import re
from contextlib import suppress
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.front_matter import front_matter_plugin

from rulepress.load.problems import Place, error

from .admonitions import admonition_plugin
from .depth import depth_plugin
from .footnotes import footnotes_plugin
from .inline import inline_plugin
from .rule_marker import rule_marker_plugin

_STRAY_SPACE = re.compile("[\u00a0\u202f] *+$", re.MULTILINE)


def parse_markdown(text: str, start: Place) -> list[Token]:
    if _STRAY_SPACE.search(text):  # it would keep a fence from closing, or a line from being blank
        text = "\n".join(line.rstrip() if _STRAY_SPACE.search(line) else line for line in text.split("\n"))
    with suppress(MemoryError):  # left before anything is reported, which frees the tokens
        return markdown().parse(text if text.endswith("\n") else text + "\n", {"start": start})
    raise error(start, "limit", "this page has too many blocks to fit in memory; split it")


@cache
def markdown() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable("table")
    parser.use(front_matter_plugin).use(admonition_plugin).use(footnotes_plugin)
    parser.use(rule_marker_plugin).use(inline_plugin).use(depth_plugin)
    return parser
