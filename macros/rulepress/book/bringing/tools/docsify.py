"""Docsify, which publishes every page. `order.py` reads its `_sidebar.md`."""

import re
from typing import ClassVar

from ..brought import BroughtBook
from ..values import Values, script_of
from .tool import Reasons, Tool

_LOADER = re.compile(rb"\$docsify|<script[^<>]*\bdocsify")
_NAME = re.compile(r"""\$docsify\s*=.*?\bname["']?\s*:\s*(["'`])((?:\\.|(?!\1).)*)\1""", re.DOTALL)
_ROUND_THE_PAGES = ("_footer.md", "_navbar.md", "_coverpage.md", "_404.md", "*/**/_sidebar.md")


class Docsify(Tool):
    """Its `index.html` holds its settings, and only loads the pages."""

    name = "docsify"
    marks = r"index\.html"
    includes = (r"""\[[^\[\]\n]*\]\((?P<file>[^\s()]+\.md) +['"]:include[^()\n]*\)""",)
    rewrites: ClassVar = {
        r"(\]\([^\s()?:]*)\?id=": r"\1#",
        r"^!> ": "> [!warning]\n> ",
        r"^\?> ": "> [!tip]\n> ",
        r" *\{docsify-ignore(?:-all)?\}": "",
        r"^([> ]*#{1,6} .*?) :id=([\w.-]+)(.*)": r"\1\3 {#\2}",
        r""" +(['"]):size=(\d+%?)[^()\n]*?\1\)""": r"){width=\2}",
        r""" +(['"]):(?:ignore|target|disabled|crossorgin|no-zoom|class|id)\b[^()\n]*?\1\)""": ")",
    }

    def is_used(self) -> bool:
        is_loader = self.mark.is_file() and _LOADER.search(self.mark.read_bytes())
        return bool(is_loader) and any(self.top.rglob("*.md"))

    def facts(self) -> Values:
        name = _NAME.search(script_of(self.mark))
        return Values({"title": name and name[2].replace("\\", "")})

    def kept_back(self, book: BroughtBook) -> Reasons:
        reason = "they are not chapters in docsify (copy any credits or licence into game.yml)"
        yield reason, self.matching(book, _ROUND_THE_PAGES)

    def rewrite(self, book: BroughtBook) -> None:
        book.files = {name: file for name, file in book.files.items() if file != self.mark}
        book.pasted.add(self.mark)
