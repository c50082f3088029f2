"""The pieces of a page that a link or an embed can name: a section, or a block with an `^id`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markdown_it.token import Token

from .markdown.markers import SURE_BLOCK_ID
from .markdown.meta import syntax_of

_TRAILING_ID = re.compile(r"(?:^|\s)(\^[A-Za-z0-9][A-Za-z0-9-]*)$")


class Block(NamedTuple):
    """The tokens that an `^id` stands for. An id that may be mere text, as in `r ^2`, is still in `text`."""

    anchor: str
    tokens: list[Token]
    text: Token | None = None

    def hide_id(self) -> None:
        if self.text:
            self.text.content = self.text.content.removesuffix(self.anchor).rstrip()


def find_blocks(tokens: list[Token]) -> Iterator[Block]:
    """The blocks that have an id. Each is given a token for its anchor, where its words start."""
    for index, token in enumerate(tokens):
        if token.type == "block_id":
            block = Block(token.info, _marked_by_line(tokens, index))
        elif (
            token.type == "inline" and "^" in token.content and (found := _TRAILING_ID.search(token.content))
        ):
            if not token.children or token.children[-1].type != "text":
                continue
            block = Block(found[1], _marked_in_text(tokens, index), token.children[-1])
        else:
            continue
        if SURE_BLOCK_ID.fullmatch(block.anchor):
            block.hide_id()
        if words := next((inside.children for inside in block.tokens if inside.children), None):
            words.insert(0, Token("block_anchor", "", 0, info=block.anchor))
        elif token.type == "block_id":
            token.type = "block_anchor"
        yield block


def _marked_by_line(tokens: Sequence[Token], index: int) -> list[Token]:
    """An id on its own line is for the block above; at the end of a quote, for the whole quote."""
    if (quote := _enclosing(tokens, index, "blockquote", "admonition")) and tokens[index + 1] is quote[-1]:
        return quote
    if index == 0 or tokens[index - 1].nesting > 0:
        return []
    return _whole(tokens, index - 1)


def _marked_in_text(tokens: Sequence[Token], index: int) -> list[Token]:
    """An id after some words is for their quote, their item of a list, their table or their paragraph."""
    if around := _enclosing(tokens, index, "table", "blockquote"):
        return around
    item = _enclosing(tokens, index, "list_item")
    box = _enclosing(tokens, index, "admonition")
    if box and box[0].markup == ">":
        return box
    return item[1:-1] or _whole(tokens, index + 1)


def _whole(tokens: Sequence[Token], end: int) -> list[Token]:
    """The block that ends with this token."""
    depth = 0
    for start in range(end, -1, -1):
        if not (depth := depth + tokens[start].nesting):
            break
    return list(tokens[start : end + 1])


def _enclosing(tokens: Sequence[Token], index: int, *kinds: str) -> list[Token]:
    """The innermost block of one of these kinds that holds a token, if there is any."""
    depth = 0
    for end in range(index + 1, len(tokens)):
        if (depth := depth + tokens[end].nesting) < 0:
            depth = 0
            if tokens[end].type.removesuffix("_close") in kinds:
                return _whole(tokens, end)
            if not tokens[end].level:
                break
        elif not tokens[end].level and not depth:
            break
    return []


def section(tokens: Sequence[Token], anchor: str) -> list[Token]:
    """The heading with this anchor and all that stands under it, if there is such a heading."""
    headings = (at for at, token in enumerate(tokens) if token.type == "heading_open")
    start = next(
        (
            at
            for at in headings
            if anchor in (syntax_of(tokens[at])["anchor"], *syntax_of(tokens[at]).get("aliases", ()))
        ),
        None,
    )
    if start is None:
        return []
    depth = 0
    for end, token in enumerate(tokens[start:], start):
        is_next = (
            end > start and not depth and token.type == "heading_open" and token.tag <= tokens[start].tag
        )
        if not token.type.startswith("audience"):  # a passage may start or end anywhere in a section
            depth += token.nesting
        if is_next or depth < 0:
            return list(tokens[start:end])
    return list(tokens[start:])
