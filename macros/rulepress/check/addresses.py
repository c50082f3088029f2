"""Check that all of a project has a place in its site, and one of its own."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rulepress.book.page import Page
from rulepress.load.files import PAGE_SUFFIXES, is_file, real
from rulepress.problems import Problem, quoted, shown, start_of

from .checked import Checked
from .files import docs_files
from .references import references_in


def address_problems(checked: Checked, root: Path) -> Iterator[Problem]:
    """Report the pages that would take another's address, and the files that a site could not be given."""
    games = {game.name for game in checked.games}
    for page in checked.docs:
        if page.name.partition("/")[0] in games:
            cause = "a game has this page's place in the site"
            yield Problem(page.place, "reserved-name", f"{cause}; rename or move it")
    for pages in (checked.docs, *(checked.books[game].pages for game in checked.games)):
        yield from _shared_addresses(pages)
    yield from _stray_links(checked, root)
    for file in {to for to, _ in checked.targets.values() if isinstance(to, Path)}:
        yield from _missing_references(file)


def _shared_addresses(pages: Sequence[Page]) -> Iterator[Problem]:
    taken: dict[tuple[str | None, str], Page] = {}
    for page in pages:
        first = taken.setdefault((page.language, page.name.removesuffix("/index")), page)
        if first.name != page.name:
            cause = f"this page and {shown(first.path)} would have one address in the site"
            yield Problem(page.place, "duplicate", f"{cause}; rename one")


def _stray_links(checked: Checked, root: Path) -> Iterator[Problem]:
    """The symbolic links in `docs/` that lead nowhere, round in a loop or out of the project."""
    for path in docs_files(root):
        if checked.project.settings.excludes(path) or path.suffix.lower() in PAGE_SUFFIXES:  # which is read
            continue
        if not real(path).is_relative_to(real(root)):
            cause = "this is a link to a file outside the project"
            yield Problem(start_of(path), "outside-project", f"{cause}; copy the file in")
        elif not is_file(path):
            cause = "this is a link that leads nowhere, or round in a loop"
            yield Problem(start_of(path), "unreadable-file", f"{cause}; remove it")


def _missing_references(file: Path) -> Iterator[Problem]:
    for inner in references_in(file):
        if inner.is_shown and not is_file(inner.file):
            cause = f"there is no file {quoted(inner.address)}, so it is not shown"
            yield Problem(inner.place, "broken-link", f"{cause}; check its path", "warning")
