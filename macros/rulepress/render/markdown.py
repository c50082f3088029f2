"""Markdown tokens as HTML. These are the very tokens that were checked."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape

from rulepress.check.grammar import typeset
from rulepress.read.markdown.parser import markdown
from rulepress.read.prose import Link

from .code import code_block

if TYPE_CHECKING:
    from .renderer import Renderer

Tokens = Sequence[Token]

_EMPHASIS = MarkdownIt("zero").enable(["emphasis", "backticks", "escape", "entity"])


class MarkdownRenderer(RendererHTML):
    """A method named after a type of token renders it. The book's own tokens are handed to `book`."""

    def __init__(self, book: "Renderer") -> None:
        super().__init__()
        self._book = book
        self._closers: list[str] = []

    def html(self, tokens: Tokens, *, footnotes: bool = True) -> Markup:
        return Markup(self.render(tokens, markdown().options, {"footnotes": footnotes}))

    def text(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return typeset(self._book.language, tokens[idx].content).replace("&", "&amp;").replace("<", "&lt;")

    def rule(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return str(self._book.rule_in_place(tokens[idx].meta["rule"]))

    def macro(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return str(self._book.macro(tokens[idx].meta["macro"]))

    def claim(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        wording = _EMPHASIS.renderInline(typeset(self._book.language, tokens[idx].content))
        return f'<span class="rp-claim">{wording}</span>'

    def fence(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        if example := tokens[idx].meta.get("example"):
            return "" if example.heading.hidden else str(self._book.strip(example, (), example))
        return str(code_block(tokens[idx].content, tokens[idx].info))

    code_block = fence

    def paragraph_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        macros = (child.meta["macro"] for child in tokens[idx + 1].children or () if child.type == "macro")
        if any(self._book.checked.figures[macro].is_block for macro in macros):
            self._closers.append("</div>\n")
            return '<div class="rp-figures">'
        self._closers.append("" if tokens[idx].hidden else "</p>\n")
        return "" if tokens[idx].hidden else "<p>"

    def heading_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        token = tokens[idx]
        anchor = f' id="{escape(self._book.element_id(token.meta["anchor"]))}"' if token.meta else ""
        return f"<{token.tag}{anchor}>"

    def link_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        address, title = self._book.address(tokens[idx].meta["link"]), tokens[idx].attrGet("title")
        self._closers.append("</a>" if address else "")
        titled = Markup(' title="{}"').format(title) if title else ""
        return f'<a href="{escape(address)}"{titled}>' if address else ""

    def paragraph_close(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return self._closers.pop()

    link_close = paragraph_close

    def image(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        token = tokens[idx]
        description = self.renderInlineAsText(token.children, options, env)
        return str(
            Markup('<img src="{}" alt="{}">').format(self._book.address(token.meta["link"]), description)
        )

    def html_block(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        html = tokens[idx].content
        links: dict[Any, Link] = tokens[idx].meta["links"]
        for attribute, link in reversed(links.items()):
            html = (
                f'{html[: attribute.start]}"{escape(self._book.address(link) or "#")}"{html[attribute.end :]}'
            )
        return html

    html_inline = html_block

    def table_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return '<div class="rp-scroll" tabindex="0"><table class="rp-table">\n'

    def table_close(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return "</table></div>\n"

    def footnote_ref(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        number = tokens[idx].meta["id"] + 1
        note = escape(self._book.element_id(f"note:{number}"))
        return f'<sup class="rp-footnote"><a href="#{note}">{number}</a></sup>' if env["footnotes"] else ""

    def footnote_block_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return '<ol class="rp-footnotes">\n'

    def footnote_block_close(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return "</ol>\n"

    def footnote_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        note = self._book.element_id(f"note:{tokens[idx].meta['id'] + 1}")
        return f'<li id="{escape(note)}">'

    def footnote_close(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return "</li>\n"

    def footnote_anchor(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return ""
