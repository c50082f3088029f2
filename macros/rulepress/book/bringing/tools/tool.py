"""A tool: how it is recognised, what it keeps back, its order and title, and what it rewrites."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import ClassVar

from pathspec import GitIgnoreSpec

from rulepress.load.files import real

from ...contents import Part, as_parts, in_order
from ...page import Page
from ..brought import BroughtBook
from ..text import Replacement
from ..values import UnreadableError, Values, read_values

Reasons = Iterator[tuple[str, Iterable[str]]]  # why, and the names in the book of the pages and files
UNDERSCORED = ("_*.md*", "_*/**/*.md*")  # pages whose name, or whose folder's, starts with `_`


@dataclass(eq=False)
class MenuEntry:
    """One line of another tool's menu."""

    label: str
    page: str | None = None
    entries: "list[MenuEntry]" = field(default_factory=list)

    def every(self) -> Iterator["MenuEntry"]:
        for entry in self.entries:
            yield from (entry, *entry.every())


def section(book: BroughtBook, address: str, label: str) -> MenuEntry:
    """A menu's entry for a page, or for a folder with all that it holds."""
    folder = address.strip("./")
    names = (name for name in book.pages if name.startswith(f"{folder}/") and not book.is_draft(name))
    pages = [book.parsed(name, front_matter_alone=True) for name in names]
    inside = as_parts(in_order(pages, [], pages), folder.count("/") + 1)
    return MenuEntry(label, book.page_at(address), list(map(_as_entry, inside)))


def _as_entry(entry: Page | Part) -> MenuEntry:
    if isinstance(entry, Page):
        return MenuEntry("", entry.name + entry.path.suffix)
    own = _as_entry(entry.page) if entry.page else MenuEntry(entry.title)
    return MenuEntry(own.label, own.page, list(map(_as_entry, entry.entries)))


class Tool:
    """One project of another tool, found by its `mark`: the file or the folder of its settings.

    Its `includes`, `comments` and `rewrites` are markup that no other tool has, and are met in any book.
    """

    name: ClassVar[str]
    marks: ClassVar[str] = "(?!)"  # matches the name of a mark
    hiding: ClassVar[str] = (
        "(?!)"  # unreadable settings leave all in doubt if they match this; "" always does
    )
    is_site: ClassVar[bool] = True  # it publishes one folder, and nothing beside it
    includes: ClassVar[
        tuple[str, ...]
    ] = ()  # each matches a `file`, perhaps a `part`, and what it is `given`
    comments: ClassVar[tuple[str, ...]] = ()  # each matches the `words` of one
    rewrites: ClassVar[Mapping[str, Replacement]] = {}

    def __init__(self, top: Path, mark: str = "") -> None:
        self.top, self.mark = top, top / mark

    def is_used(self) -> bool:
        """Whether the mark is really this tool's."""
        return True

    @classmethod
    def wrote(cls, book: BroughtBook) -> bool:
        """Whether the pages themselves show the tool, in a book that has no mark of it."""
        return False

    @property
    def folder(self) -> Path:
        """Where its pages are."""
        return self.top

    @property
    def roots(self) -> list[Path]:
        """The other folders that it serves at `/`."""
        return []

    @property
    def machinery(self) -> list[Path]:
        """The folders that make its site, and hold nothing of the book."""
        return []

    def facts(self) -> Values:
        """The book's title, authors and the like."""
        return self.settings if self.is_site else Values()

    def kept_back(self, book: BroughtBook) -> Reasons:
        """What it does not publish. Raises an `UnreadableError` if that cannot be known."""
        return iter(())

    def rewrite(self, book: BroughtBook) -> None:
        """Rewrite what needs its settings, or would mean something else in another tool's book."""

    def menu(self, book: BroughtBook) -> list[MenuEntry]:
        """The order of the pages, if it gives one."""
        return []

    @property
    def settings_file(self) -> Path | None:
        return self.mark if self.mark.is_file() else None

    @cached_property
    def settings(self) -> Values:
        """Its settings. If they cannot be read they are empty, and `keep_back` says so."""
        try:
            return read_values(self.settings_file) if self.settings_file else Values()
        except UnreadableError:
            return Values()

    def may_hide(self) -> bool:
        """Whether settings that cannot be read have any word that keeps pages back."""
        file = self.settings_file
        return not file or bool(re.search(self.hiding.encode(), file.read_bytes().replace(b"\0", b"")))

    def under(self, name: str) -> Path:
        """The folder of this name in its project, or else the top of the project."""
        folder = real(self.top / name.replace("\0", ""))
        return folder if folder.is_relative_to(self.top) and folder.is_dir() else self.top

    def paths(self, book: BroughtBook, start: Path | None = None) -> dict[str, PurePosixPath]:
        """The book's files that are in the tool's folder, each with its path from there."""
        start = start or self.folder
        return {
            name: PurePosixPath(file.relative_to(start).as_posix())
            for name, file in book.files.items()
            if file.is_relative_to(start)
        }

    def matching(self, book: BroughtBook, patterns: Iterable[str], start: Path | None = None) -> list[str]:
        """The files that patterns match, as in a `.gitignore`. None, if `--pages` names such a folder."""
        start = start or self.folder
        try:
            spec = GitIgnoreSpec.from_lines(patterns)
        except ValueError:
            raise UnreadableError(f"{self.mark.name} has a pattern that cannot be read") from None
        if start in book.folder.parents and spec.match_file(f"{book.folder.relative_to(start).as_posix()}/"):
            return []
        return [name for name, path in self.paths(book, start).items() if spec.match_file(path)]

    def globbed(self, book: BroughtBook, globs: Iterable[str]) -> list[str]:
        """The files that the globs of a JavaScript tool match."""
        return self.matching(book, (pattern for glob in globs for pattern in _without_braces(glob)))


def _without_braces(glob: str) -> Iterator[str]:
    if re.search(r"[!?*+@]\(|\(.*\|", glob):
        raise UnreadableError(f"the pattern `{glob}` cannot be read")
    if found := re.search(r"\{([^{}]*)\}", glob):
        for choice in found[1].split(","):
            yield from _without_braces(glob[: found.start()] + choice + glob[found.end() :])
    else:
        yield re.sub(r"^(!?)\./", r"\1/", glob)


def searching(paths: Mapping[str, object], expressions: Iterable[str]) -> list[str]:
    """The names of the paths in which one of these regular expressions is found."""
    try:
        patterns = list(map(re.compile, expressions))
    except re.error as failure:
        raise UnreadableError(f"the pattern `{failure.pattern!s}` cannot be read") from None
    return [name for name, path in paths.items() if any(pattern.search(str(path)) for pattern in patterns)]
