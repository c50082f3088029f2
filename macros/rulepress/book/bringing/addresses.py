"""Mend a brought book's addresses, so that each is relative and each picture is in the book."""

import os
import posixpath
import re
from collections.abc import Sequence
from functools import partial
from glob import escape
from pathlib import Path
from urllib.parse import quote, unquote

from rulepress.load.files import PAGE_SUFFIXES, bare_address, real
from rulepress.load.game import PICTURE_SUFFIXES
from rulepress.load.nodes import Scalar

from .folder import BroughtBook

# Nothing else is taken from outside the folder, whatever its pages name.
_TAKEN_FROM_OUTSIDE = (*PICTURE_SUFFIXES, ".gif", ".avif", ".pdf")

BEFORE_ADDRESS = r"""(\]\( *<?|^ {0,3}\[[^\]\n]+\]: *<?|\b(?:src|href) *= *["']?)"""
_ADDRESS = re.compile(
    rf"""{BEFORE_ADDRESS}((?:/(?!/)|\.\./)(?:[^()<>"'#?\n]|\(\w+\))*?)(?= *(?:[)<>"'#?]|\w+=|$))""",
    re.MULTILINE,
)
_LIQUID_ADDRESS = re.compile(
    rf"""{BEFORE_ADDRESS}(?:\{{\{{ *site\.(?:base)?url *\}}\}})*"""
    r"""(?:\{% *link +/?(\S+) *%\}"""
    r"""|\{\{ *["']/?([^"']+)["'] *\| *(?:relative|absolute)_url *\}\}|(?<=\}\})/)""",
    re.MULTILINE,
)
_REMOTE = r"(?:https?:)?//(?:[^()\s]|\(\w*\))+"
_REMOTE_PICTURES = [
    (re.compile(pattern, re.IGNORECASE), link)
    for pattern, link in (
        (rf"(?<=\[)!\[(?P<words>[^\[\]]*)\]\((?P<address>{_REMOTE})[^()]*\)(?=\]\()", "{words}"),
        (rf"!\[(?P<words>[^\[\]]*)\]\((?P<address>{_REMOTE})[^()]*\)", "[{words}]({address})"),
        (
            r"""<img(?=[^<>]*\salt=["'](?P<words>[^"'<>]*)|)\s[^<>]*?\bsrc=["'](?P<address>(?:https?:)?//[^"'<>]+)[^<>]*>""",
            '<a href="{address}">{words}</a>',
        ),
    )
]


def mend_addresses(book: BroughtBook, roots: Sequence[Path]) -> None:
    """`roots` are further folders that an address which starts with `/` may mean."""
    addresses = _Addresses(book, roots)
    for name in book.pages:
        book.rewrite(name, partial(addresses.made_relative, name))
    if remote := [name for name in book.pages if book.rewrite(name, _without_remote_pictures)]:
        where = remote[0] + (f" and {len(remote) - 1} more" if remote[1:] else "")
        book.notes.append(f"Pictures on other sites are now links, in {where}; copy them in to show them.")


def keep_used_files(book: BroughtBook) -> None:
    """Of the files under the book's folder, have only its pages and those that they name."""
    book.files = {
        name: file
        for name, file in book.files.items()
        if file.suffix.lower() in PAGE_SUFFIXES or file != book.folder / name
    }
    for name in book.pages:
        for link in book.parsed(name).links:
            address = unquote(link.address).partition("#")[0].replace("\0", "")
            if link.outside or not Path(address).suffix or address.lower().endswith(PAGE_SUFFIXES):
                continue
            beside = Path(os.path.normpath(book.folder / posixpath.dirname(name) / address))
            anywhere = book.folder.rglob(escape(Path(address).name)) if link.by_name else iter(())
            file = beside if os.path.isfile(beside) else next(anywhere, None)  # noqa: PTH113 (as in `_take`)
            if file and _is_inside(file, book.folder):
                book.files[file.relative_to(book.folder).as_posix()] = file


def _is_inside(file: Path, folder: Path) -> bool:
    return all(
        path.is_relative_to(folder)
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        for path in (file, real(file))
    )


def _without_remote_pictures(text: str) -> str:
    """The site fetches nothing from other servers, and paper cannot."""

    def link(template: str, picture: re.Match[str]) -> str:
        address = picture["address"]
        return template.format(address=address, words=picture["words"] or address.rpartition("/")[2])

    for pattern, template in _REMOTE_PICTURES:
        text = pattern.sub(partial(link, template), text)
    return text


class _Addresses:
    """Finds what an address that starts with `/` or leaves the folder means, and copies such pictures in."""

    def __init__(self, book: BroughtBook, roots: Sequence[Path]) -> None:
        self._book, self._roots = book, (book.folder, *roots, *book.folder.parents)
        self._names = {path: name for name, path in book.files.items()}
        self._pages = {_page_address(book.folder / name): name for name in book.pages}
        for name in book.pages:
            permalink = book.parsed(name, front_matter_alone=True).front_matter.get("permalink")
            if isinstance(permalink, Scalar):
                self._pages.setdefault(_page_address(book.folder / permalink.text.strip("/")), name)

    def made_relative(self, page: str, text: str) -> str:
        plain = _LIQUID_ADDRESS.sub(lambda found: f"{found[1]}/{found[2] or found[3] or ''}", text)
        return _ADDRESS.sub(partial(self._relative, page), plain)

    def _relative(self, page: str, found: re.Match[str]) -> str:
        """An address that leads nowhere is left for `check` to report."""
        address, folder = unquote(found[2]).replace("\0", ""), self._book.folder
        starts = self._roots if address[0] == "/" else ((folder / page).parent,)
        for path in (Path(os.path.normpath(start / address.lstrip("/"))) for start in starts):
            if address[0] != "/" and path.is_relative_to(folder):
                break
            if name := self._names.get(path) or self._pages.get(_page_address(path)) or self._take(path):
                return found[1] + quote(posixpath.relpath(f"/{name}", posixpath.dirname(f"/{page}")))
        return found[0]

    def _take(self, path: Path) -> str | None:
        """Add an image from outside the folder, and give its name there."""
        wanted = all(file.suffix.lower() in _TAKEN_FROM_OUTSIDE for file in (path, real(path)))
        if not wanted or path.name.startswith(".") or not os.path.isfile(path):  # noqa: PTH113 (Path raises on long names)
            return None
        name, number = f"images/{path.name}", 1
        while name in self._book.files:
            number += 1
            name = f"images/{path.stem}-{number}{path.suffix}"
        self._book.files[name], self._names[path] = path, name
        return name


def _page_address(path: Path) -> str:
    """A folder's index or README has the address of the folder."""
    return re.sub("/(index|readme)$", "", bare_address(path))
