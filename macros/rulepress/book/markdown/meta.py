"""What the parser's rules leave in a token's `meta`."""

from typing import TypedDict, cast

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from rulepress.load.audience import AudienceMark


class Syntax(TypedDict, total=False):
    """Each key is on one kind of token."""

    line: int  # of an inline token, counted from the first of its paragraph
    mark: AudienceMark  # of an `audience_open`
    fold: str | None  # of a box: "open" or "closed", if it folds
    braces: str  # that end a heading
    anchor: str  # of a heading
    aliases: list[str]  # its other anchors
    embeds: bool  # of an informal link: whether it starts with `!`
    by_name: bool  # and whether it is in `[[ ]]`
    id: int  # of a footnote
    label: str  # of a footnote, or of a link's definition


def syntax_of(token: Token | SyntaxTreeNode) -> Syntax:
    """A token's own `meta`, with these types."""
    return cast(Syntax, token.meta)
