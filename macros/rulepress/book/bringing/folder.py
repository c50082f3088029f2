"""A book on its way in: its pages as text, its other files, and what is known of it so far."""

import json
import posixpath
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from rulepress.game.text import fold
from rulepress.load.files import PAGE_SUFFIXES, read_text, real
from rulepress.problems import InputError, Place, Problems

from ..page import Page, parse_into

OTHER_TOOLS = {"_includes", "_layouts", "_site", "node_modules", "__pycache__"}

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?:.*\n)*?---[ \t]*(?:\n|$)")
_FENCE = re.compile(r"(^[ \t>]*(`{3,}|~{3,})(?!ad-)[^`\n]*\n(?:.*\n)*?[ \t>]*\2[`~]*[ \t]*$)", re.MULTILINE)
_FOR_CONTRIBUTORS = re.compile(r"contributing|code-of-conduct|changelog|security|agents|claude")
_ABOUT_THE_BOOK = re.compile(r"readme|licen[cs]e|copying")


@dataclass
class BroughtBook:
    """Pages and files go by their paths in the language's folder."""

    folder: Path
    pages: dict[str, str] = field(default_factory=dict)
    files: dict[str, Path] = field(default_factory=dict)  # where each came from, pages included
    title: str | None = None
    language: str | None = None
    line_breaks: bool = False
    order: list[object] = field(default_factory=list)  # `pages`, for game.yml
    last: list[str] = field(default_factory=list)  # pages that come after all the others
    notes: list[str] = field(default_factory=list)  # what was done, for the author

    @property
    def is_repository(self) -> bool:
        return any((self.folder / mark).exists() for mark in (".git", ".github"))

    def add(self, name: str, file: Path) -> None:
        self.files[name] = file
        if file.suffix.lower() in PAGE_SUFFIXES:
            with suppress(InputError):  # it is copied as it is, and `check` will say why
                self.pages[name] = read_text(file, Problems())

    def remove(self, name: str) -> str:
        """Take a page out, and give its text."""
        self.files.pop(name, None)
        return self.pages.pop(name)

    def parsed(self, name: str, *, front_matter_alone: bool = False) -> Page:
        page, text = Page(self.folder / name, page_name(name), None, Place(name)), self.pages[name]
        with suppress(InputError):
            parse_into(page, front_matter_and_body(text)[0] if front_matter_alone else text, Problems())
        return page

    def page_at(self, address: str, start: str = "") -> str | None:
        """The page that a link on the page `start` leads to, as a file or as on a site."""
        path = unquote(address.partition("#")[0]).strip()
        path = posixpath.normpath(posixpath.join("/", posixpath.dirname(start), path)).strip("/")
        stem = path.removesuffix(".html")
        spellings = (path, f"{stem}.md", *(posixpath.join(stem, name) for name in ("index.md", "README.md")))
        return next((name for name in spellings if name in self.pages and ":" not in address), None)

    def set_front_matter(self, name: str, key: str, value: object) -> None:
        """Add a key, unless the page has it already."""
        if not self.parsed(name, front_matter_alone=True).front_matter.get(key):
            front, body = front_matter_and_body(self.pages[name])
            rest = front.partition("\n")[2] or "---\n"
            self.pages[name] = f"---\n{key}: {json.dumps(value, ensure_ascii=False)}\n{rest}{body}"

    def raise_headings(self, name: str) -> None:
        """Make each `##` of a page a `#`, and so on down."""
        lines = self.pages[name].split("\n")
        for token in self.parsed(name).tokens:
            if token.type == "heading_open" and token.tag != "h1" and token.map:
                line = lines[last := token.map[1] - 1]
                lines[last] = line.replace("-", "=") if token.markup == "-" else line.replace("#", "", 1)
        self.pages[name] = "\n".join(lines)

    def rewrite(self, name: str, change: Callable[[str], str]) -> bool:
        """Change a page's text outside its fenced code, and say whether that made a difference."""
        before, pieces = self.pages[name], _FENCE.split(self.pages[name])
        prose, code = map(change, pieces[::3]), [*pieces[1::3], ""]
        self.pages[name] = "".join(text + fence for text, fence in zip(prose, code, strict=True))
        return self.pages[name] != before


def page_name(file_name: str) -> str:
    """A page's path, less its suffix."""
    return posixpath.splitext(file_name)[0]


def front_matter_and_body(text: str) -> tuple[str, str]:
    """Cut a page's text after its front matter, which may be empty."""
    end = found.end() if (found := _FRONT_MATTER.match(text)) else 0
    return text[:end], text[end:]


def one_file(file: Path) -> BroughtBook:
    """A book that is this one page, so far."""
    book = BroughtBook(file.parent)
    book.add(file.name, file)
    return book


def gather_folder(folder: Path) -> BroughtBook:
    """All that a folder holds, less hidden files, other tools' folders and links that lead out of it."""
    book = BroughtBook(folder)
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if any(part.startswith(".") or part in OTHER_TOOLS for part in name.parts):
            continue
        if not real(path).is_relative_to(folder):
            book.notes.append(f"Left out {name.as_posix()}, a link that leads out of the folder.")
        elif path.is_file():
            book.add(name.as_posix(), path)
    return book


def set_repository_aside(book: BroughtBook) -> str | None:
    """Keep what speaks of the repository out of the chapters. If one page is the whole book, give that."""
    top = {name: fold(page_name(name)) for name in book.pages if "/" not in name}
    unwanted = [name for name, stem in top.items() if _FOR_CONTRIBUTORS.fullmatch(stem)]
    about = [name for name, stem in top.items() if _ABOUT_THE_BOOK.fullmatch(stem)]
    chapters = book.pages.keys() - {*unwanted, *about}
    if not chapters:
        chapters = {max(book.pages, key=lambda name: len(book.pages[name]))} if book.pages else set()
    is_repository = book.is_repository
    is_one_file = len(chapters) == 1 and len(book.parsed(min(chapters)).headings) > 2
    if (is_repository or is_one_file) and (unwanted := sorted(set(unwanted) - chapters)):
        book.notes.append(f"Left out what is about the repository: {', '.join(unwanted)}.")
        for name in unwanted:
            book.remove(name)
    for name in (name for name in about if top[name] == "readme" and name not in chapters):
        if is_one_file or (is_repository and not _leads_into_the_book(book, name)):
            _move_to_the_back(book, name)
        elif is_repository:
            titles = (heading.text for heading in book.parsed(name).headings if heading.level == 1)
            book.title = book.title or next(titles, None)
    return min(chapters) if len(chapters) == 1 else None


def _leads_into_the_book(book: BroughtBook, name: str) -> bool:
    """Whether a README is the book's opening page: it links to the others, or others link to it."""
    stem = re.escape(page_name(name))
    return any(
        link.by_name or book.page_at(link.address, name) not in (None, name)
        for link in book.parsed(name).links
    ) or any(
        re.search(rf"[(/\[]{stem}(\.md|\]\])", text) for other, text in book.pages.items() if other != name
    )


def _move_to_the_back(book: BroughtBook, name: str) -> None:
    new_name = "about.md"
    while fold(new_name) in map(fold, book.pages):
        new_name = new_name.replace(".md", "-this.md")
    book.pages[new_name] = book.remove(name)
    book.set_front_matter(new_name, "print", False)
    book.last.append(page_name(new_name))
    book.notes.append(f"{name} is about the repository, so it is now {new_name}, and is not printed.")
