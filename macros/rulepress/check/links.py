"""Links and images. They are written from file to file, so they work in an editor too."""

import os
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from rulepress.book.documents import companion_pages, generated_pages, pdf_file, pdfs
from rulepress.book.page import Page
from rulepress.book.prose import Link
from rulepress.game.text import fold, suggest
from rulepress.load.files import PAGE_SUFFIXES, real
from rulepress.load.problems import error, quoted

from .checked import Checked, GeneratedPage, Target


class Links:
    """Finds what each link leads to."""

    def __init__(self, checked: Checked, root: Path) -> None:
        self.checked, self.root = checked, root
        self._anchors = cache(lambda to: {fold(anchor): anchor for anchor in checked.anchors(to)})
        self.destinations: dict[Path, Page | GeneratedPage] = {page.path: page for page in checked.docs}
        for game in checked.games:
            book = checked.books[game]
            made = [*generated_pages(book), *companion_pages(book)]
            printed = [pdf_file(name, paper) for name, papers in pdfs(book).items() for paper in papers]
            for language in game.languages:
                folder = game.folder / language
                self.destinations |= {folder / f"{name}.md": GeneratedPage(game, name) for name in made}
                self.destinations |= {folder / name: GeneratedPage(game, name) for name in printed}
                # A page that is not translated yet is shown in the original.
                for page in (*book.written_in(game.languages[0]), *book.written_in(language)):
                    self.destinations[folder / f"{page.name}{page.path.suffix}"] = page

    def resolve(self, link: Link, page: Page) -> Target | None:
        """`None` for an address outside the site."""
        written = quoted(unquote(link.address))
        try:
            address = urlsplit(link.address)
        except ValueError:
            raise error(link.place, "broken-link", f"{written} is not an address; retype it") from None
        if address.scheme or address.netloc:
            if link.embeds and address.scheme != "data":
                raise error(
                    link.place,
                    "outside-project",
                    f"{written} would be fetched from outside; copy it into the project",
                )
            return None
        if address.path.startswith("/"):
            raise error(
                link.place,
                "broken-link",
                f"{written} starts at the root, which breaks under a sub-path; make it relative",
            )

        path = Path(os.path.normpath(page.path.parent / unquote(address.path))) if address.path else page.path
        to = None if link.embeds else self.destinations.get(path) or self.destinations.get(path / "index.md")
        if to is None:
            return Target(self._file(path, link, page))
        if not address.fragment:
            return Target(to)
        anchors = self._anchors(to)
        wanted = unquote(address.fragment)
        if fold(wanted) not in anchors:
            raise error(
                link.place,
                "broken-link",
                f"{written} has no anchor {quoted(wanted)}; {suggest(wanted, sorted(anchors))}",
            )
        return Target(to, anchors[fold(wanted)])

    def _file(self, path: Path, link: Link, page: Page) -> Path:
        written, what = quoted(unquote(link.address)), "image" if link.embeds else "link"
        if "\0" in str(path) or not real(path).is_relative_to(real(self.root)):
            raise error(
                link.place,
                "outside-project",
                f"the {what} {written} leads out of the project; copy the file in",
            )
        if path.suffix.lower() in PAGE_SUFFIXES or not os.path.isfile(path):  # noqa: PTH113 (Path raises on long names)
            near = [os.path.relpath(known, page.path.parent) for known in self.destinations]
            remedy = (
                "check its path" if link.embeds else suggest(unquote(link.address), sorted(near, key=len))
            )
            raise error(
                link.place,
                "broken-link",
                f"the {what} {written} is broken, as the site has no such file; {remedy}",
            )
        if any(part.startswith(".") for part in path.relative_to(self.root).parts):
            raise error(
                link.place,
                "outside-project",
                f"the {what} {written} would publish a hidden file; rename or move it",
            )
        return path
