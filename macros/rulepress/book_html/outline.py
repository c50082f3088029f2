"""A page's words, cut at its headings, for its table of contents and for search."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markdown_it.token import Token
from markupsafe import Markup

from rulepress.book import macros
from rulepress.book.finds import finds_of
from rulepress.book.headings import token_text
from rulepress.book.markdown.meta import syntax_of
from rulepress.book.page import Page
from rulepress.book.rule import Rule
from rulepress.check.checked import embed_anchor
from rulepress.game.text import fold
from rulepress.game_html.style_elements import without_code
from rulepress.load.example import Example
from rulepress.play.grammar import typeset

from .context import PageContext
from .markdown import table_rows


class Section(NamedTuple):
    """A heading and what stands under it, in plain text."""

    level: int
    anchor: str
    title: str
    paragraphs: list[str]
    is_embed: bool = False  # it starts with another page's text, which is not among its `paragraphs`


def sections(context: PageContext, tokens: Sequence[Token]) -> list[Section]:
    """Cut a page's words at its headings."""
    found = [Section(1, "", "", [])]
    for before, token in zip([None, *tokens], tokens, strict=False):
        words = list(filter(None, _paragraphs(context, token)))
        if before and before.type == "heading_open":
            found.append(Section(int(before.tag[1]), syntax_of(before)["anchor"], "".join(words), []))
        else:
            found[-1].paragraphs.extend(words)
        for page in _embedded_pages(context, token):
            if all(embed_anchor(page) != section.anchor for section in found):
                level = next(section.level for section in reversed(found) if not section.is_embed) + 1
                found.append(Section(level, embed_anchor(page), page.title, [], is_embed=True))
    return found if found[0].paragraphs else found[1:]


def _embedded_pages(context: PageContext, token: Token) -> Iterator[Page]:
    """The pages that a paragraph embeds whole."""
    excerpts = (
        context.checked.excerpts.get(finds_of(child)["link"])
        for child in token.children or ()
        if "link" in child.meta
    )
    return (excerpt.page for excerpt in excerpts if excerpt and excerpt.is_whole)


def rule_words(context: PageContext, rule: Rule) -> list[str]:
    """A rule's paragraphs as plain text, for search."""
    return [words for token in rule.tokens for words in _paragraphs(context, token) if words]


def _paragraphs(context: PageContext, token: Token) -> Iterator[str]:
    if token.type == "inline":
        yield typeset(context.language, "".join(_inline(context, child) for child in token.children or ()))
    elif (rule := finds_of(token).get("rule")) and context.rule(rule.id) is rule:
        yield from (context.title(rule), *rule_words(context, rule))
    elif example := finds_of(token).get("example"):
        yield _story(context, example, ())
    elif token.type in ("fence", "code_block", "html_block"):
        yield (
            Markup(without_code(token.content)).striptags() if token.type == "html_block" else token.content
        )


def _inline(context: PageContext, token: Token) -> str:
    match context.checked.displays[finds_of(token)["macro"]] if token.type == "macro" else None:
        case macros.ShowText(text=text):
            return text
        case macros.ShowLabel(key=key):
            return context.narrator.label(key)
        case macros.ShowRef(id=name) | macros.ShowRule(id=name):
            return context.title(context.rule(name))
        case macros.ShowExample(example=example, only=only):
            return _story(context, example, only)
        case macros.ShowTable(name=name):
            return " · ".join(cell.striptags() for row in table_rows(context, name) for cell in row)
    if finds_of(token).get("link") in context.checked.excerpts:  # search finds that text on its own page
        return ""
    return token_text(token)


def _story(context: PageContext, example: Example, only: Sequence[str]) -> str:
    played = context.checked.replays[example]
    told = (
        context.narrator.tell(s, played.context.cast)
        for s in played.steps
        if not only or fold(s.rule) in only
    )
    return " ".join(
        [*map(context.narrator.text, (example.options.title, *example.options.captions.values())), *told]
    )
