"""The Markdown in the cells of a game's tables: emphasis and links, or all of it in a `markdown` column."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rulepress.load.game import Game
from rulepress.load.nodes import Fields, Scalar
from rulepress.problems import Place, Problems

from .page import Page, parse_into

_UNSPACED_SCRIPTS = "\u2e80"  # from here on, as in Chinese, words run together


class CellKey(NamedTuple):
    """One cell of one of a game's tables, in one language."""

    language: str
    table: str
    row: int
    column: int


def read_markdown_cells(game: Game, languages: Sequence[str], problems: Problems) -> dict[CellKey, Page]:
    """Each cell of a `markdown` column, as if it were a page in its language's folder."""
    cells = {}
    for name, table in game.tables.items():
        for (row, column), node in table.markdown.items():
            for language in languages:
                written = (node.get(language) or node) if isinstance(node, Fields) else node
                text = table.cells[row][column].in_language(language)
                place = written.place.down(
                    isinstance(written, Scalar) and "\n" in written.text
                )  # after its `|`
                page = Page(game.folder / language / f"{name}.yml", name, language, place)
                with problems.gathering():
                    parse_into(page, text, problems, in_rule=True)
                for rule in page.rules:
                    problems.error(rule.place, "rule-block", "a cell cannot hold a rule; move it to a page")
                for link in page.links:
                    link.in_paragraph = False
                cells[CellKey(language, name, row, column)] = page
    return cells


def cell_tokens(text: str) -> list[Token]:
    """Parse a plain cell, which may hold emphasis and links."""
    return _parser().parseInline(text)[0].children or []


def plain_cell_links(game: Game, language: str) -> Iterator[tuple[Place, str]]:
    """Where the links in the plain cells of a game's tables lead, as they are written, each with its row."""
    for table in game.tables.values():
        for number, (row, place) in enumerate(zip(table.cells, table.places, strict=True)):
            for cell in (cell for column, cell in enumerate(row) if (number, column) not in table.markdown):
                tokens = cell_tokens(text) if "](" in (text := cell.in_language(language)) else ()
                yield from (
                    (place, str(token.attrs["href"])) for token in tokens if token.type == "link_open"
                )


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero").enable(["emphasis", "link", "escape"])
    parser.inline.ruler.before("emphasis", "times", _times)
    return parser


def _times(state: StateInline, silent: bool) -> bool:
    """Stars inside a word, as in `2*d6*10`, are text."""
    end = state.pos
    while end < state.posMax and state.src[end] == "*":
        end += 1
    neighbours = state.src[state.pos - 1 : state.pos], state.src[end : end + 1]
    if end == state.pos or not all(letter.isalnum() and letter < _UNSPACED_SCRIPTS for letter in neighbours):
        return False
    if not silent:
        state.pending += state.src[state.pos : end]
    state.pos = end
    return True
