"""Notion's export as “Markdown & CSV”."""

import csv
import io
import posixpath
import re
from collections import defaultdict
from functools import partial
from urllib.parse import unquote

from rulepress.game.text import slug
from rulepress.load.files import read_text
from rulepress.problems import Place, Problems, error

from ..brought import BroughtBook, page_name, relative
from ..text import escaped, letters, with_working_bold
from .tool import MenuEntry, Reasons, Tool

_ID = re.compile(r" ([0-9a-f]{32})(?:_all)?(?=\.\w+$|$)| [0-9a-f]{4}-[0-9a-f]{4}$")
_TO_A_PAGE = re.compile(
    r"(?<=\]\()(?:https://(?:[\w-]+\.)?notion\.(?:so|site|com)/|(?!\w+:))"
    r"(?:[^\s()]|\([^\s()]*\))*?([0-9a-f]{32})(?:_all)?(?:\.md|\.csv)?(?:[?#][^\s()]*)?(?=\))"
)
# A database with no title is a table in its page, so it is shown there.
_TO_AN_UNTITLED_DATABASE = re.compile(r"^\[Untitled.*\]\((?:.*/)?Untitled[^/]*\.csv\)$", re.MULTILINE)
_UNTITLED_OPENING = "---\nprint: false\n---\n"
_RELATION = re.compile(r"([^\s,][^,\n]*?) \(((?:[^\s()]|\([^\s()]*\))*?[0-9a-f]{32}(?:\.md|\?pvs=\d+)?)\)")


class Notion(Tool):
    """Each name ends with an id. A database is a CSV file, beside a folder with a page for each row."""

    name = "Notion"

    @classmethod
    def wrote(cls, book: BroughtBook) -> bool:
        return any(map(_id, book.pages))

    def kept_back(self, book: BroughtBook) -> Reasons:
        book.notes.append("Notion's export does not say which pages were shared; make the others drafts.")
        for table, rows in _rows_by_database(book).items():
            if f"{page_name(table)}_all.csv" in book.files:
                shown = {letters(row[0]) for row in _cells(book, table)}
                yield (
                    "the view of their database leaves them out",
                    [row for row in rows if letters(book.parsed(row).title) not in shown],
                )

    def rewrite(self, book: BroughtBook) -> None:
        for table, rows in _rows_by_database(book).items():
            cells = _cells(book, table)
            for row in rows:
                book.rewrite(row, partial(_with_properties_apart, cells[0] if cells else []))
            name = page_name(table).removesuffix("_all") + ".md"
            opening = _UNTITLED_OPENING if _plain(name).startswith("Untitled") else f"# {_plain(name)}\n"
            book.pages[name] = book.pages.get(name, opening) + _table(book, cells, rows)
            book.files[name] = book.files.pop(table)
            book.files.pop(f"{page_name(table)}_all.csv", None)
        homes = _rename(book)
        for name in book.pages:
            book.rewrite(name, partial(_TO_AN_UNTITLED_DATABASE.sub, r"!\g<0>"))
            book.rewrite(name, with_working_bold)
            book.rewrite(name, partial(_TO_A_PAGE.sub, partial(_relinked, homes, name)))

    def menu(self, book: BroughtBook) -> list[MenuEntry]:
        """The pages of each folder, in the order in which their parent links to them."""
        children = defaultdict(list)
        for name in book.pages:
            parent = f"{posixpath.dirname(name)}.md"
            children[parent if parent in book.pages else "index.md"].append(name)

        def entries(parent: str) -> list[MenuEntry]:
            links = book.parsed(parent).links if parent in book.pages else []
            ranks = {book.page_at(link.address, parent): at for at, link in reversed(list(enumerate(links)))}
            names = sorted(children[parent], key=lambda name: ranks.get(name, len(links)))
            return [MenuEntry("", name, entries(name)) for name in names if name != parent]

        return entries("index.md")


def _id(name: str) -> str | None:
    return found[1] if (found := _ID.search(name)) else None


