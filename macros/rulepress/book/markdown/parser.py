"""CommonMark with what GitHub, Obsidian, Jekyll and Material add to it, plus rules, claims and macros."""

import re
from contextlib import suppress
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.front_matter import front_matter_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from rulepress.load.audience import has_attempted_marks
from rulepress.load.comments import find_comments
from rulepress.load.lines import Lines
from rulepress.problems import Place, Problems, error

from .admonitions import admonition_plugin
from .audiences import audiences_plugin, marks_in_comments, stray_marks, take_marks
from .boxes import boxes_plugin
from .braces import braces_plugin
from .comments import comments_plugin, cut_out
from .definitions import definitions_plugin
from .depth import depth_plugin
from .fences import fence_problems, is_closed
from .footnotes import footnotes_plugin
from .html import html_plugin
from .inline import inline_plugin
from .markers import markers_plugin
from .notes import notes_plugin
from .notices import notices_plugin
from .tables import tables_plugin

_STRAY_SPACE = re.compile("[\u00a0\u202f] *+$", re.MULTILINE)
# Blank lines above front matter move inside it, or a draft would be published with its mark as a heading.
_LATE_FRONT_MATTER = re.compile(
    r"\A((?:[ \t]*\n)++)---[ \t]*\n(?=[\w-]+:.*\n(?:.+\n)*?---[ \t]*$)", re.MULTILINE
)
# Some keyboards give a no-break space when the key that made the `#` is still down.
_ODD_SPACE = re.compile(
    r"^([ \t>]*+(?:#{1,6}|[-*+]|\d{1,9}[.)]|!!!|\?\?\?\+?))[\u00a0\u2000-\u200a\u202f\u3000]", re.MULTILINE
)


def parse_markdown(text: str, start: Place, problems: Problems) -> list[Token]:
    """A page's tokens, without its comments. `start` is the place of its first line."""
    if _STRAY_SPACE.search(text):  # it would keep a fence from closing, or a line from being blank
        text = "\n".join(line.rstrip() if _STRAY_SPACE.search(line) else line for line in text.split("\n"))
    text = _LATE_FRONT_MATTER.sub(r"---\n\1", text)
    with suppress(MemoryError):  # left before anything is reported, which frees the tokens
        return _parse(text if text.endswith("\n") else text + "\n", start, problems)
    raise error(start, "limit", "this page has too many blocks to fit in memory; split it")


def _parse(text: str, start: Place, problems: Problems) -> list[Token]:
    source = text
    if "%%" in text or "<!--" in text or _ODD_SPACE.search(text):
        code, fenced = code_lines(text, start)
        lines = Lines(text)
        text = _ODD_SPACE.sub(lambda odd: odd[0] if lines.before(odd.start()) in code else f"{odd[1]} ", text)
        comments = list(find_comments(text, start, problems, code, fenced))
        problems.add(marks_in_comments(text, comments, start))
        # An example in an HTML comment is reported, as it may be there by a slip.
        source = cut_out(text, [comment for comment in comments if comment.opener == "%%"])
        text = cut_out(text, comments)
    env: dict[str, object] = {"start": start, "problems": problems}
    if has_attempted_marks(text):
        unmarked, env["marks"] = take_marks(text, start, code_lines(text, start)[0])
        tokens = markdown().parse(unmarked, env)
        problems.add(stray_marks(text, tokens, start))
    else:
        tokens = markdown().parse(text, env)
    problems.add(fence_problems(source, tokens, start))
    return tokens


def code_lines(text: str, start: Place) -> tuple[set[int], set[int]]:
    """The lines that are not Markdown, and those of them that are in fences."""
    blocks: list[Token] = []
    markdown().block.parse(text, markdown(), {"start": start}, blocks)
    code: set[int] = set()
    fenced: set[int] = set()
    lines = text.split("\n")
    for block in blocks:
        if block.map and block.type in ("code_block", "front_matter"):
            # A line that starts with a tab is more often an indented paragraph than code.
            code.update(at for at in range(*block.map) if not lines[at].lstrip("> ").startswith("\t"))
        elif block.map and block.type == "fence" and is_closed(block):
            fenced.update(range(*block.map))
    return code | fenced, fenced


@cache
def markdown() -> MarkdownIt:
    """The parser with all of our plugins, made once."""
    parser = MarkdownIt("commonmark").enable("strikethrough")
    for plugin in (
        *(front_matter_plugin, tables_plugin, comments_plugin, admonition_plugin, markers_plugin),
        *(tasklists_plugin, inline_plugin, braces_plugin, definitions_plugin),
        *(boxes_plugin, audiences_plugin, notes_plugin, footnotes_plugin),
        *(html_plugin, notices_plugin, depth_plugin),
    ):
        parser.use(plugin)
    return parser
