"""The rulebook: a cover, the contents, and the game's pages as chapters."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice

from markupsafe import Markup, escape

from rulepress.check.figures import ShowSources
from rulepress.check.grammar import typeset
from rulepress.game.fields import STANDARD_DIE
from rulepress.read.page import Page
from rulepress.render.drawing import Drawing

from . import ornaments
from .document import Manuscript
from .edition import Edition
from .medium import PaperRenderer, Volume

COVER_DICE = 5
CONTENTS_LINES = 44  # that a column of one page holds

_INNER_LINK = re.compile(r'<a(?P<before>\s[^>]*?|)\shref="#(?P<to>[^"]+)"(?P<rest>.*?)</a>', re.DOTALL)


def rulebook(edition: Edition) -> Manuscript:
    game, volume, figures = edition.game, Volume(edition.game), edition.library.checked.figures
    cover = edition.fill(
        "cover.html",
        dice=_cover_dice(edition),
        burst=ornaments.burst,
        halftone=ornaments.halftone,
        misfit=edition.misfit(
            game.place_of(game.manifest.title),
            f"the rulebook's cover overflows in `{edition.language}`; shorten the title, tagline or credits",
        ),
    )
    chapters = Markup().join(_chapter(edition, volume, page) for page in edition.pages)
    body = edition.fill(
        "rulebook.html",
        cover=cover,
        columns=_contents_columns(edition.pages),
        chapters=_with_page_references(chapters, escape(edition.narrator.phrase("see-page"))),
        id=volume.element_id,
        typeset=partial(typeset, edition.language),
        sources_shown=any(isinstance(figures[m], ShowSources) for page in edition.pages for m in page.macros),
    )
    return edition.manuscript(edition.narrator.phrase("rulebook-title"), body)


def _chapter(edition: Edition, volume: Volume, page: Page) -> Markup:
    html = PaperRenderer(edition.library, edition.scope, edition.language, volume, page).html(page)
    return edition.fill("chapter.html", page=page, id=volume.element_id(page, ""), html=html)


def _contents_columns(pages: Sequence[Page]) -> list[Sequence[Page]]:
    """Two if they fit on one page. Over several pages, they would read out of order."""
    halves = PaperRenderer.rows(pages, len(pages) // 2 + 1)
    lines = (sum(1.5 + sum(h.level == 2 for h in page.headings) for page in half) for half in halves)
    return halves if max(lines, default=0) <= CONTENTS_LINES else [pages]


def _cover_dice(edition: Edition) -> list[Markup]:
    """The game's own kinds of dice if it has any, each showing its best faces."""
    dice, drawing = edition.game.dice, Drawing(edition.narrator)
    kinds = [kind for kind in dice if kind != STANDARD_DIE] or [STANDARD_DIE]
    return [
        drawing.dice(dice[kind][-1 - abs(2 * index - COVER_DICE + 1) % len(dice[kind])], kind=kind)
        for index, kind in enumerate(islice(cycle(kinds), COVER_DICE))
    ]


def _with_page_references(body: Markup, page: str) -> Markup:
    """`page` is the word that leads the number."""
    ids = set(re.findall(r' id="([^"]*)"', body))

    def refer(link: re.Match[str]) -> str:
        # An anchor in raw HTML bears no chapter's name, and one in an untranslated page may have no twin.
        chapter, _, anchor = link["to"].partition(":")
        to = next((known for known in (link["to"], anchor) if known in ids), f"{chapter}:")
        gap = f'<span data-page-of="{to}">00</span>'
        reference = (
            "" if anchor.startswith("note:") else f'<span class="page">\u00a0({page}\u00a0{gap})</span>'
        )
        return f'<a{link["before"]} href="#{to}"{link["rest"]}{reference}</a>'

    return Markup(_INNER_LINK.sub(refer, body))
