"""Check a lone page, such as a play report, in order to print it."""

from collections.abc import Sequence
from pathlib import Path

from rulepress.book.book import Book
from rulepress.book.page import Page
from rulepress.load.audience import Audiences
from rulepress.load.files import real
from rulepress.problems import InputError, error

from .checked import Checked, Target
from .edition import Edition, select
from .links import Links
from .pictures import set_aside_unprintable
from .selection import check_files


def check_handout(
    file: Path, root: Path | None, name: str, assignments: Sequence[str], audiences: Audiences | None
) -> tuple[Edition, Book, Page]:
    """Check one page, which needs no example, and give it as an edition has it. Raises its errors."""
    checked = check_files([file], root, name, assignments, to_publish=True)
    checked.project.require_assignments_used()
    book = checked.project.book(name)
    page = next((page for page in checked.scopes if real(page.path) == real(file)), None)
    if book and page:
        if checked.scopes[page].game is not book.game:
            remedy = "name its game in the command, or change its `game:`"
            raise error(page.place, "wrong-file", f"this page is not for `{book.game.name}`; {remedy}")
        _find_images(checked, page)
        set_aside_unprintable(checked)
    if not (book and page) or any(problem.code != "no-example" for problem in checked.problems.errors):
        raise InputError(*(problem for problem in checked.problems if problem.code != "no-example"))
    edition = select(checked, audiences)
    if (narrow := next((each for each in edition.scopes if each.path == page.path), None)) is None:
        remedy = "name its audience with `--audience`"
        raise error(
            page.place, "audience", f"the edition for {edition.name} has nothing of this page; {remedy}"
        )
    return edition, edition.book_of(book.game), narrow


def _find_images(checked: Checked, page: Page) -> None:
    """Find a handout's images, which lie under its folder. A link to any other file keeps only its words."""
    links = Links(checked, page.path.parent)
    for link in page.links:
        if link not in checked.targets and (link.embeds or not (link.may_stay_text or link.outside)):
            if link.embeds:
                links.check_link(link, page)
            else:
                checked.targets[link] = Target(page.path)
