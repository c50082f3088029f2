"""How paper spells links, and lays out what the site leaves to the browser."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from markupsafe import Markup

from rulepress.check.checked import Target
from rulepress.read.game import Game
from rulepress.read.page import Page
from rulepress.read.prose import Link
from rulepress.render.renderer import Renderer
from rulepress.render.templating import fill

TEMPLATES = Path(__file__).parent / "templates"

Item = TypeVar("Item")


class Leaflet:
    """A loose sheet or a card: it shows images, and has no page to refer to."""

    is_paper = True

    def __init__(self, game: Game) -> None:
        self.game = game

    def href(self, target: Target) -> str | None:
        if isinstance(target.to, Path):
            return quote(Path(os.path.relpath(target.to, self.game.folder)).as_posix())
        return None

    def element_id(self, page: Page | None, anchor: str) -> str:
        return f"{page.name}:{anchor}" if page else anchor


class Volume(Leaflet):
    """The rulebook: a link to any of the game's pages leads to its chapter, in whatever language."""

    def href(self, target: Target) -> str | None:
        page = target.to
        if isinstance(page, Page) and page.path.is_relative_to(self.game.folder):
            return f"#{self.element_id(page, target.anchor)}"
        return super().href(target)


class PaperRenderer(Renderer):
    """A template of paper's own wins over the shared one of that name."""

    def fill(self, template: str, /, **data: object) -> Markup:
        if (TEMPLATES / template).is_file():
            return fill(TEMPLATES / template, self.narrator, book=self, **data)
        return super().fill(template, **data)

    def address(self, link: Link) -> str | None:
        """A link to a file of the project would only lead to the author's disk."""
        target = self.checked.targets.get(link)
        return None if target and isinstance(target.to, Path) and not link.embeds else super().address(link)

    @staticmethod
    def rows(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
        """As few rows as will do, as even as can be: five by fours make 3 and 2, not 4 and 1."""
        count = -(-len(items) // most)
        ends = [-(-len(items) * row // count) for row in range(1, count + 1)]
        return [items[start:end] for start, end in zip([0, *ends], ends, strict=False)]