def _plain(name: str) -> str:
    return _ID.sub("", page_name(posixpath.basename(name)))


def _rows_by_database(book: BroughtBook) -> dict[str, list[str]]:
    """The pages of each database, under the file of its view. Their folder may lack the id."""
    inside = defaultdict(list)
    for name in book.pages:
        inside[posixpath.dirname(name)].append(name)
    tables = (name for name in book.files if name.endswith(".csv") and _id(name))
    return {
        name: inside[page_name(name).removesuffix("_all")] or inside[_ID.sub("", page_name(name))]
        for name in tables
        if not (name.endswith("_all.csv") and name.replace("_all.csv", ".csv") in book.files)
    }


def _cells(book: BroughtBook, table: str) -> list[list[str]]:
    reader = csv.reader(io.StringIO(read_text(book.files[table], Problems())))
    try:
        return [row for row in reader if any(row)]
    except csv.Error as failure:
        place = Place(table, reader.line_num)
        raise error(place, "table", f"this database cannot be read ({failure}); export it again") from None


def _table(book: BroughtBook, cells: list[list[str]], rows: list[str]) -> str:
    """A database as a table, in which each name links to its page."""
    pages = defaultdict(list)
    for name in rows:
        pages[letters(book.parsed(name).title)].append(name)
    lines: list[str] = []
    for row in cells:
        texts = [_linked(escaped(cell)).replace("\n", "<br>").replace("|", "\\|") for cell in row]
        if lines and (found := pages[letters(row[0])]):
            texts[0] = f"[{texts[0]}]({_id(found.pop(0))})"
        lines.append(f"| {' | '.join(texts)} |\n")
    return "".join(["\n", *lines[:1], "| --- " * len(cells[0]) + "|\n", *lines[1:]]) if cells else ""


def _linked(text: str) -> str:
    """A relation is written as a name, then an address in brackets."""
    return _RELATION.sub(r"[\1](\2)", text)


def _with_properties_apart(keys: list[str], text: str) -> str:
    """The properties under a row's title are one paragraph, which would run together."""
    title, gap, rest = text.partition("\n\n")
    block, second_gap, rest = rest.partition("\n\n")
    lines = [line.partition(": ") for line in block.rstrip("\n").split("\n")]
    if not (
        lines[0][1] and (lines[0][0] in keys or all(colon for _, colon, _ in lines[1:] or [("", "", "")]))
    ):
        return text
    shown = (f"**{key}:** {_linked(value)}" if colon else key for key, colon, value in lines)
    return title + gap + "\\\n".join(shown) + (second_gap or "\n") + rest


def _rename(book: BroughtBook) -> dict[str, str]:
    """Take the ids out of all names, and give the page that each id means. A lone top page is the index."""
    tops = [name for name in book.pages if "/" not in name]
    root = _plain(tops[0]) if len(tops) == 1 else None
    if root:
        book.facts.setdefault("title", book.parsed(tops[0]).title)
    homes: dict[str, str] = {}
    folders = {"": ""}  # the new name of each
    for name in sorted(book.files, key=lambda name: name.count("/")):
        folder, file = posixpath.split(name)
        new_folder = folders.get(folder, "/".join(slug(_ID.sub("", part)) for part in folder.split("/")))
        if name not in book.pages:
            book.rename(name, posixpath.join(new_folder, file))
            continue
        is_root = bool(root) and name == tops[0]
        wanted = "index.md" if is_root else posixpath.join(new_folder, f"{slug(_plain(name))}.md")
        new_name = homes[_id(name) or name] = book.rename(name, wanted)
        for old in (page_name(name), _ID.sub("", page_name(name))):
            folders.setdefault(old, "" if is_root else page_name(new_name))
    return homes


def _relinked(homes: dict[str, str], page: str, link: re.Match[str]) -> str:
    if link[1] not in homes or "/" in unquote(link.string[link.end(1) : link.end()]):
        return link[0]
    return relative(homes[link[1]], page)
