"""The rulebook: a cover, the contents, and the game's pages as chapters."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice

from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.book.macros import ShowSources
from rulepress.book.page import Page
from rulepress.draw.pictures import Drawing
from rulepress.draw.templating import even_rows
from rulepress.game.fields import STANDARD_DIE
from rulepress.play.grammar import typeset
from rulepress.render.markdown import page_html
from rulepress.render.view import View

from . import ornaments
from .composer import Composer
from .job import Manuscript
from .medium import BoundPages

COVER_DICE = 5
CONTENTS_LINES = 44  # that a column of one page holds


def rulebook(composer: Composer, book: Book, view: View) -> Manuscript:
    game, pages, figures = book.game, book.pages_in(view.language), view.checked.figures
    bound = BoundPages(view.checked, book, view.language)
    cover = composer.fill(
        "cover.html",
        dice=_cover_dice(composer),
        burst=ornaments.burst,
        halftone=ornaments.halftone,
        overflow=composer.overflow(
            game.place_of(game.manifest.title),
            f"the rulebook's cover overflows in `{composer.language}`; shorten the title, tagline or credits",
        ),
    )
    body = composer.fill(
        "rulebook.html",
        cover=cover,
        columns=_contents_columns(pages),
        chapters=Markup().join(
            _chapter(View(view.lookups, book, view.language, bound, page), page) for page in pages
        ),
        pages=pages,
        id=bound.element_id,
        typeset=partial(typeset, composer.language),
        sources_shown=any(isinstance(figures[m], ShowSources) for page in pages for m in page.macros),
    )
    return composer.manuscript(composer.narrator.phrase("rulebook-title"), body, book.files(view.language))


def _chapter(view: View, page: Page) -> Markup:
    return view.canvas.fill("chapter.html", page=page, id=view.element_id(""), html=page_html(view, page))


def _contents_columns(pages: Sequence[Page]) -> list[Sequence[Page]]:
    """Two if they fit on one page. Over several pages, they would read out of order."""
    halves = even_rows(pages, len(pages) // 2 + 1)
    lines = (sum(1.5 + sum(h.level == 2 for h in page.headings) for page in half) for half in halves)
    return halves if max(lines, default=0) <= CONTENTS_LINES else [pages]


def _cover_dice(composer: Composer) -> list[Markup]:
    """The game's own kinds of dice if it has any, each showing its best faces."""
    dice, drawing = composer.game.dice, Drawing(composer.canvas)
    kinds = [kind for kind in dice if kind != STANDARD_DIE] or [STANDARD_DIE]
    return [
        drawing.dice(dice[kind][-1 - abs(2 * index - COVER_DICE + 1) % len(dice[kind])], kind=kind)
        for index, kind in enumerate(islice(cycle(kinds), COVER_DICE))
    ]
