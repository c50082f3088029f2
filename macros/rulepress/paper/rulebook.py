"""The rulebook: a cover, the contents, and the game's pages as chapters."""

import re
from itertools import cycle, islice

from markupsafe import Markup

from rulepress.check.figures import ShowSources
from rulepress.check.grammar import typeset
from rulepress.game.fields import STANDARD_DIE
from rulepress.render.drawing import Drawing

from . import ornaments
from .document import Manuscript
from .edition import Edition
from .medium import PaperRenderer, Volume

COVER_DICE = 5


def rulebook(edition: Edition) -> Manuscript:
    game, volume, figures = edition.game, Volume(edition.game), edition.library.checked.figures
    chapters = {
        page: PaperRenderer(edition.library, edition.scope, edition.language, volume, page).html(page)
        for page in edition.pages
    }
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
    body = edition.fill(
        "rulebook.html",
        cover=cover,
        chapters=chapters,
        id=volume.element_id,
        typeset=lambda text: typeset(edition.language, text),
        sources_shown=any(isinstance(figures[m], ShowSources) for page in chapters for m in page.macros),
    )
    return edition.manuscript(edition.narrator.phrase("rulebook-title"), _without_dead_ends(body))


def _cover_dice(edition: Edition) -> list[Markup]:
    """The game's own kinds of dice if it has any, each showing its best faces."""
    dice, drawing = edition.game.dice, Drawing(edition.narrator)
    kinds = [kind for kind in dice if kind != STANDARD_DIE] or [STANDARD_DIE]
    return [
        drawing.dice(dice[kind][-1 - abs(2 * index - COVER_DICE + 1) % len(dice[kind])], kind=kind)
        for index, kind in enumerate(islice(cycle(kinds), COVER_DICE))
    ]


def _without_dead_ends(body: Markup) -> Markup:
    """An anchor in raw HTML bears no chapter's name, and one in an untranslated page may have no twin."""
    ids = set(re.findall(r' id="([^"]*)"', body))

    def mend(link: re.Match[str]) -> str:
        chapter, _, anchor = link[1].partition(":")
        return f'href="#{next((to for to in (link[1], anchor) if to in ids), f"{chapter}:")}"'

    return Markup(re.sub(r'href="#([^"]*)"', mend, body))
