"""Docsify, which publishes every page. `order.py` reads its `_sidebar.md`."""

from typing import ClassVar

from .tool import Tool


class Docsify(Tool):
    """It is known only by its markup."""

    name = "docsify"
    includes = (r"""\[[^\[\]\n]*\]\((?P<file>[^\s()]+\.md) +['"]:include[^()\n]*\)""",)
    rewrites: ClassVar = {
        r"(\]\([^\s()?:]*)\?id=": r"\1#",
        r"^!> ": "> [!warning]\n> ",
        r"^\?> ": "> [!tip]\n> ",
        r" *\{docsify-ignore(?:-all)?\}": "",
        r""" +(['"]):size=(\d+%?)[^()\n]*?\1\)""": r"){width=\2}",
        r""" +(['"]):(?:ignore|target|no-zoom|class|id)\b[^()\n]*?\1\)""": ")",
    }
