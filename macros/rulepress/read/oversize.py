"""An example far over the limits, refused before the Markdown parser spends seconds on its lines."""

import re

from .markdown import parse_markdown
from .problems import Place
from .yaml import MAX_NODES, parse_yaml

_OPENER = re.compile(r"\n(`{3,}+|~{3,}+) *+ex[ae]mple *+\n", re.IGNORECASE)


def refuse_oversize_example(text: str, start: Place) -> None:
    """Only a short cut, for unindented fences: what it lets through meets the same limits later."""
    if text.count("\n") <= MAX_NODES:
        return
    text, end = f"\n{text}\n", 0
    while end >= 0 and (opener := _OPENER.search(text, end)):
        end = text.find(f"\n{opener[1]}", opener.end() - 1)
        if text.startswith(f"\n{opener[1]}\n", end) and text.count("\n", opener.end(), end) >= MAX_NODES:
            if _opens_a_fence(before := text[1 : opener.end()], start):
                parse_yaml(text[opener.end() : end + 1], start.down(before.count("\n")))
            return


def _opens_a_fence(text: str, start: Place) -> bool:
    """Whether the last line does. The parser decides, as it may be quoted or in raw HTML."""
    lines = text.count("\n")
    return any(
        token.type == "fence" and token.map == [lines - 1, lines] for token in parse_markdown(text, start)
    )
