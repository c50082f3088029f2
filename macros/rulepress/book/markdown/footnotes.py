"""Footnotes, gathered at the end of the page. The plugin's own way drops some in silence."""

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from .meta import syntax_of
from .notices import warn


def footnotes_plugin(parser: MarkdownIt) -> None:
    """Teach the parser footnotes, and have it warn of any that would be lost."""
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    parser.core.ruler.before("text_join", "footnotes", _move_to_end)


def _move_to_end(state: StateCore) -> None:
    if "footnotes" not in state.env:
        return
    cited = {note["label"]: number for number, note in state.env["footnotes"]["list"].items()}
    notes: dict[str, list[Token]] = {}
    filling: list[list[Token]] = [[]]  # the page, then each note that is open
    for token in state.tokens:
        if token.type == "footnote_reference_open":
            label = syntax_of(token)["label"]
            if label not in cited:
                cause = f"nothing refers to the footnote `[^{label}]`, so it is not shown"
                state.env["has_uncited_note"] = True
                warn(state, token, "lost-text", f"{cause}; check its name in the text")
            elif label in notes:
                cause = f"the footnote `[^{label}]` is written twice, so both texts are shown as one"
                warn(state, token, "duplicate", f"{cause}; rename this one, and its mark")
            filling.append(notes.setdefault(label, []))
        elif token.type == "footnote_reference_close":
            filling.pop()
        else:
            filling[-1].append(token)
    state.tokens = filling[0]
    if cited:
        state.tokens.append(Token("footnote_block_open", "", 1))
        for label, number in cited.items():
            opener = Token("footnote_open", "", 1, meta={"id": number})
            state.tokens += [opener, *notes[label], Token("footnote_close", "", -1)]
        state.tokens.append(Token("footnote_block_close", "", -1))
