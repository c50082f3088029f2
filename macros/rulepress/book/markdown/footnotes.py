"""Footnotes. The parser drops one that nothing refers to, so a token is left to say where it stood."""

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin


def footnotes_plugin(parser: MarkdownIt) -> None:
    parser.use(footnote_plugin, inline=False)
    parser.core.ruler.before("footnote_tail", "lost_footnotes", _mark_lost)


def _mark_lost(state: StateCore) -> None:
    if references := state.env.get("footnotes", {}).get("refs"):
        state.tokens += [
            Token("lost_footnote", "", 0, map=note.map, content=note.meta["label"], hidden=True)
            for note in state.tokens
            if note.type == "footnote_reference_open" and references[f":{note.meta['label']}"] < 0
        ]
