"""Markdown tokens as HTML. These are the very tokens that were checked."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape

from rulepress.book.book import Book
from rulepress.book.cells import CellKey
from rulepress.book.finds import finds_of
from rulepress.book.macros import ShowRule, ShowTable
from rulepress.book.markdown.meta import syntax_of
from rulepress.book.markdown.parser import markdown
from rulepress.book.page import Page
from rulepress.book.rule import Rule
from rulepress.check.checked import Excerpt, embed_anchor, example_anchor
from rulepress.check.sentences import is_replayable
from rulepress.game_html.strip import strip_key
from rulepress.game_html.style_elements import restyled, without_styles
from rulepress.play.grammar import typeset

from .code import code_block
from .context import PageContext
from .macros import macro_html, strip
from .rules import rule_block
from .styles import chapter_style
from .tables import cell_html, roll_attribute, table_around
from .tags import attributes, image_tag, in_house_style

Tokens = Sequence[Token]

_RANGE = re.compile(r"\**\d+ ?[-–—] ?\d+\**")  # of rolls, which a narrow column would break at its dash
_EMPHASIS = MarkdownIt("zero").enable(["emphasis", "backticks", "escape", "entity"])


def page_html(context: PageContext, page: Page) -> Markup:
    """A written page as HTML."""
    return _Renderer(context, page).html(page.tokens)


def pieces_html(context: PageContext, page: Page, pieces: Sequence[Tokens]) -> list[Markup]:
    """The same, for a page whose tokens are cut into pieces."""
    return list(map(_Renderer(context, page).html, pieces))


def excerpt_html(context: PageContext, page: Page, tokens: Tokens) -> Markup:
    """Some of a page's tokens, shown away from it: with no anchors, and with the footnotes that they cite."""
    return _ExcerptRenderer(context, page).html(tokens)


def rule_text(context: PageContext, rule: Rule) -> Markup:
    """A rule's one text, as pages, the reference and the cards all show it."""
    home = context.scope.home(rule)
    return (
        _Renderer(context, home, in_rule=True)
        if home is context.page
        else _ExcerptRenderer(context, home, in_rule=True)
    ).html(rule.tokens)


def table_rows(context: PageContext, name: str) -> list[list[Markup]]:
    """The HTML of each cell of one of the game's tables."""
    book, language = context.checked.books[context.game], context.game.language_for(context.language)
    return [
        [
            _ExcerptRenderer(context, page, in_rule=True).html(page.tokens)
            if (page := book.cells.get(CellKey(language, name, row, column)))
            else cell_html(context, cell)
            for column, cell in enumerate(cells)
        ]
        for row, cells in enumerate(context.game.tables[name].cells)
    ]


def table_html(context: PageContext, name: str) -> Markup:
    """One of the game's tables as HTML."""
    return table_around(context, name, table_rows(context, name))


@macro_html.register
def _table(display: ShowTable, context: PageContext) -> Markup:
    return table_html(context, display.name)


@macro_html.register
def _rule_again(display: ShowRule, context: PageContext) -> Markup:
    names = (display.id, *context.scope.rulings(display.id))
    rules = (rule for name in names for rule in context.scope.readings(name, context.language))
    return Markup().join(
        rule_block(context, rule, rule_text(context, rule), anchored=False) for rule in rules
    )


@cache
def _token_types(renderer: type) -> list[str]:
    """The methods that render tokens. `RendererHTML` would look for them again for every rule's text."""
    return [name for name in dir(renderer) if not name.startswith(("render", "_"))]


