"""The order of a brought book: that of its tool's menu, its SUMMARY.md, or the contents on its first page."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from markdown_it.token import Token

from rulepress.game.text import fold

from ..contents import in_order
from ..headings import plain_text
from .folder import BroughtBook, page_name
from .tools import OtherTool

_MENU_PAGES = ("summary", "-sidebar")  # mdBook's and GitBook's, and docsify's
_FEWEST_IN_CONTENTS = 5
_CONTENTS = re.compile(r"(table-of-)?contents|summary|index|chapters|sommaire|table-des-matieres")
_OPENING = re.compile(r"\d|^intro", re.IGNORECASE)


@dataclass
class MenuEntry:
    """One line of another tool's menu."""

    label: str
    page: str | None = None
    entries: "list[MenuEntry]" = field(default_factory=list)

    def every(self) -> Iterator["MenuEntry"]:
        for entry in self.entries:
            yield from (entry, *entry.every())


def take_order(book: BroughtBook, tool: OtherTool) -> None:
    """Fill in the book's `order`, if anything says what it is."""
    source, menu = _menu_of(book, tool)
    listed = {entry.page: entry.label for entry in reversed(list(menu.every())) if entry.page}
    if listed:
        book.order = list(_in_runs(_written(menu.entries, set())))
        unlisted = len(book.pages.keys() - listed.keys() - {source}) - len(book.last)
        book.notes.append(
            f"The order is that of {source}"
            + (f"; {unlisted:,} more follow by name." if unlisted > 0 else ".")
        )
    for name, label in listed.items():
        if label and all(heading.level > 1 for heading in book.parsed(name).headings):
            book.set_front_matter(name, "title", label)


def put_last(book: BroughtBook) -> None:
    """List the book's `last` pages after all the others, which must then be listed too."""
    if book.last:
        pages = [book.parsed(name, front_matter_alone=True) for name in book.pages]
        listed = {*_names(book.order), *book.last}
        rest = (
            page.name.partition("/")[0]
            for page in in_order(pages, [], pages)
            if page.name not in listed and not page.is_draft
        )
        # `Chapter 1` is more likely to open the book than `Assets` is.
        book.order += [*sorted(dict.fromkeys(rest), key=lambda name: not _OPENING.search(name)), *book.last]


def _names(entries: Iterable[Any]) -> Iterator[str]:
    for entry in entries:
        yield from [entry] if isinstance(entry, str) else (entry.get("page", ""), *_names(entry["pages"]))


def _menu_of(book: BroughtBook, tool: OtherTool) -> tuple[str, MenuEntry]:
    """The menu, and the name of the file that it is in."""
    if tool.menu:
        return tool.menu_file, MenuEntry("", entries=list(_from_nav(book, tool.menu)))
    top = {fold(page_name(name)): name for name in book.pages if "/" not in name}
    for name in (top[stem] for stem in _MENU_PAGES if stem in top):
        menu = _from_page(book, name, is_menu=True)
        if any(entry.page for entry in menu.every()) and _is_all_links(book.parsed(name).tokens):
            book.remove(name)
            return name, menu
    for name in (top[stem] for stem in ("index", "readme") if stem in top):
        menu = _from_page(book, name, is_menu=False)
        is_ranked = any(book.parsed(other, front_matter_alone=True).nav_order for other in book.pages)
        if sum(bool(entry.page) for entry in menu.every()) >= _FEWEST_IN_CONTENTS and not is_ranked:
            return name, menu
    return "", MenuEntry("")


def _is_all_links(tokens: list[Token]) -> bool:
    """Whether a page is a menu, and not a chapter that sums the rules up."""
    paragraphs = (
        tokens[at + 1]
        for at, token in enumerate(tokens)
        if token.type == "paragraph_open" and not token.level
    )
    return all("](" in words.content or len(words.content) < 80 for words in paragraphs)


def _from_nav(book: BroughtBook, nav: Iterable[Any]) -> Iterator[MenuEntry]:
    for item in nav:
        for label, target in item.items() if isinstance(item, dict) else [("", item)]:
            if isinstance(target, str):
                yield MenuEntry(label, book.page_at(target))
            else:
                yield MenuEntry(
                    label, entries=list(_from_nav(book, target if isinstance(target, list) else [target]))
                )


def _from_page(book: BroughtBook, name: str, *, is_menu: bool) -> MenuEntry:
    """A page's lists of links, under its headings. In a page that `is_menu`, a link needs no list."""
    tokens, top = book.parsed(name).tokens, MenuEntry("")
    parts: list[MenuEntry] = []
    parents = [top]
    for index, token in enumerate(tokens):
        if token.type == "hr" and len(parents) == 1:
            parents = [top]
        elif token.type.endswith("_list_open") and token.level and parents[-1].entries:
            parents.append(parents[-1].entries[-1])
        elif token.type.endswith("_list_close") and token.level and parents[1:]:
            parents.pop()
        elif token.type == "inline" and tokens[index - 1].type == "heading_open":
            parts.append(next(_links(book, name, token), MenuEntry(plain_text(token.children or ()))))
            top.entries.append(parts[-1])
            parents = [parts[-1]]
        elif token.type == "inline" and token.level > 1:
            parents[-1].entries.append(
                next(_links(book, name, token), MenuEntry(plain_text(token.children or ())))
            )
        elif token.type == "inline" and is_menu:
            top.entries += _links(book, name, token)
    for part in (part for part in parts if _CONTENTS.fullmatch(fold(part.label))):
        part.label = ""
    filled = [part for part in parts if part.page or any(entry.page for entry in part.every())]
    # The page's own title is no part of the book, nor is the one heading over all of its contents.
    for part in (
        filled[:1] if (len(filled) == 1 and not is_menu) or (filled and filled[0] is parts[0]) else ()
    ):
        part.label = ""
    return top


def _links(book: BroughtBook, name: str, inline: Token) -> Iterator[MenuEntry]:
    children = inline.children or []
    for index, token in enumerate(children):
        if link := token.meta.get("link"):
            end = next((at for at in range(index, len(children)) if children[at].type == "link_close"), index)
            page = _named(book, link.address) if link.by_name else book.page_at(link.address, name)
            yield MenuEntry(plain_text(children[index : end + 1]), page if page != name else None)


def _named(book: BroughtBook, address: str) -> str | None:
    wanted = fold(address.partition("#")[0])
    return next((name for name in book.pages if f"/{fold(page_name(name))}".endswith(f"/{wanted}")), None)


def _written(entries: Iterable[MenuEntry], seen: set[str | None]) -> Iterator[object]:
    """The entries as `pages` takes them in game.yml. A page stands where it is first listed."""
    for entry in entries:
        own = page_name(entry.page) if entry.page and entry.page not in seen else None
        seen.add(entry.page)
        inside = list(_written(entry.entries, seen))
        if inside and (own or entry.label):
            yield {**({"page": own} if own else {"title": entry.label}), "pages": inside}
        else:
            yield from filter(None, [own, *inside])


def _in_runs(entries: Iterable[object]) -> list[object]:
    """Put the pages that are in folders in groups with no title, so that no folder gathers them."""
    runs: list[Any] = []
    for entry in entries:
        if not (isinstance(entry, str) and posixpath.dirname(entry)):
            runs.append(entry)
        elif runs and isinstance(runs[-1], dict) and len(runs[-1]) == 1:
            runs[-1]["pages"].append(entry)
        else:
            runs.append({"pages": [entry]})
    return runs
