"""The folder that a book comes from: what in it is the book, and what only speaks of the repository."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from rulepress.game.text import fold
from rulepress.load.files import DRAFTS, is_in_drafts, real
from rulepress.problems import InputError

from .brought import MARKDOWN_SUFFIXES, BroughtBook, page_name
from .order import MENU_PAGES

OF_ANOTHER_TOOL = "Left out, as hidden or a part of another tool"
_NEVER_READ = {".git", "node_modules", "__pycache__", ".venv", ".cache"}
_OF_OTHER_TOOLS = {"_includes", "_layouts", "_site", "_book"}
_FOR_CONTRIBUTORS = re.compile(r"contributing|code-of-conduct|changelog|security|agents|claude")
_ABOUT_THE_BOOK = re.compile(r"readme|licen[cs]e|copying")
_OF_WORDS = re.compile(
    r".*\.(docx?|od[tspg]|rtf|txt|rst|adoc|org|tex|typ|html?|pdf|csv|epub|canvas|textile|wiki"
    r"|pptx?|xlsx?|pages|numbers|key|indd|idml|afpub|pub|sla)|licen[cs]e|copying",
    re.IGNORECASE,
)


class Tree(NamedTuple):
    """What a folder holds, at any depth."""

    folders: list[Path]
    files: list[Path]
    links_out: list[Path]  # to a folder, or to a file outside

    def without(self, folders: list[Path]) -> "Tree":
        return Tree(
            *([path for path in paths if not any(map(path.is_relative_to, folders))] for paths in self)
        )


def read_tree(top: Path) -> Tree:
    """List a folder. One that cannot be listed stops the work, as its pages would be lost."""

    def stop(failure: OSError) -> None:
        raise failure

    tree = Tree([], [], [])
    for folder, folders, files in os.walk(top, onerror=stop):
        tree.folders.append(Path(folder))
        folders[:] = sorted(
            name
            for name in folders
            if name not in _NEVER_READ and not Path(folder, name, "pyvenv.cfg").exists()
        )
        for path in (Path(folder, name) for name in (*folders, *sorted(files))):
            if path.is_symlink() and not (path.is_file() and real(path).is_relative_to(top)):
                tree.links_out.append(path)
            elif path.is_file():
                tree.files.append(path)
    return tree


def gather(book: BroughtBook, source: Path, tree: Tree) -> None:
    """Add the files of the book's folder. Pages beside that folder were never published, and are drafts."""
    book.named["Left out, as links to a folder or to the outside"] += _names(tree.links_out, source)
    for file in sorted(tree.files, key=lambda file: file.suffix != ".md"):  # these keep their names
        name, is_page = file.relative_to(source), file.suffix.lower() in MARKDOWN_SUFFIXES
        if any(part.startswith((".", "~$")) or part in _OF_OTHER_TOOLS for part in name.parts):
            if is_page:
                book.named[OF_ANOTHER_TOOL].append(name.as_posix())
        elif file.is_relative_to(book.folder):
            _add(book, file.relative_to(book.folder).as_posix(), file, is_alone=not tree.files[1:])
            if is_page and is_in_drafts(name):
                book.named["Drafts, as they were"].append(name.as_posix())
        elif is_page:
            folder = book.folder.relative_to(source).as_posix()
            _add(book, f"{DRAFTS}/{name.as_posix()}", file, is_alone=False)
            book.named[f"Now drafts, in {DRAFTS}/, as only {folder}/ was published"].append(name.as_posix())


def _add(book: BroughtBook, name: str, file: Path, *, is_alone: bool) -> None:
    """A page that cannot be read may hold anything private, so it is copied among the drafts."""
    try:
        book.add(name, file)
    except InputError as failure:
        if is_alone:
            raise
        book.files[f"{DRAFTS}/{page_name(name)}.md"] = file
        book.notes.append(f"{failure}, and start again. It is copied to {DRAFTS}/ as it is.")


