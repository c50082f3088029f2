"""What an author marks as private: `%% … %%` and `<!-- … -->` in text, and `# …` in YAML."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace
from typing import NamedTuple

import yaml

from rulepress.problems import Place, Problems

from .lines import Lines
from .nodes import Fields, Items, Node
from .yaml_spaces import with_plain_spaces

# A comment's mark, or else something in which a mark is only text.
_OPENER = re.compile(
    r"(?P<percentile>(?:\d|(?<![^\W\d_])[dD])%%)"
    r"|(?P<comment>%%|<!--)"
    r"|\\.|^[ \t>]*```+(?=[^`\n]*$)"
    r"|(?P<ticks>`++)(?:(?!\n[ \t>]*+\n).){1,1000}?(?<!`)(?P=ticks)(?!`)|`+"
    r"|<(?P<tag>code|pre|script|style)\b[^<>]*>(?:[^<]|<(?!/?(?P=tag)))*+</(?P=tag)>",
    re.DOTALL | re.MULTILINE,
)
_CLOSERS = {"%%": re.compile("%%"), "<!--": re.compile("--!?>|<!--")}
_YAML_COMMENT = re.compile(r"^[ \t]*#.*\n?|[ \t]*#.*", re.MULTILINE)


class Comment(NamedTuple):
    """A private stretch of a text, with the mark that opens it."""

    opener: str
    start: int
    end: int


def find_comments(
    text: str, start: Place, problems: Problems, code: Container[int] = (), fenced: Container[int] = ()
) -> Iterator[Comment]:
    """A text's comments, from left to right. None opens on a line of `code`, or closes on a `fenced` one."""
    lines, position, is_first_mark = Lines(text), 0, True
    while found := _OPENER.search(text, position):
        position, opener = found.end(), found["comment"]
        if (line := lines.before(found.start())) in code:
            position = text.index("\n", found.start()) + 1
            continue
        closers = _CLOSERS[opener].finditer(text, found.start() + 2) if opener else ()
        closer = next((end for end in closers if lines.before(end.start()) not in fenced), None)
        if closer and closer[0] != "<!--":
            position = closer.end()
            yield Comment(opener, found.start(), position)
        elif opener == "<!--":
            cause = "this comment is never closed, so it is shown"
            problems.warning(
                start.down(line), "unclosed", f"{cause}; end it with `-->`, or put it in `backticks`"
            )
        elif opener and not (is_first_mark and "%%" not in text[position:]):
            cause = (
                "the `%%` marks do not pair up, so what is private is unclear, and this is the odd one out"
            )
            remedy = (
                "close each comment, put a space between a number and a mark, and write a plain one `\\%%`"
            )
            problems.error(start.down(line), "unclosed", f"{cause}; {remedy}")
        elif opener and not text[found.start() - 1 : found.start()].strip():
            cause = "this comment is never closed, so all that follows it is hidden"
            problems.warning(
                start.down(line), "unclosed", f"{cause}; end it with `%%`, or put it in `backticks`"
            )
            position = len(text.rstrip("\n"))
            yield Comment(opener, found.start(), position)
        is_first_mark &= "%%" not in (opener or found["percentile"] or "")


def public_text(text: str, start: Place, problems: Problems) -> str:
    """A short text, such as a cell or a title, less its comments."""
    if "%%" not in text and "<!--" not in text:
        return text
    for comment in reversed(list(find_comments(text, start, problems))):
        before, after = text[: comment.start], text[comment.end :]
        text = (before.rstrip(" ") if after[:1] in " \n" else before) + after
    return text


def public_fields(fields: Fields, problems: Problems) -> Fields:
    """The same YAML, with each of its values made `public_text`."""

    def public(node: Node) -> Node:
        if isinstance(node, Fields):
            return public_fields(node, problems)
        if isinstance(node, Items):
            return Items(node.place, list(map(public, node.items)))
        return replace(node, text=public_text(node.text, node.place, problems))

    return Fields(fields.place, {name: (key, public(node)) for name, (key, node) in fields.entries.items()})


def public_yaml(text: str) -> str:
    """Valid YAML as it is written, less its `#` comments."""
    if "#" not in text:
        return text
    text, pieces, end = with_plain_spaces(text), [], 0
    for token in yaml.scan(text, yaml.BaseLoader):
        if isinstance(token, yaml.ScalarToken):
            start = token.start_mark.index
            if token.style in ("|", ">"):  # a comment may follow its sign
                start = text.index("\n", start)
            pieces += [_uncommented(text, end, start), text[start : token.end_mark.index]]
            end = token.end_mark.index
    return "".join([*pieces, _uncommented(text, end, len(text))])


def _uncommented(text: str, start: int, end: int) -> str:
    """A stretch that holds no scalar, so that each `#` in it opens a comment."""
    before = text[start - 1 : start]  # so that the pattern knows whether a line starts here
    return _YAML_COMMENT.sub("", ("\n" if before in "\n" else ".") + text[start:end])[1:]
