"""Documents that are printed on request, and are no part of a site: a team's sheets or cards, a handout."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from rulepress.book.book import Book
from rulepress.book.page import Page
from rulepress.book_html.context import PageContext
from rulepress.book_html.lookups import Lookups
from rulepress.book_html.markdown import page_html
from rulepress.check.edition import Edition
from rulepress.game_html.masthead import masthead

from .cards import team_cards
from .composer import Composer
from .job import Document, Manuscript
from .links import PaperLinks
from .sheets import sheets
from .team import TeamMember


def compose_team(
    checked: Edition,
    book: Book,
    language: str,
    name: str,
    paper: str,
    team: Sequence[TeamMember],
    *,
    flat: bool = False,
) -> Document:
    """These characters' `cards` or `sheet`, whichever `name` is. A `flat` sheet has no form fields."""
    composer = Composer(book.game, language, checked.project.root)
    context = PageContext(Lookups(checked), book, language, PaperLinks(book.game))
    if name == "cards":
        manuscript = team_cards(composer, book, context, team)
    else:
        manuscript = sheets(composer, book, context, team, flat=flat)
    portraits = (member.portrait for member in team if member.portrait)
    return Document(book.game, language, name, paper, _also_reading(manuscript, portraits))


def compose_handout(checked: Edition, page: Page, language: str, paper: str) -> Document:
    """One Markdown page as a document to print, under the game's masthead."""
    scope = checked.scopes[page]
    assert scope.game, "a handout is checked against a game"
    composer = Composer(scope.game, language, checked.project.root)
    context = PageContext(Lookups(checked), scope, language, PaperLinks(scope.game), page)
    head = masthead(composer.templates, scope.game, "")
    body = composer.fill("handout.html", masthead=head, html=page_html(context, page))
    manuscript = composer.manuscript(page.title, body, [page.path])
    return Document(scope.game, language, "handout", paper, _also_reading(manuscript, [page.path.parent]))


def _also_reading(manuscript: Manuscript, paths: Iterable[Path]) -> Manuscript:
    """The same manuscript, allowed to show these files and folders from outside the project too."""
    job = manuscript.job
    resources = job.resources._replace(roots=(*job.resources.roots, *paths))
    return replace(manuscript, job=job._replace(resources=resources))
