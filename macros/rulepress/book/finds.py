"""What reading a page leaves in a token's `meta`, for those who check it and show it."""

from typing import TypedDict, cast

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from rulepress.load.example import Example

from .prose import Claim, HtmlAttribute, IndexEntry, Link, Macro
from .roll_tables import RollTable
from .rule import Rule
from .sentences import OutcomeMark


class Finds(TypedDict, total=False):
    """Each key is on one kind of token."""

    rule: Rule
    example: Example  # of a fence
    sentence: Example  # of a note, as are the next two
    outcome: OutcomeMark
    unchecked: bool
    claim: Claim
    macro: Macro
    link: Link  # of a link or a picture
    links: dict[HtmlAttribute, Link]  # of raw HTML
    entry: IndexEntry
    rolled: list[RollTable]


def finds_of(token: Token | SyntaxTreeNode) -> Finds:
    """A token's own `meta`, with these types."""
    return cast(Finds, token.meta)