def name_unread(book: BroughtBook, source: Path, tree: Tree, shown: set[Path]) -> None:
    """Name the files that may hold words, and that no page is made of or links to."""
    unread = [file for file in tree.files if file not in shown and _OF_WORDS.fullmatch(file.name)]
    for file, name in zip(unread, _names(unread, source), strict=True):
        if _is_web_page(book, file):
            book.named["Web pages that are not brought, so copy their words into a page"].append(name)
        elif "/." not in f"/{name}":
            book.named["Not in the book, as they are not Markdown and no page links to them"].append(name)


def _is_web_page(book: BroughtBook, file: Path) -> bool:
    """Whether a file is HTML that a site would publish, which its layouts are not."""
    if file.suffix.lower() not in (".html", ".htm") or not file.is_relative_to(book.folder):
        return False
    path = file.relative_to(book.folder)
    is_machinery = any(part.startswith(".") or part in _OF_OTHER_TOOLS for part in path.parts)
    return not is_machinery and path.as_posix() not in book.kept_back


def _names(paths: list[Path], source: Path) -> Iterator[str]:
    return (path.relative_to(source).as_posix() for path in paths)


def set_repository_aside(book: BroughtBook) -> str | None:
    """Keep what speaks of the repository out of the chapters. If one page is the whole book, give that."""
    public = book.public_pages
    top = {name: fold(page_name(name)) for name in public if "/" not in name}
    menus = [name for name, stem in top.items() if stem in MENU_PAGES]
    unwanted = [
        name
        for name, stem in top.items()
        if _FOR_CONTRIBUTORS.fullmatch(stem) and not _is_linked(book, name, menus)
    ]
    about = [name for name, stem in top.items() if _ABOUT_THE_BOOK.fullmatch(stem)]
    chapters = {*public} - {*unwanted, *about}
    if not chapters:
        chapters = {max(public, key=lambda name: len(book.pages[name]))} if public else set()
    is_repository = book.is_repository
    is_one_file = len(chapters) == 1 and len(book.parsed(min(chapters)).headings) > 2
    for name in sorted(set(unwanted) - chapters) if is_repository or is_one_file else ():
        if _is_linked(book, name, book.pages):
            book.named["Last, and not printed, as they are about the repository"].append(name)
            book.set_front_matter(name, "print", False)
            book.last.append(page_name(name))
        else:
            book.named["Left out, as they are about the repository"].append(name)
            book.remove(name)
    for name in (name for name in about if top[name] == "readme" and name not in chapters):
        if is_one_file or (is_repository and not _leads_into_the_book(book, name)):
            _move_to_the_back(book, name)
        elif is_repository:
            if book.page_at("") in (None, name):
                book.notes.append(f"{name} is the opening page; take out what is only about the repository.")
            for heading in (heading for heading in book.parsed(name).headings if heading.level == 1):
                book.facts.setdefault("title", heading.text)
    return min(chapters) if len(chapters) == 1 else None


def _leads_into_the_book(book: BroughtBook, name: str) -> bool:
    """Whether a README is the book's opening page: it links to the others, or others link to it."""
    links = book.parsed(name).links
    leads = (
        link.by_name or book.page_at(link.address, name) not in (None, name, *book.last) for link in links
    )
    return any(leads) or _is_linked(book, name, book.pages)


def _is_linked(book: BroughtBook, name: str, pages: Iterable[str]) -> bool:
    link = re.compile(rf"[(/\[]{re.escape(page_name(name))}(\.md|\]\])")
    return any(link.search(book.pages[other]) for other in pages if other != name)


def _move_to_the_back(book: BroughtBook, name: str) -> None:
    is_taken = "about.md" in map(fold, book.pages)
    new_name = book.rename(name, "about-this.md" if is_taken else "about.md")
    book.set_front_matter(new_name, "print", False)
    book.last.append(page_name(new_name))
    book.notes.append(f"{name} is about the repository, so it is now {new_name}, and is not printed.")
