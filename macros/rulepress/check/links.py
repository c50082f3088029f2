"""Check where each link and image leads."""

import os
import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from rulepress.book.book import Book
from rulepress.book.cells import plain_cell_links
from rulepress.book.headings import anchor_letters
from rulepress.book.page import Page
from rulepress.book.prose import Link
from rulepress.game.text import fold, suggest
from rulepress.load.files import PAGE_SUFFIXES, is_leftover, real
from rulepress.problems import InputError, error, quoted, start_of

from .checked import Checked, GeneratedPage, Target
from .destinations import Alphabet, Destinations
from .embeds import excerpt
from .pictures import is_picture

# As a virtual tabletop reads `[[1d6+2]]`; or no word at all, as in `[[1, 2]]`.
_ROLL = re.compile(r"/\w|.*(?<![^\W\d])[dw](?:\d|%|f\b)|[\W\d]*$", re.IGNORECASE)


class Links:
    """Finds what each link leads to."""

    def __init__(self, checked: Checked, root: Path) -> None:
        self.checked, self.root = checked, root
        self.destinations = Destinations(checked, root)
        self._anchors = cache(self._spellings)
        self._anchor_names = cache(lambda to: Alphabet((name, name) for name in checked.anchors(to)))

    def check(self, page: Page) -> None:
        """Add the page's links to the `targets`, and report those that lead nowhere."""
        for link in page.links:
            self.check_link(link, page)

    def check_link(self, link: Link, page: Page) -> None:
        if target := self.follow(link, page):
            self.checked.targets[link] = target
            link.embeds = link.embeds and self._is_shown(link, target)

    def check_cells(self, book: Book, language: str) -> None:
        """Check the links in a game's tables, which start from the folder of the language."""
        page = Page(book.game.folder / language / "index.md", "index", language, start_of(book.game.folder))
        for place, address in plain_cell_links(book.game, language):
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

    def _is_shown(self, link: Link, target: Target) -> bool:
        """Whether an embed can show its target in place. If not, it is a link to it."""
        to = target.to
        if isinstance(to, Path):
            return is_picture(to) or bool(link.tag)
        if (
            isinstance(to, Page)
            and link.in_paragraph
            and not to.is_draft
            and (shown := excerpt(to, target.anchor))
        ):
            self.checked.excerpts[link] = shown
        return link in self.checked.excerpts

    def _by_name(self, link: Link, page: Page) -> Target | None:
        name, _, heading = link.address.partition("#")
        to = self.destinations.named(name.strip(), page)
        if isinstance(to, Path):
            return self._file_target(to, link, page)
        if to is None and _ROLL.match(link.address):
            return None
        if to is None:
            remedy = _remedy(name, self.destinations.names_like(name, page), "write that page, or unlink it")
            raise error(link.place, "broken-link", f"no page or file is called {quoted(name)}; {remedy}")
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
            if len(address.scheme) == 1 or address.scheme == "file":
                cause = f"{written} is on your own disk, where no reader can follow"
                self.checked.problems.warning(link.place, "broken-link", f"{cause}; copy it into the project")
            return None
        path = unquote(address.path)
        if "\\" in path:
            cause = f"{written} has a backslash, which only Windows reads as a folder"
            raise error(link.place, "broken-link", f"{cause}; write `/` instead")
        may_be_page = not link.embeds or (not link.tag and path.lower().endswith(PAGE_SUFFIXES))
        if may_be_page and (to := self.destinations.page(path, page)):
            return self._target(to, unquote(address.fragment), link)
        file = self.destinations.path(path, page)
        if link.outside and not self.destinations.file(file):
            return None
        if path.startswith("/") and not self.destinations.file(file):
            cause = f"{written} starts at the root, and this book has nothing there"
            raise error(link.place, "broken-link", f"{cause}; make it relative, or give its whole address")
        return self._file_target(file, link, page)

    def _target(self, to: Page | GeneratedPage, anchor: str, link: Link) -> Target:
        if isinstance(to, Page) and to.is_draft:
            cause = f"{quoted(unquote(link.address))} is a draft or is excluded, so this link is only words"
            self.checked.problems.warning(
                link.place, "broken-link", f"{cause}; remove it, or publish that page"
            )
            return Target(to)
        if not anchor:
            return Target(to)
        anchors = self._anchors(to)
        if found := anchors.get(fold(anchor)) or anchors.get(anchor_letters(anchor)):
            if isinstance(to, Page) and found in to.blocks:
                to.blocks[found].hide_id()
            return Target(to, found)
        cause = f"{quoted(unquote(link.address))} has no anchor {quoted(anchor)}"
        remedy = _remedy(anchor, self._anchor_names(to).around(anchor), "name one of its headings")
        message = f"{cause}; {remedy}"
        if not link.by_name:
            raise error(link.place, "broken-link", message)
        self.checked.problems.warning(link.place, "broken-link", message)
        link.embeds = False
        return Target(to)

    def _spellings(self, to: Page | GeneratedPage) -> dict[str, str]:
        """A page's anchors, by each way of writing them."""
        anchors = sorted(self.checked.anchors(to))
        return {spell(anchor): anchor for spell in (anchor_letters, fold) for anchor in anchors}

    def _file_target(self, path: Path, link: Link, page: Page) -> Target:
        file = self._file(path, link, page)
        if is_leftover(file) or self.checked.project.settings.excludes(file):
            cause = f"{quoted(unquote(link.address))} is never published, so this link is only words"
            self.checked.problems.warning(
                link.place, "broken-link", f"{cause}; remove it, or rename that file"
            )
            return Target(None)
        return Target(file)

    def _file(self, path: Path, link: Link, page: Page) -> Path:
        written, what = quoted(unquote(link.address)), "image" if link.embeds else "link"
        file = self.destinations.file(path)
        if "\0" in str(path) or not real(file or path).is_relative_to(real(self.root)):
            cause = f"the {what} {written} leads out of the project"
            raise error(link.place, "outside-project", f"{cause}; copy the file in")
        if file is None and (other_case := self.destinations.file(path, any_case=True)):
            name = Path(os.path.relpath(other_case, page.path.parent)).as_posix()
            cause = f"the {what} {written} differs from its file in case, so a web host would not find it"
            raise error(link.place, "broken-link", f"{cause}; write `{name}`")
        if path.suffix.lower() in PAGE_SUFFIXES or file is None:
            remedy = "check its path" if link.embeds else self._nearest(link, page)
            cause = f"the {what} {written} is broken, as the site has no such file"
            raise error(link.place, "broken-link", f"{cause}; {remedy}")
        if any(part.startswith(".") for part in file.relative_to(self.root).parts):
            cause = f"the {what} {written} would publish a hidden file"
            raise error(link.place, "outside-project", f"{cause}; rename or move it")
        return file

    def _nearest(self, link: Link, page: Page) -> str:
        address, folder = unquote(link.address), page.path.parent
        near = (os.path.relpath(known, folder) for known in self.destinations.pages_like(address, page))
        remedy = suggest(address, sorted((path.replace(os.sep, "/") for path in near), key=len))
        return remedy if remedy.endswith("?") else "check its path"


def _remedy(written: str, near: list[str], otherwise: str) -> str:
    """The name that was meant, or all that there are. A few of many would be no help."""
    remedy = suggest(written, near)
    return otherwise if remedy.endswith("…") else remedy
