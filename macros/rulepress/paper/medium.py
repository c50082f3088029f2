"""How paper spells links."""

import os
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.book.page import Page
from rulepress.check.checked import Checked, Target
from rulepress.draw.theme import Output
from rulepress.load.game import Game
from rulepress.play.narration import Narrator


class LooseSheet:
    """A reference or a card: it shows images, and has no page to refer to."""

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


class BoundPages(LooseSheet):
    """The rulebook: a link to any of the game's pages leads to its chapter, and gives its page number."""

    def __init__(self, checked: Checked, book: Book, language: str) -> None:
        super().__init__(book.game)
        self._book, self._see_page = book, Narrator(book.game, language).phrase("see-page")
        self._chapters = {page.name: (page, checked.anchors(page)) for page in book.pages_in(language)}

    def href(self, target: Target, *, embeds: bool = False) -> str | None:
        return f"#{to}" if (to := self._id(target)) else super().href(target, embeds=embeds)

    def after_link(self, target: Target) -> Markup:
        reference = Markup('<span class="page">\u00a0({}\u00a0<span data-page-of="{}">00</span>)</span>')
        return reference.format(self._see_page, to) if (to := self._id(target)) else Markup()

    def _id(self, target: Target) -> str | None:
        if not isinstance(target.to, Page) or target.to not in self._book.pages:
            return None
        # A link from an untranslated page may name an anchor that this language's chapter lacks.
        page, anchors = self._chapters[target.to.name]
        return self.element_id(page, target.anchor if target.anchor in anchors else "")
