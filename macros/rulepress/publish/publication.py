"""Everything that a site holds, made before anything is written."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from rulepress.book.documents import EBOOK_FILE, has_ebook, pdf_file, pdfs
from rulepress.book_html.lookups import Lookups
from rulepress.check.checker import check_project
from rulepress.check.edition import Edition, select
from rulepress.check.files import as_published
from rulepress.check.pictures import set_aside_unprintable
from rulepress.load.audience import Audiences
from rulepress.paper import Printable, compose, print_documents
from rulepress.problems import Problems
from rulepress.runtime.progress import progress_shown

from .addresses import SiteMap, preview_path
from .browser_play import BrowserPlay
from .looks import look_files
from .pages import LanguageSite, WebPage


class Publication:
    """All the pages and files of a site, by their paths from its root.

    Pages are rendered when first read, and PDFs when `print` is called.
    """

    def __init__(self, checked: Edition, site: SiteMap) -> None:
        self.checked, self.site, self._lookups = checked, site, Lookups(checked)
        self._page_counts: dict[str, int] = {}
        self.print_warnings = Problems()  # what a print shop advises against, in what is printed so far
        self.browser_play = BrowserPlay(self._lookups, site)
        self.languages = {
            code: LanguageSite(self._lookups, site, code, self._page_counts, self.browser_play)
            for code in site.languages
        }
        self.pages: dict[str, WebPage] = {
            page.path: page
            for language_site in self.languages.values()
            for page in language_site.pages.values()
        }
        self.files: dict[str, Path | bytes] = look_files(checked) | {
            site.file_path(file): as_published(file) for file in checked.files.linked
        }
        self.files |= {path: file for file, path in site.portraits.items()}
        self.printables = {
            site.pdf_path(game, language, pdf_file(name, paper)): Printable(game, language, name, paper)
            for game in (checked.games if site.pdf else [])
            for language in game.languages
            for name, papers in pdfs(checked.books[game]).items()
            for paper in papers
        } | {
            site.pdf_path(game, language, EBOOK_FILE): Printable(game, language, "epub", "")
            for game in checked.games
            for language in game.languages
            if has_ebook(checked.books[game])
        }

    def print(self, paths: Iterable[str], chores: Iterable[object] = ()) -> None:
        """Add these PDFs and e-books, and their previews, to `files`."""
        wanted = {path: self.printables[path] for path in paths}
        for path in [path for path in wanted if wanted[path].name == "epub"]:
            self._add_ebook(path, wanted.pop(path))
        documents = dict(zip(wanted, compose(self._lookups, wanted.values()), strict=True))
        store, warnings = self.checked.project.cache, self.print_warnings
        printed = print_documents(list(documents.values()), store, chores, warnings) if documents else {}
        for path, document in documents.items():
            self.files[path], self._page_counts[path] = printed[document].pdf, printed[document].pages
            if document.paper == pdfs(self.checked.books[document.game])[document.name][0]:
                self.files[preview_path(path)] = printed[document].preview

    def _add_ebook(self, path: str, wanted: Printable) -> None:
        from rulepress.epub import make_ebook  # only now, since most builds make none

        ebook = make_ebook(self._lookups, self.checked.books[wanted.game], wanted.language)
        self.files[path], self.files[preview_path(path)] = ebook

    def finish(self) -> None:
        """Make all of it now, so that any problem comes before the first file is written."""
        problems = Problems()
        written = (page for page in self.pages.values() if page.source)  # the others count the PDFs' pages
        self.print(self.printables, chain(_drawing(written, problems), self.browser_play.packing()))
        self.files |= self.browser_play.files
        with progress_shown("Drawing pages") as show:
            for done, _ in enumerate(_drawing(self.pages.values(), problems), 1):
                show(done / len(self.pages))
        problems.raise_errors()


def _drawing(pages: Iterable[WebPage], problems: Problems) -> Iterator[object]:
    """Render the pages one at a time, and note their problems."""
    for page in pages:
        html = None
        with problems.gathering():
            html = page.html
        yield html


def publish(
    root: Path, language: str, *, pdf: bool, directory_urls: bool, audiences: Audiences | None = None
) -> Publication:
    """Check a project, and lay out an edition's site. `language` goes at the root, if any game has it."""
    checked = check_project(root)
    checked.problems.raise_errors()
    edition = select(checked, audiences)
    if pdf or any(has_ebook(edition.books[game]) for game in edition.games):
        set_aside_unprintable(edition)
    return Publication(edition, SiteMap(edition, root, language, pdf=pdf, directory_urls=directory_urls))
