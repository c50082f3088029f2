"""What links and anchors become on paper."""

import os
import re
from html import unescape
from pathlib import Path
from urllib.parse import quote, unquote

from markupsafe import Markup, escape

from rulepress.book.book import Book
from rulepress.book.page import Page
from rulepress.check.checked import Checked, GeneratedPage, Target
from rulepress.game_html.theme import Output
from rulepress.load.game import Game
from rulepress.play.narration import Narrator

_LINK = re.compile(
    r"""<svg\b.*?</svg> | <a\s[^<>]*?\bhref=(["'])(?P<address>[^<>]*?)\1[^<>]*> (?P<words>.*?) </a>""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_OUTSIDE = re.compile(r"(?:https?:|ftp:)?//|mailto:|tel:", re.IGNORECASE)
_ONLY_A_PAGE = re.compile(r'\s*(<span class="page"[^<>]*>[^<>]*</span>)?')


def with_addresses(html: str) -> str:
    """Follow each link to another site with its address, which paper would lose.

    A link with no words shows nothing on the site, so it gets neither an address nor a page number.
    """

    def printed(link: re.Match[str]) -> str:
        if link["address"] is None:
            return link[0]
        if _ONLY_A_PAGE.fullmatch(link["words"]):
            return f"{html[link.start() : link.start('words')]}</a>"
        address, words = unescape(link["address"]), Markup(link["words"]).striptags()
        scheme = _OUTSIDE.match(address)
        if not scheme or unquote(address[scheme.end() :]).rstrip("/").lower() in unquote(words).lower():
            return link[0]
        shown = address if "//" in scheme[0] else address[scheme.end() :].partition("?")[0]
        return f'{link[0]} <span class="address" dir="ltr">({escape(shown)})</span>'

    return _LINK.sub(printed, html)


class PaperLinks:
    """Links on a reference, a card or a sheet: images are shown, and there is no page to refer to."""

    output: Output = "paper"

    def __init__(self, game: Game) -> None:
        self.game = game

    def href(self, target: Target, *, embeds: bool = False) -> str | None:
        # A link to a file of the project would only lead to the author's disk.
        if embeds and isinstance(target.to, Path):
            return quote(Path(os.path.relpath(target.to, self.game.folder)).as_posix())
        return None

    def after_link(self, target: Target) -> Markup:
        return Markup()

    def element_id(self, page: Page | None, anchor: str) -> str:
        return f"{page.name}:{anchor}" if page and anchor not in page.raw_anchors else anchor


class RulebookLinks(PaperLinks):
    """Links in the rulebook: one to a page of the game gives its page number, or says that it is online."""

    def __init__(self, checked: Checked, book: Book, language: str) -> None:
        super().__init__(book.game)
        narrator = Narrator(book.game, language)
        self._see_page, self._online = narrator.phrase("see-page"), narrator.phrase("see-online")
        self._pages = set(book.pages)
        self._chapters = {page.name: (page, checked.anchors(page)) for page in book.printed_in(language)}
        self.embedded = {  # where a page is printed inside another
            name: self.element_id(*where)
            for name, where in checked.embedded_in(book.printed_in(language)).items()
        }

    def href(self, target: Target, *, embeds: bool = False) -> str | None:
        return f"#{quote(to)}" if (to := self._id(target)) else super().href(target, embeds=embeds)

    def after_link(self, target: Target) -> Markup:
        if to := self._id(target):
            return Markup('<span class="page" data-page-of="{}">\u00a0({}\u00a000)</span>').format(
                to, self._see_page
            )
        if target.to in self._pages or isinstance(target.to, GeneratedPage):
            return Markup('<span class="page">\u00a0({})</span>').format(self._online)
        return Markup()

    def _id(self, target: Target) -> str | None:
        """The id of the element that a link leads to, if that is in the rulebook."""
        if not (isinstance(target.to, Page) and target.to in self._pages):
            return None
        if target.to.name not in self._chapters:
            return self.embedded.get(target.to.name)
        # A link from an untranslated page may name an anchor that this language's chapter lacks.
        page, anchors = self._chapters[target.to.name]
        return self.element_id(page, target.anchor if target.anchor in anchors else "")
