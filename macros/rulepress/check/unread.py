"""Examples, claims and macros that stand where they are not read as such."""

import re
from collections.abc import Iterator

from rulepress.book.macros import MACROS
from rulepress.book.page import Page
from rulepress.game.text import find
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.load.nodes import Items, Node, Scalar
from rulepress.play.replay import replay
from rulepress.problems import Problem

# Other braces, as a name may hold them, are only text.
_CLAIM_OR_MACRO = re.compile(
    rf"\{{\s*(?:is|value)\s*=|\{{\{{[^{{}}]*\b(?:settings\b|label\b|(?:{'|'.join(MACROS)})\s*\()",
    re.IGNORECASE,
)


def unread_in_page(page: Page) -> Iterator[Problem]:
    """Report claims and macros in a page's examples and title, where they would be shown as typed."""
    for fields in (example.fields for example in page.examples if example.fields):
        for key, (_, node) in fields.entries.items():
            yield from _in_heading(node) if key in ("title", "captions") else _in_data(node)
    if (title := page.front_matter.get("title")) and all(heading.level > 1 for heading in page.headings):
        yield from _in_data(title)


def unread_in_game(game: Game) -> Iterator[Problem]:
    """Warn of claims and macros in a game's YAML files, where they would be shown as typed."""
    cells = (cell for table in game.tables.values() for cell in table.markdown.values())
    read = {text.place for cell in cells for text in _texts(cell)}
    for fields in game.yaml_files().values():
        yield from (problem for problem in _in_data(fields) if problem.place not in read)


def untagged_problems(example: Example, game: Game) -> Iterator[Problem]:
    """Warn of a wrong example that is shown as plain code. A right one may be there to show its source."""
    if find(example.options.play or "", game.procedures) and not example.options.after:
        faults = (p for p in replay(game, example).problems if p.code in ("disagreement", "refused"))
        if fault := next(faults, None):
            cause = f"this example is shown as plain code, and is wrong ({fault.message.partition(';')[0]})"
            yield Problem(
                example.place, "unchecked", f"{cause}; mend it, and tag its fence `example`", "warning"
            )


def _in_heading(node: Node) -> Iterator[Problem]:
    for text in _texts(node):
        if _CLAIM_OR_MACRO.search(text.text):
            cause = "a claim or a macro is not read in an example's title or captions"
            yield Problem(text.place, "unchecked", f"{cause}; move it into the text around the example")


def _in_data(node: Node) -> Iterator[Problem]:
    for text in _texts(node):
        if _CLAIM_OR_MACRO.search(text.text):
            cause = (
                "claims and macros are read only in pages and `markdown` columns, so this is shown as it is"
            )
            yield Problem(text.place, "unchecked", f"{cause}; write the words themselves", "warning")


def _texts(node: Node) -> Iterator[Scalar]:
    waiting, seen = [node], set()
    while waiting:
        node = waiting.pop()
        if isinstance(node, Scalar):
            if "{" in node.text:
                yield node
        elif node not in seen:  # an alias may stand for it many times over
            seen.add(node)
            waiting += (
                node.items if isinstance(node, Items) else (value for _, value in node.entries.values())
            )
