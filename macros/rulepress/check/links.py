"""Check where each link and image leads."""

import os
import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from rulepress.book.book import Book
from rulepress.book.cells import cell_addresses
from rulepress.book.page import Page
from rulepress.book.prose import Link
from rulepress.game.text import fold, suggest
from rulepress.load.files import PAGE_SUFFIXES, real
from rulepress.problems import InputError, error, quoted

from .checked import Checked, GeneratedPage, Target
from .destinations import Destinations, on_disk

# As a virtual tabletop reads `[[1d6+2]]`; or no word at all, as in `[[1, 2]]`.
_ROLL = re.compile(r"/\w|.*(?<![^\W\d])[dw](?:\d|%|f\b)|[\W\d]*$", re.IGNORECASE)


class Links:
    """Finds what each link leads to."""

    def __init__(self, checked: Checked, root: Path) -> None:
        self.checked, self.root = checked, root
        self.destinations = Destinations(checked)
        self._anchors = cache(self._spellings)

    def check(self, page: Page) -> None:
        """Add the page's links to the `targets`, and report those that lead nowhere."""
        for link in page.links:
            if target := self.follow(link, page):
                self.checked.targets[link] = target

    def check_cells(self, book: Book, language: str) -> None:
        """Check the links in a game's tables, which start from the folder of the language."""
        if not (pages := book.pages_in(language)):
            return
        page = min(pages, key=lambda page: page.name.count("/"))
        for table in book.game.tables.values():
            for row, place in zip(table.cells, table.places, strict=True):
                for address in (
                    found for cell in row for found in cell_addresses(cell.in_language(language))
                ):
                    if target := self.follow(Link(place, address, embeds=False, may_stay_text=True), page):
                        self.checked.cell_targets[book.game, language, address] = target

    def follow(self, link: Link, page: Page) -> Target | None:
        """Where a link leads. `None` if it leaves the site, or if it is broken, which is then reported."""
        try:
            return self._by_name(link, page) if link.by_name else self._by_address(link, page)
        except InputError as failure:
            [problem] = failure.problems
            self.checked.problems.add(
                [problem._replace(severity="warning") if link.may_stay_text else problem]
            )
            return None

    def _by_name(self, link: Link, page: Page) -> Target | None:
        name, _, heading = link.address.partition("#")
        to = self.destinations.named(name.strip(), page)
        if isinstance(to, Path):
            return Target(self._file(to, link, page))
        if to is None and _ROLL.match(link.address):
            return None
        if to is None:
            remedy = suggest(name, self.destinations.names(page))
            raise error(link.place, "broken-link", f"no page or file is called {quoted(name)}; {remedy}")
        if link.embeds:
            cause = f"the page {quoted(link.address)} cannot be shown inside another"
            raise error(link.place, "foreign-markup", f"{cause}; remove the `!` to link to it")
        return self._target(to, heading.rpartition("#")[2], link)

    def _by_address(self, link: Link, page: Page) -> Target | None:
        """Where an ordinary link leads. `None` for an address outside the site."""
        written = quoted(unquote(link.address))
        try:
            address = urlsplit(link.address)
        except ValueError:
            raise error(link.place, "broken-link", f"{written} is not an address; retype it") from None
        if address.scheme or address.netloc:
            if link.embeds and address.scheme != "data":
                cause = f"{written} would be fetched from outside"
                raise error(link.place, "outside-project", f"{cause}; copy it into the project")
            return None
        path = unquote(address.path)
        if not link.embeds and (to := self.destinations.page(path, page)):
            return self._target(to, unquote(address.fragment), link)
        file = self.destinations.path(path, page)
        if path.startswith("/") and not on_disk(file):
            cause = f"{written} starts at the root, and this book has nothing there"
            raise error(link.place, "broken-link", f"{cause}; make it relative, or give its whole address")
        return Target(self._file(file, link, page))

    def _target(self, to: Page | GeneratedPage, anchor: str, link: Link) -> Target:
        if not anchor:
            return Target(to)
        anchors = self._anchors(to)
        if found := anchors.get(fold(anchor)) or anchors.get(_letters(anchor)):
            return Target(to, found)
        cause = f"{quoted(unquote(link.address))} has no anchor {quoted(anchor)}"
        raise error(link.place, "broken-link", f"{cause}; {suggest(anchor, sorted(set(anchors.values())))}")

    def _spellings(self, to: Page | GeneratedPage) -> dict[str, str]:
        """A page's anchors, by each way of writing them: our `player-s-kit` is other tools' `players-kit`."""
        anchors = sorted(self.checked.anchors(to))
        return {spell(anchor): anchor for spell in (_letters, fold) for anchor in anchors}

    def _file(self, path: Path, link: Link, page: Page) -> Path:
        written, what = quoted(unquote(link.address)), "image" if link.embeds else "link"
        file = on_disk(path)
        if "\0" in str(path) or not real(file or path).is_relative_to(real(self.root)):
            cause = f"the {what} {written} leads out of the project"
            raise error(link.place, "outside-project", f"{cause}; copy the file in")
        if path.suffix.lower() in PAGE_SUFFIXES or file is None:
            remedy = "check its path" if link.embeds else self._nearest(link, page)
            cause = f"the {what} {written} is broken, as the site has no such file"
            raise error(link.place, "broken-link", f"{cause}; {remedy}")
        if any(part.startswith(".") for part in file.relative_to(self.root).parts):
            cause = f"the {what} {written} would publish a hidden file"
            raise error(link.place, "outside-project", f"{cause}; rename or move it")
        return file

    def _nearest(self, link: Link, page: Page) -> str:
        near = [os.path.relpath(known, page.path.parent) for known in self.destinations.pages]
        return suggest(unquote(link.address), sorted(near, key=len))


def _letters(anchor: str) -> str:
    return re.sub(r"\W", "", fold(anchor))
