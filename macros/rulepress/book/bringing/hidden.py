"""What a page's HTML hides from a browser, though search and paper might show it."""

import re
from collections import Counter
from collections.abc import Iterator

from .text import Aside, as_comment, blanked

_CODE_OR_TAG = re.compile(
    r"`[^`\n]+`|(?<!\\)<(?P<end>/?)(?P<name>[a-z][\w-]*+)(?P<attributes>\s[^<>]*+)?>", re.IGNORECASE
)
_HIDING_STYLE = re.compile(
    r"""\sstyle\s*=\s*(?:\{\{[^{}]*?|["']?[^"']*?)(?<![\w-])"""  # as MDX writes it, or as HTML does
    r"""(?:display["']?\s*:\s*["']?none|visibility["']?\s*:\s*["']?hidden)""",
    re.IGNORECASE,
)
_HIDDEN = re.compile(r"\shidden(?![\w-])", re.IGNORECASE)
_VALUE = re.compile(r"""'[^']*'|"[^"]*["]""")


def with_hidden_html_as_comments(text: str) -> str:
    """Make a comment of each hidden element. One that would stand in code goes to the end of the page."""
    if not re.search("hidden|none", text, re.IGNORECASE):
        return text
    aside = Aside()
    text, moved = aside.put_back_as_comments(aside.take_spans(text, _hidden_spans(blanked(text))))
    return "".join([text, *(f"\n\n{as_comment(words, '')}\n" for words in moved)])


def _hidden_spans(text: str) -> Iterator[tuple[int, int]]:
    """A hidden `<svg>` holds drawings that others use. A `<div>` that nothing closes hides all the rest."""
    depths, starts = Counter[str](), dict[tuple[str, int], int]()
    for tag in (found for found in _CODE_OR_TAG.finditer(text) if found["name"]):
        name, attributes = tag["name"].lower(), tag["attributes"] or ""
        if tag["end"]:
            if (start := starts.pop((name, depths[name]), None)) is not None:
                yield start, tag.end()
            depths[name] -= 1
        else:
            depths[name] += 1
            is_hidden = _HIDING_STYLE.search(attributes) or _HIDDEN.search(_VALUE.sub("", attributes))
            if is_hidden and name != "svg":
                starts[name, depths[name]] = tag.start()
    yield from ((start, len(text)) for (name, _), start in starts.items() if name == "div")
