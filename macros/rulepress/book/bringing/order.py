"""The order of a brought book: that of its tool's menu, its SUMMARY.md, or the contents on its first page."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from markdown_it.token import Token

from rulepress.game.text import fold

from ..contents import in_order
from ..finds import finds_of
from ..headings import plain_text
from .brought import BroughtBook, endings, page_name
from .tools.tool import MenuEntry, Tool

MENU_PAGES = ("summary", "-sidebar")  # mdBook's and GitBook's, and docsify's
_FEWEST_IN_CONTENTS = 5
_CONTENTS = re.compile(r"(table-of-)?contents|summary|index|chapters|sommaire|table-des-matieres")
_TENTH_SECTION = re.compile(r"\d+\.10(?!\d)")
_OPENING = re.compile(r"\d|^intro", re.IGNORECASE)


def take_order(book: BroughtBook, tools: Sequence[Tool]) -> None:
    """Fill in the book's `order`, if anything says what it is."""
    source, menu = _menu_of(book, tools)
    public = set(book.public_pages)
    for entry in (entry for entry in menu.every() if entry.page and entry.page not in public):
        entry.label, entry.page = "", None  # a draft's label is its title
    listed = {entry.page: entry.label for entry in reversed(list(menu.every())) if entry.page}
    if listed:
        book.order = list(_in_runs(_written(menu.entries, set(map("{}.md".format, book.last)))))
        unlisted = len(public - listed.keys() - {source, "index.md"}) - len(book.last)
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


def _menu_of(book: BroughtBook, tools: Sequence[Tool]) -> tuple[str, MenuEntry]:
    """The menu, and the name of the file that it is in."""
    for tool in tools:
        menu = MenuEntry("", entries=tool.menu(book))
        if any(entry.page for entry in menu.every()):
            return tool.name, menu
    top = {fold(page_name(name)): name for name in book.public_pages if "/" not in name}
    for name in (top[stem] for stem in MENU_PAGES if stem in top):
        menu = _from_page(book, name, is_menu=True)
        if any(entry.page for entry in menu.every()) and _is_all_links(book.parsed(name).tokens):
            book.remove(name)
            return name, menu
    for name in (top[stem] for stem in ("index", "readme") if stem in top):
        menu = _from_page(book, name, is_menu=False)
        is_ranked = any(book.parsed(other, front_matter_alone=True).nav_order for other in book.pages)
        if sum(bool(entry.page) for entry in menu.every()) >= _FEWEST_IN_CONTENTS and not is_ranked:
            return name, menu
    if any(_TENTH_SECTION.match(posixpath.basename(name)) for name in book.pages):
        entries = [MenuEntry("", name) for name in sorted(book.pages, key=_by_section)]
        return "the numbers in their names", MenuEntry("", entries=entries)
    return "", MenuEntry("")


def _by_section(name: str) -> list[str]:
    """A key by which `2.9` comes before `2.10`, which would else be read as a decimal."""
    return [piece.zfill(9) if piece.isdecimal() else piece for piece in re.split(r"(\d+)", fold(name))]


def _is_all_links(tokens: list[Token]) -> bool:
    """Whether a page is a menu, and not a chapter that sums the rules up."""
    paragraphs = (
        tokens[at + 1]
        for at, token in enumerate(tokens)
        if token.type == "paragraph_open" and not token.level
    )
    return all("](" in words.content or len(words.content) < 80 for words in paragraphs)


def _from_page(book: BroughtBook, name: str, *, is_menu: bool) -> MenuEntry:
    """A page's lists of links, under its headings. In a page that `is_menu`, a link needs no list."""
    tokens, top = book.parsed(name).tokens, MenuEntry("")
    named = {fold(ending): page for page in reversed(book.pages) for ending in endings(page_name(page))}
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
            parts.append(next(_links(book, name, token, named), MenuEntry(plain_text(token.children or ()))))
            top.entries.append(parts[-1])
            parents = [parts[-1]]
        elif token.type == "inline" and token.level > 1:
            parents[-1].entries.append(
                next(_links(book, name, token, named), MenuEntry(plain_text(token.children or ())))
            )
        elif token.type == "inline" and is_menu:
            # Above the list of the last heading, as mdBook's opening chapters are, or else below it.
            (top if parents[0].entries else parents[0]).entries.extend(_links(book, name, token, named))
    for part in (part for part in parts if _CONTENTS.fullmatch(fold(part.label))):
        part.label = ""
    filled = [part for part in parts if part.page or any(entry.page for entry in part.every())]
    # The page's own title is no part of the book, nor is the one heading over all of its contents.
    for part in (
        filled[:1] if (len(filled) == 1 and not is_menu) or (filled and filled[0] is parts[0]) else ()
    ):
        part.label = ""
    return top


def _links(book: BroughtBook, name: str, inline: Token, named: Mapping[str, str]) -> Iterator[MenuEntry]:
    children = inline.children or []
    for index, token in enumerate(children):
        if link := finds_of(token).get("link"):
            end = next((at for at in range(index, len(children)) if children[at].type == "link_close"), index)
            page = (
                named.get(fold(link.address.partition("#")[0]))
                if link.by_name
                else book.page_at(link.address, name)
            )
            yield MenuEntry(plain_text(children[index : end + 1]), page if page != name else None)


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
