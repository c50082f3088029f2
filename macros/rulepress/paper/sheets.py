"""Character sheets, each starting a page."""

from collections.abc import Sequence

from rulepress.book.book import Book
from rulepress.book_html.context import PageContext
from rulepress.book_html.engine_cells import engine_cells
from rulepress.game_html.sheet import sheet_html
from rulepress.load.game import OWN_SHEET

from .composer import Composer
from .entries import RuleTexts
from .job import Manuscript
from .team import TeamMember


def sheets(
    composer: Composer, book: Book, context: PageContext, team: Sequence[TeamMember], *, flat: bool
) -> Manuscript:
    """A sheet for each of the team, or a blank one if it is empty. A `flat` sheet has no form fields."""
    subjects = [(member.character, member.portrait) for member in team]
    filled = [
        sheet_html(
            composer.templates,
            composer.game,
            character,
            fields="none" if flat else "all",
            prefix=f"{number}-" if len(team) > 1 else "",
            reminders=RuleTexts(context),
            portrait=portrait,
            cells=engine_cells(context),
        )
        for number, (character, portrait) in enumerate(subjects or [(None, None)], 1)
    ]
    names = ", ".join(composer.narrator.text(member.character.name) for member in team)
    sources = [*(member.file for member in team), book.game.folder / OWN_SHEET, *book.files(context.language)]
    body = composer.fill("sheets.html", sheets=filled)
    return composer.manuscript(names or composer.narrator.phrase("sheet"), body, sources)
