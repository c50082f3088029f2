"""Cut out of a page what an edition lacks, and with it whatever would be left empty."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, TypeAlias

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from rulepress.load.audience import Audiences, admits
from rulepress.load.example import Example
from rulepress.problems import Problems

from .blocks import Block
from .finds import finds_of
from .headings import plain_text
from .markdown.meta import syntax_of
from .page import Page
from .prose import html_attributes
from .roll_tables import read_roll_tables
from .rule import Rule

# The tokens of one block or one piece of a line. With none, it is a hole: something was cut there.
Piece: TypeAlias = list[Token]

_BREAKS = ("hr", "page_break", "softbreak", "hardbreak")
_NO_CONTENT = (*_BREAKS, "front_matter", "admonition_title_open", "thead_open", "block_id", "block_anchor")
_CLOSING = re.compile(r"[.,;:!?…)\]”]")
_BRACKETS = ("()", "[]", "“”", "«»")


def cut_page(page: Page, audiences: Audiences, gone: Container[Rule | Example]) -> Page | None:
    """A page as an edition has it, less the rules and examples that are `gone`. `None` if nothing is left."""
    if not admits(audiences, page.marks):
        return None
    examples, rules = page.examples, page.rules
    if not (
        page.inner_marks
        or any(e.options.hidden for e in examples)
        or any(x in gone for x in chain(examples, rules))
    ):
        return page
    return _Cutter(page, audiences, gone).page()


class _Cutter:
    """Makes the cut copy of one page. A token that loses nothing is shared with the original."""

    def __init__(self, page: Page, audiences: Audiences, gone: Container[Rule | Example]) -> None:
        self._page, self._audiences, self._gone = page, audiences, gone
        self._numbers: dict[int, int] = {}  # the new number of each footnote that is cited
        self._examples: list[Example] = []  # the hidden ones too, which have no token left
        self._copies: dict[int, Token] = {}  # by the id of their originals

    def page(self) -> Page | None:
        page = self._page
        pieces = self._pieces(page.tokens)
        if _is_emptied(pieces):
            return None
        tokens = list(chain(*pieces))
        notes: list[list[Token]] = []
        while len(notes) < len(self._numbers):  # a note may cite another
            notes.append(list(chain(*self._pieces(page.footnotes[list(self._numbers)[len(notes)]]))))
        if notes:
            tokens.append(Token("footnote_block_open", "", 1))
            for number, note in enumerate(notes):
                tokens += [
                    Token("footnote_open", "", 1, meta={"id": number}),
                    *note,
                    Token("footnote_close", "", -1),
                ]
            tokens.append(Token("footnote_block_close", "", -1))
        return self._holding(tokens, notes)

    def _holding(self, tokens: list[Token], notes: list[list[Token]]) -> Page:
        """The page with these tokens, and with only the finds that they hold."""
        page, every = self._page, list(every_token(tokens))
        anchors = set(chain(*map(_anchors, every))) & page.anchors
        left = {id(token) for token in every}

        def finds(key: str) -> list[Any]:
            return [token.meta[key] for token in every if key in token.meta]

        def cut(block: Block) -> Block:
            copies = (self._copies.get(id(token), token) for token in block.tokens)
            return Block(block.anchor, [token for token in copies if id(token) in left])

        return replace(
            page,
            tokens=tokens,
            footnotes=notes,
            headings=[heading for heading in page.headings if heading.anchor in anchors],
            anchors=anchors,
            raw_anchors=page.raw_anchors & anchors,
            blocks={anchor: cut(block) for anchor, block in page.blocks.items() if anchor in anchors},
            rules=finds("rule"),
            examples=[*self._examples, *finds("sentence")],
            untagged=[],
            claims=finds("claim"),
            macros=finds("macro"),
            links=[*finds("link"), *(link for links in finds("links") for link in links.values())],
            index_entries=finds("entry"),
            inner_marks=[],
        )

    def _pieces(self, tokens: Sequence[Token]) -> list[Piece]:
        return _closed_up(self._children(SyntaxTreeNode(tokens)))

    def _children(self, parent: SyntaxTreeNode) -> list[Piece]:
        pieces: list[Piece] = []
        for node in parent.children:
            if node.type == "audience":
                pieces += self._children(node) if admits(self._audiences, [syntax_of(node)["mark"]]) else [[]]
            elif example := finds_of(node).get("example"):
                self._examples += [] if example in self._gone else [example]
                if example in self._gone or not example.options.hidden:
                    pieces.append([] if example in self._gone else node.to_tokens())
            elif node.type != "footnote_block":  # its notes are taken as they are cited
                pieces.append(self._piece(node))
        return pieces

    def _piece(self, node: SyntaxTreeNode) -> Piece:
        if node.nester_tokens:
            opener, closer = node.nester_tokens
            if node.type == "table":
                return self._table(node)
            inside = _closed_up(self._children(node))
            return [] if _is_emptied(inside) else [opener, *chain(*inside), closer]
        assert node.token
        match node.type:
            case "inline":
                return self._inline(node.token, node)
            case "rule":
                return self._rule(node.token)
            case "footnote_ref":
                return self._footnote_ref(node.token)
        return [node.token]

    def _copy(self, token: Token, **changes: object) -> Piece:
        self._copies[id(token)] = token.copy(**changes)
        return [self._copies[id(token)]]

    def _inline(self, token: Token, node: SyntaxTreeNode) -> Piece:
        pieces = _closed_up(self._children(node))
        children = list(chain(*pieces))
        if _is_emptied(pieces):
            return []
        if children == (token.children or []):
            return [token]
        return self._copy(token, children=children, content=plain_text(children))

    def _rule(self, token: Token) -> Piece:
        rule = finds_of(token)["rule"]
        if rule in self._gone or _is_emptied(pieces := self._pieces(rule.tokens)):
            return []
        return self._copy(token, meta={"rule": replace(rule, tokens=list(chain(*pieces)))})

    def _footnote_ref(self, token: Token) -> Piece:
        """Notes are numbered afresh. One with nothing left in it is not cited."""
        old = syntax_of(token)["id"]
        if old not in self._numbers and not any(_visible(self._page.footnotes[old], self._audiences)):
            return []
        return self._copy(token, meta={"id": self._numbers.setdefault(old, len(self._numbers))})

    def _table(self, table: SyntaxTreeNode) -> Piece:
        """A table less the rows and the columns that are left empty. It is rolled on as it now stands."""
        rows = {
            row: [self._piece(cell) for cell in row.children]
            for part in table.children
            for row in part.children
        }
        body = [cells for row, cells in rows.items() if row.parent and row.parent.type == "tbody"]
        emptied = {at for at, column in enumerate(zip(*body, strict=True)) if _has_only_holes(column)}

        def row_piece(row: SyntaxTreeNode) -> Piece:
            cells = [
                (cell, piece)
                for at, (cell, piece) in enumerate(zip(row.children, rows[row], strict=True))
                if at not in emptied
            ]
            if _has_only_holes(rows[row]) or not cells:
                return []
            return _around(
                row,
                (piece or _around(cell, [[Token("inline", "", 0, children=[])]]) for cell, piece in cells),
            )

        parts = {
            part.type: _around(part, kept)
            for part in table.children
            if any(kept := [*map(row_piece, part.children)])
        }
        if not parts or (body and "tbody" not in parts):
            return []
        opener, *inside, closer = _around(table, parts.values())
        rolled = read_roll_tables(inside, self._page.place, Problems()) if "thead" in parts else []
        return [*self._copy(opener, meta={"rolled": rolled}), *inside, closer]


def every_token(tokens: Iterable[Token]) -> Iterator[Token]:
    """These tokens, each followed by those of its line or of its rule."""
    for token in tokens:
        yield token
        yield from every_token(
            finds_of(token)["rule"].tokens if token.type == "rule" else token.children or ()
        )


def _around(node: SyntaxTreeNode, inside: Iterable[Piece]) -> Piece:
    assert node.nester_tokens
    return [node.nester_tokens.opening, *chain(*inside), node.nester_tokens.closing]


def _visible(tokens: Sequence[Token], audiences: Audiences) -> Iterator[bool]:
    """For each token that no mark hides, whether it shows anything."""
    hiding: list[bool] = []
    for token in every_token(tokens):
        if token.type == "audience_open":
            hiding.append(not admits(audiences, [syntax_of(token)["mark"]]))
        elif token.type == "audience_close":
            hiding.pop()
        elif not any(hiding):
            yield not token.nesting and token.type != "inline" and _has_content([token])


def _has_only_holes(cells: Sequence[Piece]) -> bool:
    """Whether some of these cells were cut, and the others were empty."""
    return not all(cells) and not any(token.children for cell in cells for token in cell)


def _has_content(piece: Piece) -> bool:
    if not piece or piece[0].type in _NO_CONTENT:
        return False
    if piece[0].type == "text":
        return any(map(str.isalnum, piece[0].content))
    return "task-list-item-checkbox" not in piece[0].content


def _is_emptied(pieces: Sequence[Piece]) -> bool:
    return not all(pieces) and not any(map(_has_content, pieces))


def _closed_up(pieces: list[Piece]) -> list[Piece]:
    """The same pieces, with each hole also taking the heading, term, break or space that only it needed."""
    if all(pieces):
        return pieces
    for at in reversed(range(len(pieces))):
        if pieces[at] and _is_emptied(_under(pieces, at)):
            pieces[at] = []
    last, is_after_hole = None, False  # where the last piece that is left stands
    for at, piece in enumerate(pieces):
        if piece and is_after_hole:
            before: Piece = pieces[last] if last is not None else []
            before[:], piece[:] = _joined(before, piece)
        last, is_after_hole = (at, False) if piece else (last, True)
    if is_after_hole and last is not None:
        pieces[last], _ = _joined(pieces[last], [])
    return pieces


def _under(pieces: Sequence[Piece], at: int) -> list[Piece]:
    """What a heading or a term stands over."""
    head, under = pieces[at][0], []
    end = len(pieces) if head.type in ("heading_open", "dt_open") else at
    for piece in map(pieces.__getitem__, range(at + 1, end)):
        if piece and piece[0].type == head.type and piece[0].tag <= head.tag:
            break
        under.append(piece)
        if _has_content(piece):
            break
    return under


def _joined(before: Piece, after: Piece) -> tuple[Piece, Piece]:
    """The pieces on either side of a hole, less a break or a space that is now one too many."""
    left, right = (
        piece[0].content if piece and piece[0].type == "text" else None for piece in (before, after)
    )
    breaks_left, breaks_right = (not piece or piece[0].type in _BREAKS for piece in (before, after))
    if breaks_left and breaks_right:
        return (before if after else []), []
    if left and right and left.rstrip()[-1:] + right.lstrip()[:1] in _BRACKETS:
        left, right = left.rstrip()[:-1], right.lstrip()[1:]
    if left is not None and (
        breaks_right or right == "" or (right and (right[0].isspace() or _CLOSING.match(right)))
    ):
        left = left.rstrip()
    if right and (breaks_left or (left and left[-1] in "([“")):
        right = right.lstrip()
    return (
        before if left is None else [before[0].copy(content=left)],
        after if right is None else [after[0].copy(content=right)],
    )


def _anchors(token: Token) -> Iterator[str]:
    yield from filter(
        None,
        [
            syntax_of(token).get("anchor"),
            *syntax_of(token).get("aliases", ()),
            str(token.attrs.get("id", "")),
        ],
    )
    if token.type == "block_anchor":
        yield token.info
    elif token.type in ("html_block", "html_inline"):
        yield from (found.value for found in html_attributes(token.content) if found.name in ("id", "name"))
