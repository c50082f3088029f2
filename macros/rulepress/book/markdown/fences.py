"""Which fences are examples, and the ones that were meant to be but would go unchecked."""

import difflib
import re
from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from rulepress.game.text import fold
from rulepress.load.lines import Lines
from rulepress.problems import Place, Problem, quoted

BOX_TAG = re.compile(r"ad-([\w-]+) *(.*)", re.IGNORECASE)

_TAGS = ("example", "exemple")
_OPENER = re.compile(
    r"^(?:[ \t\u00a0>]|[-*+] |\d{1,9}[.)] |<[^<>\n]{0,80}>|<!--)*+(`{3,}+|~{3,}+)([^`\n]+)$", re.MULTILINE
)
_FALSE_FENCE = re.compile(
    r"^[ \t>]*+(?:``|'{3}|[´‘’]{3}|~~) ?ex[ae]mple[ \t]*$", re.MULTILINE | re.IGNORECASE
)
_KEY = re.compile(r"\b(play|expect|refused) *:", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""\w+=(?:"[^"]*"|'[^']*'|\S*)|\w[\w/-]*\.(?!ya?ml\b)\w+""")  # or a file's name


def is_example(tag: str) -> bool:
    """Whether a fence with this tag is an example."""
    return fold(tag) in _TAGS


def looks_like_example(code: str) -> bool:
    """Whether plain code has the keys of a whole example."""
    keys = {key.lower() for key in _KEY.findall(code)}
    return "play" in keys and len(keys) > 1


def _means_example(tag: str) -> bool:
    if BOX_TAG.fullmatch(tag.strip()):
        return False
    words = re.findall(r"[^\W\d_]+", fold(_ATTRIBUTE.sub("", tag[:200])))[:3]
    return any(difflib.get_close_matches(word, _TAGS, n=1, cutoff=0.8) for word in words)


def is_closed(fence: Token) -> bool:
    """Whether a fence has its closing line. The parser would let it run to the end of its container."""
    first, end = fence.map or (0, 0)
    return end - first == fence.content.count("\n") + 2 and not _swallowed_opener(fence)


def _swallowed_opener(fence: Token) -> bool:
    """Whether a fence holds the opening of an example, and so took that one's closing line for its own."""
    return fence.markup in fence.content and any(
        opener[1].startswith(fence.markup) and _means_example(opener[2])
        for opener in _OPENER.finditer(fence.content)
    )


def fence_problems(text: str, tokens: Sequence[Token], start: Place) -> Iterator[Problem]:
    """Reconcile the lines that open an example with the fences that the parser saw."""
    fenced: set[int] = set()
    for fence in tokens:
        if fence.type != "fence" or not fence.map:
            continue
        fenced.update(range(*fence.map))
        place = start.down(fence.map[0])
        if not is_closed(fence):
            yield Problem(
                place, "unclosed", f"this fence is never closed; end it with a line of {fence.markup}"
            )
        elif not is_example(fence.info) and _means_example(fence.info):
            yield Problem(
                place,
                "unchecked",
                f"a fence tagged {quoted(fence.info)} would not be checked; tag it just `example`",
            )

    lines = Lines(text)
    for opener in _OPENER.finditer(text):
        if (line := lines.before(opener.start())) not in fenced and _means_example(opener[2]):
            yield Problem(
                start.down(line),
                "unchecked",
                "this example would go unchecked: it is indented into a code block, or is in raw HTML "
                "or an unused footnote; unindent it, and leave a blank line before it",
            )
    for opener in _FALSE_FENCE.finditer(text):
        if (line := lines.before(opener.start())) not in fenced:
            yield Problem(
                start.down(line),
                "unchecked",
                "this example would go unchecked; fence it with three backticks",
            )
