"""What an author marks as private: `%% … %%` and `<!-- … -->` in text, and `# …` in YAML."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace
from typing import NamedTuple

import yaml

from rulepress.game.text import fold
from rulepress.problems import Place, Problems

from .lines import Lines
from .nodes import Fields, Items, Node, Scalar
from .yaml_spaces import with_plain_spaces

# In these, a mark of any kind is only text.
IN_CODE = re.compile(
    r"(?P<ticks>`++)(?:(?!\n[ \t>]*+\n).){1,1000}?(?<!`)(?P=ticks)(?!`)|`+"
    r"|<(?P<tag>code|pre|script|style)\b[^<>]*>(?:[^<]|<(?!/?(?P=tag)))*+</(?P=tag)>",
    re.DOTALL,
)
_LETTER = re.compile("[0-9A-Za-zÀ-ÿ]")
NO_STRAY_BACKTICKS = "write an apostrophe as `'`, and a backslash before a plain backtick"
# A comment's mark, or else something to pass over.
_OPENER = re.compile(
    r"(?P<percentile>(?:\d|(?<![^\W\d_])[dD])%%)"
    r"|(?P<comment>%%|<!--)"
    rf"|\\.|^[ \t>]*```+(?=[^`\n]*$)|{IN_CODE.pattern}",
    re.DOTALL | re.MULTILINE,
)
_CLOSERS = {"%%": re.compile("%%"), "<!--": re.compile("--!?>|<!--")}
_TELL_APART = "put a space between a number and a comment's mark, or write a plain one `\\%%`"
_YAML_COMMENT = re.compile(r"^[ \t]*#.*\n?|[ \t]*#.*", re.MULTILINE)


class Comment(NamedTuple):
    """A private stretch of a text, with the mark that opens it."""

    opener: str
    start: int
    end: int


def has_comments(text: str) -> bool:
    """Whether a text has any mark that could open a comment."""
    return "%%" in text or "<!--" in text


def is_code_by_accident(found: re.Match[str]) -> bool:
    """Whether a match of `IN_CODE` is several words with a backtick against a letter outside, as in it`s."""
    outside = found.string[found.start() - 1 : found.start()] + found.string[found.end() : found.end() + 1]
    return bool(found["ticks"] and " " in found[0] and _LETTER.search(outside))


def find_comments(
    text: str, start: Place, problems: Problems, code: Container[int] = (), fenced: Container[int] = ()
) -> Iterator[Comment]:
    """A text's comments, from left to right. None opens on a line of `code`, or closes on a `fenced` one."""
    lines, position, is_first_mark = Lines(text), 0, True
    percentages: list[int] = []  # the lines of the marks that follow a digit and were taken as text
    closers_after_digits = 0
    while found := _OPENER.search(text, position):
        position, opener = found.end(), found["comment"]
        if (line := lines.before(found.start())) in code:
            position = text.index("\n", found.start()) + 1
            continue
        if is_code_by_accident(found) and has_comments(found[0]):
            cause = "a stray backtick here makes code of a comment, which would be shown"
            problems.error(start.down(line), "unclosed", f"{cause}; {NO_STRAY_BACKTICKS}")
        closers = _CLOSERS[opener].finditer(text, found.start() + 2) if opener else ()
        closer = next((end for end in closers if lines.before(end.start()) not in fenced), None)
        if closer and closer[0] != "<!--":
            position = closer.end()
            closers_after_digits += closer[0] == "%%" and text[closer.start() - 1].isdigit()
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
            problems.error(start.down(line), "unclosed", f"{cause}; close each comment, and {_TELL_APART}")
        elif opener and not text[found.start() - 1 : found.start()].strip():
            cause = "this comment is never closed, so all that follows it is hidden"
            problems.warning(
                start.down(line), "unclosed", f"{cause}; end it with `%%`, or put it in `backticks`"
            )
            position = len(text.rstrip("\n"))
            yield Comment(opener, found.start(), position)
        elif found["percentile"] and found[0][0].isdigit():
            percentages.append(line)
        is_first_mark &= "%%" not in (opener or found["percentile"] or "")
    if percentages and len(percentages) + closers_after_digits > 1:
        cause = (
            "this `%%` follows a digit, as another does, so each could be a percentage or a comment's mark"
        )
        problems.error(start.down(percentages[0]), "unclosed", f"{cause}; {_TELL_APART}")


def public_text(text: str, start: Place, problems: Problems) -> str:
    """A short text, such as a cell or a title, less its comments."""
    if not has_comments(text):
        return text
    for comment in reversed(list(find_comments(text, start, problems))):
        before, after = text[: comment.start], text[comment.end :]
        text = (before.rstrip(" ") if after[:1] in " \n" else before) + after
    return text


def public_fields(fields: Fields, problems: Problems) -> Fields:
    """The same YAML, with each of its keys and values made `public_text`."""

    def public_scalar(node: Scalar) -> Scalar:
        return replace(node, text=public_text(node.text, node.place, problems))

    def public(node: Node) -> Node:
        if isinstance(node, Fields):
            return public_fields(node, problems)
        if isinstance(node, Items):
            return Items(node.place, list(map(public, node.items)))
        return public_scalar(node)

    entries = ((public_scalar(key), public(node)) for key, node in fields.entries.values())
    return Fields(fields.place, {fold(key.text): (key, node) for key, node in entries})


def public_yaml(text: str) -> str:
    """Valid YAML as it is written, less its `#` comments and those inside its texts."""
    if "#" not in text and not has_comments(text):
        return text
    text, pieces, end = with_plain_spaces(text), [], 0
    for token in yaml.scan(text, yaml.BaseLoader):
        if isinstance(token, yaml.ScalarToken):
            start = token.start_mark.index
            if token.style in ("|", ">"):  # a comment may follow its sign
                start = text.index("\n", start)
            quote = token.style if token.style in ("'", '"') else ""
            inside = text[start + len(quote) : token.end_mark.index - len(quote)]
            pieces += [
                _uncommented(text, end, start),
                quote,
                public_text(inside, Place(""), Problems()),
                quote,
            ]
            end = token.end_mark.index
    return "".join([*pieces, _uncommented(text, end, len(text))])


def _uncommented(text: str, start: int, end: int) -> str:
    """A stretch that holds no scalar, so that each `#` in it opens a comment."""
    before = text[start - 1 : start]  # so that the pattern knows whether a line starts here
    return _YAML_COMMENT.sub("", ("\n" if before in "\n" else ".") + text[start:end])[1:]
