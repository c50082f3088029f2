"""The Markdown in the cells of a game's tables: emphasis and links. All else stays as it was typed."""

from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_UNSPACED_SCRIPTS = "\u2e80"  # from here on, as in Chinese, words run together


def cell_tokens(text: str) -> list[Token]:
    return _parser().parseInline(text)[0].children or []


def cell_words(text: str) -> str:
    return "".join(token.content for token in cell_tokens(text))


def cell_addresses(text: str) -> list[str]:
    """Where the links of a cell lead, as they are written."""
    return [str(token.attrs["href"]) for token in cell_tokens(text) if token.type == "link_open"]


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