class _Renderer(RendererHTML):
    """Renders a page's tokens. A method named after a type of token renders it."""

    def __init__(self, context: PageContext, home: Page, *, in_rule: bool = False) -> None:
        """`home` is the page that the tokens come from."""
        self._home, self._in_rule = home, in_rule
        book = context.checked.scopes.get(home, context.scope)
        self._line_breaks = isinstance(book, Book) and book.game.manifest.line_breaks
        self._heading_level = 1  # of the last one, under which an embed's headings go
        self.rules = {name: getattr(self, name) for name in _token_types(type(self))}
        self._context, self._on_paper = context, context.medium.output != "site"
        self._closers: list[str] = []
        self._after_raw_link = ""

    def html(self, tokens: Tokens) -> Markup:
        return Markup(self.render(tokens, markdown().options, {}))

    def text(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return typeset(self._context.language, tokens[idx].content).replace("&", "&amp;").replace("<", "&lt;")

    def softbreak(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        """A comment on a line of its own leaves two of these, and a block needs none beside it."""
        beside = [*tokens[max(idx - 1, 0) : idx], *tokens[idx + 1 : idx + 2]]
        is_spare = not idx or tokens[idx - 1].type == "softbreak" or any(map(self._is_block, beside))
        return "<br>\n" if self._line_breaks and not is_spare else "\n"

    def _is_block(self, token: Token) -> bool:
        checked = self._context.checked
        if token.type == "macro":
            return checked.displays[finds_of(token)["macro"]].is_block
        return finds_of(token).get("link") in checked.excerpts

    def block_id(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return ""

    def block_anchor(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return f"<span{self._id(tokens[idx].info)}></span>"

    def rule(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        rule = finds_of(tokens[idx])["rule"]
        return str(rule_block(self._context, rule, rule_text(self._context, rule), anchored=True))

    def macro(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return str(macro_html(self._context.checked.displays[finds_of(tokens[idx])["macro"]], self._context))

    def claim(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return f'<span class="rp-claim">{self._wording(tokens[idx])}</span>'

    def note_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        """A sentence that is an example reads as it was written. On the site, a script offers to try it."""
        context, example = self._context, finds_of(tokens[idx]).get("sentence")
        self._closers.append("</span>" if example else "")
        if not example:
            return ""
        played, anchor = context.checked.replays[example], None
        if example.id and example in context.showings and not context.showings[example].display:
            anchor = context.take_anchor(example_anchor(example))
        key = strip_key(played) if context.medium.output == "site" and is_replayable(played) else None
        return f"<span{attributes({'class': 'rp-sentence', 'id': anchor, 'data-example': key})}>"

    def note(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return ""

    def _wording(self, token: Token) -> str:
        return str(_EMPHASIS.renderInline(typeset(self._context.language, token.content)))

    def fence(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        if example := finds_of(tokens[idx]).get("example"):
            return str(strip(self._context, example))
        return str(code_block(tokens[idx].content, tokens[idx].info))

    code_block = fence

    def paragraph_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        if any(map(self._is_block, tokens[idx + 1].children or ())):
            self._closers.append("</div>\n")
            return '<div class="rp-figures">'
        self._closers.append("" if tokens[idx].hidden else "</p>\n")
        return "" if tokens[idx].hidden else f"<p{self.renderAttrs(tokens[idx])}>"

    def heading_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        token = tokens[idx]
        self._heading_level = int(token.tag[1])
        if "anchor" not in token.meta:
            return f"<{token.tag}{self.renderAttrs(token)}>"
        aliases = "".join(f"<span{self._id(alias)}></span>" for alias in syntax_of(token).get("aliases", ()))
        return f"<{token.tag}{self._id(syntax_of(token)['anchor'])}{self.renderAttrs(token)}>{aliases}"

    def _id(self, anchor: str) -> str:
        return f' id="{escape(self._context.element_id(anchor))}"'

    def span_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        entry = finds_of(tokens[idx]).get("entry")
        anchor = self._context.take_anchor(entry.anchor) if entry else None
        span = f"<span{self.renderAttrs(tokens[idx])}>"
        return f'{span}<span id="{escape(anchor)}"></span>' if anchor else span

    def page_break(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return '<div class="rp-page-break"></div>\n' if self._on_paper else ""

    def admonition_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        fold = None if self._on_paper else syntax_of(tokens[idx])["fold"]
        tag = "details" if fold else "div"
        self._closers.append(f"</{tag}>\n")
        return f"<{tag}{self.renderAttrs(tokens[idx])}{' open' if fold == 'open' else ''}>\n"

    def admonition_title_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        tag = "summary" if self._closers[-1] == "</details>\n" else "p"
        self._closers.append(f"</{tag}>\n")
        return f'<{tag} class="admonition-title">'

    def callout_title(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return str(escape(self._context.narrator.phrase(f"callout-{tokens[idx].info}")))

    def link_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        token, link = tokens[idx], finds_of(tokens[idx])["link"]
        address = self._context.address(link)
        self._closers.append(f"{self._context.after_link(link)}{'</a>' if address else ''}")
        given = {**token.attrs, "href": address, "download": self._context.saved_name(link)}
        return f"<a{attributes(given)}>" if address else ""

    def informal_link(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        token, link = tokens[idx], finds_of(tokens[idx])["link"]
        if link not in self._context.checked.targets:
            return str(escape(token.markup))
        return self._embed(token, token.content) or self._whole_link(token, self._wording(token))

    def _whole_link(self, token: Token, words: str) -> str:
        opener = token.copy(
            attrs={name: value for name, value in token.attrs.items() if name in ("title", "class", "id")}
        )
        return self.link_open([opener], 0, None, None) + words + self._closers.pop()

    def _embed(self, token: Token, description: str) -> str:
        """The picture or the text that a token shows in place. Nothing, if it is only a link."""
        link = finds_of(token)["link"]
        if excerpt := self._context.checked.excerpts.get(link):
            return self._excerpt(excerpt)
        return image_tag(self._context.address(link), description, token.attrs) if link.embeds else ""

    def _excerpt(self, excerpt: Excerpt) -> str:
        context, levels = self._context, [int(t.tag[1]) for t in excerpt.tokens if t.type == "heading_open"]
        renderer = _ExcerptRenderer(context.within(excerpt.page), excerpt.page, in_rule=self._in_rule)
        renderer.deepen(
            self._heading_level + 1 - min(levels, default=self._heading_level + 1), self._heading_level
        )
        anchor = (
            context.take_anchor(embed_anchor(excerpt.page)) if excerpt.is_whole and context.page else None
        )
        return (
            f"<div{attributes({'class': 'rp-embed', 'id': anchor})}>\n{renderer.html(excerpt.tokens)}</div>"
        )

    def paragraph_close(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return self._closers.pop()

    note_close = link_close = admonition_close = admonition_title_close = paragraph_close

    def image(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        token = tokens[idx]
        description = self.renderInlineAsText(token.children, options, env)
        name = unquote(finds_of(token)["link"].address).rpartition("/")[2]
        return self._embed(token, description) or self._whole_link(token, str(escape(description or name)))

    def html_block(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        source, html, end = tokens[idx].content, "", 0
        for attribute, link in finds_of(tokens[idx])["links"].items():
            address = self._context.address(link)
            html += self._raw(source[end : attribute.start if address else attribute.name_start])
            html += (
                (f'"{escape(address)}"' if attribute.is_whole else str(escape(address))) if address else ""
            )
            self._after_raw_link = self._context.after_link(link) or self._after_raw_link
            end = attribute.end
        return self._styled(in_house_style(html + self._raw(source[end:])))

    def _styled(self, html: str) -> str:
        """On paper, keep the page's `<style>` to its own chapter."""
        return restyled(html, chapter_style) if self._on_paper else html

    def _raw(self, html: str) -> str:
        """The author's own HTML, with what follows an open link put in where it closes."""
        before, closer, rest = html.partition("</a>")
        if not closer:
            return html
        after, self._after_raw_link = self._after_raw_link, ""
        return f"{before}{after}{closer}{rest}"

    html_inline = html_block

    def table_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        given = tokens[idx].attrs | {"class": f"rp-table {tokens[idx].attrs.get('class', '')}".strip()}
        rolling = roll_attribute(self._context, finds_of(tokens[idx]).get("rolled", ()))
        return f'<div class="rp-scroll" tabindex="0"><table{attributes(given)}{rolling}>\n'

    def td_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        unbroken = {"class": "rp-range"} if _RANGE.fullmatch(tokens[idx + 1].content) else {}
        return f"<td{attributes(tokens[idx].attrs | unbroken)}>"

    def table_close(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return "</table></div>\n"

    def footnote_ref(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        number = syntax_of(tokens[idx])["id"] + 1
        note = escape(self._context.element_id(f"note:{number}"))
        return f'<sup class="rp-footnote"><a href="#{note}">{number}</a></sup>'

    def footnote_block_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return '<ol class="rp-footnotes">\n'

    def footnote_block_close(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return "</ol>\n"

    def footnote_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        note = self._context.element_id(f"note:{syntax_of(tokens[idx])['id'] + 1}")
        return f'<li id="{escape(note)}">'

    def footnote_close(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return "</li>\n"


class _ExcerptRenderer(_Renderer):
    """Text away from its page: it brings its footnotes, and leaves the page's anchors and styles behind."""

    def __init__(self, context: PageContext, home: Page, *, in_rule: bool = False) -> None:
        super().__init__(context, home, in_rule=in_rule)
        self._notes: list[int] = []
        self._deeper = 0

    def deepen(self, levels: int, under: int) -> None:
        """Put its headings this many levels lower, as it stands under one of the level `under`."""
        self._deeper, self._heading_level = max(levels, 0), under

    def heading_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        self._heading_level = min(int(tokens[idx].tag[1]) + self._deeper, 6)
        return f"<h{self._heading_level}{self.renderAttrs(tokens[idx])}>"

    def heading_close(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return f"</h{self._heading_level}>\n"

    def block_anchor(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return ""

    def html(self, tokens: Tokens) -> Markup:
        text, notes = super().html(tokens), Markup()
        for number in self._notes:  # which grows, if one note cites another
            notes += Markup("<li>{}</li>").format(super().html(self._home.footnotes[number]))
        return text + Markup('<ol class="rp-footnotes">{}</ol>').format(notes) if notes else text

    def footnote_ref(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        if (number := syntax_of(tokens[idx])["id"]) not in self._notes:
            self._notes.append(number)
        return f'<sup class="rp-footnote">{self._notes.index(number) + 1}</sup>'

    def rule(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        """In a rule's footnote, or in what a rule embeds, a rule is only named: it may be that very one."""
        rule, context = finds_of(tokens[idx])["rule"], self._context
        if self._in_rule:
            return str(context.ref(rule.id))
        return str(rule_block(context, rule, rule_text(context, rule), anchored=False))

    def macro(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        display = self._context.checked.displays[finds_of(tokens[idx])["macro"]]
        return str(
            self._context.ref(display.id)
            if isinstance(display, ShowRule) and self._in_rule
            else macro_html(display, self._context)
        )

    def span_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return f"<span{self.renderAttrs(tokens[idx])}>"

    def page_break(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return ""

    def _styled(self, html: str) -> str:
        return without_styles(html)
