"""Bring a folder of Markdown into a game: what to copy, and what its addresses become."""

import os
import posixpath
import re
from functools import partial
from pathlib import Path
from urllib.parse import quote, unquote

from rulepress.game.text import fold
from rulepress.load.files import PAGE_SUFFIXES, read_text, real
from rulepress.load.game import PICTURE_SUFFIXES
from rulepress.load.nodes import Scalar
from rulepress.problems import InputError, Problems

from .page import Page, read_page

_OTHER_TOOLS = {"_includes", "_layouts", "_site", "node_modules", "__pycache__"}
# Nothing else is taken from outside the folder, whatever its pages name.
_TAKEN_FROM_OUTSIDE = (*PICTURE_SUFFIXES, ".gif", ".avif", ".pdf")

_BEFORE_ADDRESS = r"""(\]\( *<?|^ {0,3}\[[^\]\n]+\]: *<?|\b(?:src|href) *= *["']?)"""
_ADDRESS = re.compile(
    rf"""{_BEFORE_ADDRESS}((?:/(?!/)|\.\./)(?:[^()<>"'#?\n]|\(\w+\))*?)(?= *(?:[)<>"'#?]|\w+=|$))""",
    re.MULTILINE,
)
_LIQUID_ADDRESS = re.compile(
    rf"""{_BEFORE_ADDRESS}(?:\{{\{{ *site\.(?:base)?url *\}}\}})*"""
    r"""(?:\{% *link +/?(\S+) *%\}"""
    r"""|\{\{ *["']/?([^"']+)["'] *\| *(?:relative|absolute)_url *\}\}|(?<=\}\})/)""",
    re.MULTILINE,
)


class Brought:
    """`files` has the file to copy, or the text to write, for each path in the language's folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = real(folder)
        self.files: dict[str, Path | str] = {}
        self.skipped: list[Path] = []  # links that lead out of the folder
        pages = []
        for path in sorted(self._folder.rglob("*")):
            name = path.relative_to(self._folder)
            if any(part.startswith(".") or part in _OTHER_TOOLS for part in name.parts):
                continue
            if not real(path).is_relative_to(self._folder):
                self.skipped.append(folder / name)
            elif path.is_file():
                self.files[name.as_posix()] = path
                if path.suffix.lower() in PAGE_SUFFIXES:
                    pages.append(read_page(path, name.as_posix(), None, Problems()))
        self.page_count = len(pages)
        self._names = {path: name for name, path in self.files.items()}
        self._pages = {_address(page.path): page.name for page in pages}
        for page in pages:
            if isinstance(permalink := page.front_matter.get("permalink"), Scalar):
                self._pages.setdefault(_address(self._folder / permalink.text.strip("/")), page.name)
        for page in pages:
            self._rewrite(page)

    def _rewrite(self, page: Page) -> None:
        try:
            text = read_text(page.path, Problems())
        except InputError:  # `check` will say why
            return
        plain = _LIQUID_ADDRESS.sub(lambda found: f"{found[1]}/{found[2] or found[3] or ''}", text)
        if (rewritten := _ADDRESS.sub(partial(self._relative, page), plain)) != text:
            self.files[page.name] = rewritten

    def _relative(self, page: Page, found: re.Match[str]) -> str:
        """An address that leads nowhere is left for `check` to report."""
        address = unquote(found[2]).replace("\0", "")
        starts = (self._folder, *self._folder.parents) if address[0] == "/" else (page.path.parent,)
        for path in (Path(os.path.normpath(start / address.lstrip("/"))) for start in starts):
            if address[0] != "/" and path.is_relative_to(self._folder):
                break
            if name := self._names.get(path) or self._pages.get(_address(path)) or self._take(path):
                return found[1] + quote(posixpath.relpath(f"/{name}", posixpath.dirname(f"/{page.name}")))
        return found[0]

    def _take(self, path: Path) -> str | None:
        """Add an image from outside the folder, and give its name there."""
        wanted = all(file.suffix.lower() in _TAKEN_FROM_OUTSIDE for file in (path, real(path)))
        if not wanted or path.name.startswith(".") or not os.path.isfile(path):  # noqa: PTH113 (Path raises on long names)
            return None
        name, number = f"images/{path.name}", 1
        while name in self.files:
            number += 1
            name = f"images/{path.stem}-{number}{path.suffix}"
        self.files[name], self._names[path] = path, name
        return name


def _address(path: Path) -> str:
    """What a page's file and its address on a site have in common."""
    bare = path.with_suffix("") if path.suffix.lower() in (*PAGE_SUFFIXES, ".html") else path
    return fold(str(bare.parent if fold(bare.name) in ("index", "readme") else bare))
