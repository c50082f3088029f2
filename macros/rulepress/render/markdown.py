"""Markdown tokens as HTML. These are the very tokens that were checked."""

from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape

from rulepress.book.macros import ShowRule
from rulepress.book.markdown.parser import markdown
from rulepress.book.page import Page
from rulepress.book.rule import Rule
from rulepress.play.grammar import typeset

from .code import code_block
from .figures import draw, strip
from .rules import rule_block
from .view import View

Tokens = Sequence[Token]

_EMPHASIS = MarkdownIt("zero").enable(["emphasis", "backticks", "escape", "entity"])


def page_html(view: View, page: Page) -> Markup:
    return _Renderer(view).html(page.tokens, footnotes=True)


def rule_text(view: View, rule: Rule) -> Markup:
    """A rule's one text, as pages, the reference and the cards all show it."""
    return _Renderer(view).html(rule.tokens, footnotes=view.scope.home(rule) is view.page)


@draw.register
def _rule_again(figure: ShowRule, view: View) -> Markup:
    names = (figure.id, *view.scope.rulings(figure.id))
    rules = (rule for name in names for rule in view.scope.readings(name, view.language))
    return Markup().join(rule_block(view, rule, rule_text(view, rule), anchored=False) for rule in rules)


class _Renderer(RendererHTML):
    """A method named after a type of token renders it."""

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view
        self._closers: list[str] = []
        self._after_raw_link = ""

    def html(self, tokens: Tokens, *, footnotes: bool) -> Markup:
        return Markup(self.render(tokens, markdown().options, {"footnotes": footnotes}))

    def text(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return typeset(self._view.language, tokens[idx].content).replace("&", "&amp;").replace("<", "&lt;")

    def rule(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        rule = tokens[idx].meta["rule"]
        return str(rule_block(self._view, rule, rule_text(self._view, rule), anchored=True))

    def macro(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return str(draw(self._view.checked.figures[tokens[idx].meta["macro"]], self._view))

    def claim(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        wording = _EMPHASIS.renderInline(typeset(self._view.language, tokens[idx].content))
        return f'<span class="rp-claim">{wording}</span>'

    def fence(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        if example := tokens[idx].meta.get("example"):
            return "" if example.options.hidden else str(strip(self._view, example))
        return str(code_block(tokens[idx].content, tokens[idx].info))

    code_block = fence

    def paragraph_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        macros = (child.meta["macro"] for child in tokens[idx + 1].children or () if child.type == "macro")
        if any(self._view.checked.figures[macro].is_block for macro in macros):
            self._closers.append("</div>\n")
            return '<div class="rp-figures">'
        self._closers.append("" if tokens[idx].hidden else "</p>\n")
        return "" if tokens[idx].hidden else "<p>"

    def heading_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        token = tokens[idx]
        anchor = f' id="{escape(self._view.element_id(token.meta["anchor"]))}"' if token.meta else ""
        return f"<{token.tag}{anchor}>"

    def link_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        address, title = self._view.address(tokens[idx].meta["link"]), tokens[idx].attrGet("title")
        self._closers.append(f"{self._view.after_link(tokens[idx].meta['link'])}</a>" if address else "")
        titled = Markup(' title="{}"').format(title) if title else ""
        return f'<a href="{escape(address)}"{titled}>' if address else ""

    def paragraph_close(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return self._closers.pop()

    link_close = paragraph_close

    def image(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        token = tokens[idx]
        description = self.renderInlineAsText(token.children, options, env)
        return str(
            Markup('<img src="{}" alt="{}">').format(self._view.address(token.meta["link"]), description)
        )

    def html_block(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        source, html, end = tokens[idx].content, "", 0
        for attribute, link in tokens[idx].meta["links"].items():
            address = self._view.address(link)
            html += self._raw(source[end : attribute.start if address else attribute.name_start])
            html += f'"{escape(address)}"' if address else ""
            self._after_raw_link = self._view.after_link(link) or self._after_raw_link
            end = attribute.end
        return html + self._raw(source[end:])

    def _raw(self, html: str) -> str:
        """The author's own HTML, with what follows an open link put in where it closes."""
        before, closer, rest = html.partition("</a>")
        if not closer:
            return html
        after, self._after_raw_link = self._after_raw_link, ""
        return f"{before}{after}{closer}{rest}"

    html_inline = html_block

    def table_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return '<div class="rp-scroll" tabindex="0"><table class="rp-table">\n'

    def table_close(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return "</table></div>\n"

    def footnote_ref(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        number = tokens[idx].meta["id"] + 1
        note = escape(self._view.element_id(f"note:{number}"))
        return f'<sup class="rp-footnote"><a href="#{note}">{number}</a></sup>' if env["footnotes"] else ""

    def footnote_block_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return '<ol class="rp-footnotes">\n'

    def footnote_block_close(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return "</ol>\n"

    def footnote_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        note = self._view.element_id(f"note:{tokens[idx].meta['id'] + 1}")
        return f'<li id="{escape(note)}">'

    def footnote_close(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return "</li>\n"

    def footnote_anchor(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return ""
