"""The tools that a book may come from, and what each of them kept back."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from rulepress.load.files import is_in_drafts

from ...contents import branches
from ..brought import BroughtBook
from ..values import UnreadableError, read_values
from .docsify import Docsify
from .docusaurus import Docusaurus
from .fari import Fari
from .frameworks import Framework, Nextra
from .git import Git
from .gitbook import GitBook, MdBook
from .google_docs import GoogleDocs
from .homebrewery import Homebrewery
from .hugo import Hugo
from .jekyll import Jekyll, JustTheDocs
from .mdx import Mdx
from .mkdocs import MkDocs
from .notion import Notion
from .obsidian import Obsidian, ObsidianPublish
from .others import FrontMatter, Unknown
from .pandoc import Pandoc, Quarto
from .quartz import Quartz
from .starlight import Starlight
from .tool import Tool
from .vitepress import VitePress

# Of two that give a title or an order, the first wins.
TOOLS: tuple[type[Tool], ...] = (
    *(FrontMatter, Git, MkDocs, MdBook, GitBook, Jekyll, JustTheDocs, Hugo, Quartz, Docusaurus),
    *(Mdx, VitePress, Starlight, Docsify, Fari, Homebrewery, Nextra, Framework, Unknown),
    *(Obsidian, ObsidianPublish, Notion, GoogleDocs, Quarto, Pandoc),
)
_ANY_MARK = re.compile("|".join(tool.marks for tool in TOOLS))


def tools_in(folders: Iterable[Path]) -> list[Tool]:
    """The tools whose marks are in these folders, from the outermost in."""
    marks = [
        folder / name
        for folder in folders
        for name in (os.listdir(folder) if os.access(folder, os.R_OK) else ())  # noqa: PTH208 (names are enough)
        if _ANY_MARK.fullmatch(name)
    ]
    found = (
        tool(mark.parent, mark.name)
        for mark in sorted(marks, key=lambda mark: (len(mark.parts), mark))
        for tool in TOOLS
        if re.fullmatch(tool.marks, mark.name)
    )
    return [tool for tool in found if tool.is_used()]


def with_unmarked(tools: list[Tool], book: BroughtBook) -> list[Tool]:
    """These tools and those that only the pages show, in the order of `TOOLS`."""
    known = {type(tool) for tool in tools if book.folder.is_relative_to(tool.top)}
    if any(tool.is_site or isinstance(tool, Obsidian) for tool in tools):
        known.add(Obsidian)  # settings say better than `[[links]]` how the pages were shown
    shown = [tool(book.folder) for tool in TOOLS if tool not in known and tool.wrote(book)]
    return sorted([*tools, *shown], key=lambda tool: TOOLS.index(type(tool)))


def keep_back(book: BroughtBook, tool: Tool) -> None:
    """Make a draft of each page that a tool did not publish, and name it."""
    reasons = [(f"only {tool.folder.name}/ beside {tool.mark.name} was published", _beside(book, tool))]
    try:
        reasons += tool.kept_back(book)
        if tool.settings_file:
            read_values(tool.settings_file)
    except UnreadableError as failure:
        if tool.may_hide():
            book.notes.append(
                f"{failure}. Mend it and start again, or take `draft: true` off each public page."
            )
            reasons.append((f"{tool.name} may have kept them back", list(tool.paths(book, tool.top))))
        else:
            book.notes.append(f"{failure}, so the book's title and order are not taken from it.")
    for reason, names in reasons:
        new = {name for name in names if not is_in_drafts(Path(name))} - book.kept_back
        book.kept_back |= new
        book.named[f"Now drafts, as {reason}"] += sorted(new & book.pages.keys())
        others = {name for name in new - book.pages.keys() if book.files[name] != tool.mark}
        book.named[f"Files that are not published, as {reason}"] += _by_folder(others, book)


def _by_folder(names: set[str], book: BroughtBook) -> list[str]:
    """These names, with a folder in place of its files if they are all there."""
    mixed = {branch for name in book.files.keys() - names for branch in branches(name)} if names else set()
    tops = {name: next(branch for branch in branches(name) if branch not in mixed) for name in names}
    return sorted({name if top == name else f"{top}/" for name, top in tops.items()})


def _beside(book: BroughtBook, tool: Tool) -> Iterable[str]:
    return (tool.paths(book, tool.top).keys() - tool.paths(book).keys()) & book.pages.keys()
