"""Drafts: pages that their author keeps to themselves. They are set aside, with their problems."""

from collections.abc import Iterable
from pathlib import Path

from rulepress.game.text import fold
from rulepress.problems import Problems

from .page import Page, read_page


def read_pages(
    files: Iterable[tuple[Path, str, str | None]], original: str | None, problems: Problems
) -> tuple[list[Page], list[Page]]:
    """Read files, each with its name and language, and give the public pages, then the drafts.

    A draft in the `original` language takes its translations with it.
    """
    noted: dict[Page, Problems] = {}
    for path, name, language in files:
        own = Problems()
        noted[read_page(path, name, language, own)] = own
    drafted = {fold(page.name) for page in noted if page.is_draft and page.language == original}
    for page, own in noted.items():
        page.is_draft |= fold(page.name) in drafted
        problems.add(() if page.is_draft else own)
    return [page for page in noted if not page.is_draft], [page for page in noted if page.is_draft]
