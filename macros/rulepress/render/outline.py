"""A page's words, cut at its headings, for its table of contents and for search."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markdown_it.token import Token
from markupsafe import Markup

from rulepress.book import macros
from rulepress.book.cells import cell_words
from rulepress.book.rule import Rule
from rulepress.game.text import fold
from rulepress.load.example import Example
from rulepress.play.grammar import typeset

from .view import View

_UNSEEN = re.compile(r"<(script|style)\b.*?</\1\s*>", re.IGNORECASE | re.DOTALL)


class Section(NamedTuple):
    """A heading and what stands under it, in plain text."""

    level: int
    anchor: str
    title: str
    paragraphs: list[str]


def sections(view: View, tokens: Sequence[Token]) -> list[Section]:
    found = [Section(1, "", "", [])]
    for before, token in zip([None, *tokens], tokens, strict=False):
        words = list(filter(None, _paragraphs(view, token)))
        if before and before.type == "heading_open":
            found.append(Section(int(before.tag[1]), before.meta["anchor"], "".join(words), []))
        else:
            found[-1].paragraphs.extend(words)
    return found[1:]


def rule_words(view: View, rule: Rule) -> list[str]:
    return [words for token in rule.tokens for words in _paragraphs(view, token) if words]


def _paragraphs(view: View, token: Token) -> Iterator[str]:
    if token.type == "inline":
        yield typeset(view.language, "".join(_inline(view, child) for child in token.children or ()))
    elif (rule := token.meta.get("rule")) and view.rule(rule.id) is rule:
        yield from (view.title(rule), *rule_words(view, rule))
    elif example := token.meta.get("example"):
        yield "" if example.options.hidden else _story(view, example, ())
    elif token.type in ("fence", "code_block", "html_block"):
        yield (
            Markup(_UNSEEN.sub("", token.content)).striptags()
            if token.type == "html_block"
            else token.content
        )


def _inline(view: View, token: Token) -> str:
    match view.checked.figures[token.meta["macro"]] if token.type == "macro" else None:
        case macros.ShowText(text=text):
            return text
        case macros.ShowLabel(key=key):
            return view.narrator.label(key)
        case macros.ShowRef(id=name) | macros.ShowRule(id=name):
            return view.title(view.rule(name))
        case macros.ShowExample(example=example, only=only):
            return _story(view, example, only)
        case macros.ShowTable(name=name):
            return " · ".join(
                cell_words(view.narrator.text(cell)) for row in view.game.tables[name].cells for cell in row
            )
    return (
        token.content
        if token.type in ("text", "code_inline", "claim", "loose_link")
        else " " * token.type.endswith("break")
    )


def _story(view: View, example: Example, only: Sequence[str]) -> str:
    played = view.checked.replays[example]
    told = (
        view.narrator.tell(s, played.context.cast) for s in played.steps if not only or fold(s.rule) in only
    )
    return " ".join(
        [*map(view.narrator.text, (example.options.title, *example.options.captions.values())), *told]
    )
