"""Drafts: pages that are in no edition. They are set aside, with their problems."""

from collections.abc import Iterable
from pathlib import Path

from rulepress.game.text import fold
from rulepress.load.project_settings import ProjectSettings
from rulepress.problems import Problems

from .page import Page, read_page


def read_pages(
    files: Iterable[tuple[Path, str, str | None]],
    original: str | None,
    settings: ProjectSettings,
    problems: Problems,
) -> tuple[list[Page], list[Page]]:
    """Read files, each with its name and language, and give the pages of the book, then the drafts.

    What the project excludes is a draft. One in the `original` language takes its translations with it.
    """
    noted: dict[Page, Problems] = {}
    for path, name, language in files:
        own = Problems()
        noted[read_page(path, name, language, own)] = own
    for page in noted:
        page.is_draft |= settings.excludes(page.path)
    drafted = {fold(page.name) for page in noted if page.is_draft and page.language == original}
    for page, own in noted.items():
        page.is_draft |= fold(page.name) in drafted
        problems.add(() if page.is_draft else own)
    return [page for page in noted if not page.is_draft], [page for page in noted if page.is_draft]
