"""Docusaurus."""

import posixpath
import re
from contextlib import suppress
from pathlib import Path

from ..brought import BroughtBook
from ..values import UnreadableError, listed_in_script, read_values, script_of
from .mdx import is_mdx, unindent
from .tool import UNDERSCORED, MenuEntry, Reasons, Tool


class Docusaurus(Tool):
    """Its pages are in `docs/`. One whose name starts with `_` is only there to be imported."""

    name = "Docusaurus"
    marks = r"docusaurus\.config\.[cm]?[jt]s"
    hiding = ""
    comments = (r"\{\s*/\*(?P<words>.*?)\*/\s*\}",)

    @property
    def folder(self) -> Path:
        return self.under("docs")

    @property
    def roots(self) -> list[Path]:
        return [self.top / "static"]

    def kept_back(self, book: BroughtBook) -> Reasons:
        yield "Docusaurus does not publish what starts with `_`", self.matching(book, UNDERSCORED)
        yield "`exclude` names them", self.globbed(book, listed_in_script(self.mark, "exclude"))
        if included := listed_in_script(self.mark, "include"):
            yield "`include` does not name them", book.pages.keys() - self.globbed(book, included)

    def rewrite(self, book: BroughtBook) -> None:
        for name in (name for name in book.files if posixpath.basename(name) == "_category_.json"):
            opener = posixpath.join(posixpath.dirname(name), "index.md")
            with suppress(UnreadableError):
                category = read_values(book.files[name])
                if category["label"] and any(page.startswith(opener[:-8]) for page in book.public_pages):
                    book.pages.setdefault(opener, f"# {category['label'].text}\n")
                    book.set_front_matter(opener, "nav_order", category["position"].text)
        for name in book.pages:
            if position := book.front(name)["sidebar_position"].text:
                book.set_front_matter(name, "nav_order", position)
            if not is_mdx(book, name):  # it reads these as MDX too
                unindent(book, name)

    def menu(self, book: BroughtBook) -> list[MenuEntry]:
        """The strings of `sidebars.js` that name a page, in their order."""
        ids = {re.sub(r"(?<![^/])\d+[-_. ]+|\.md$", "", name): name for name in book.pages}
        script = script_of(next(self.top.glob("sidebars.*"), None))
        strings = re.findall(
            r"""["']([\w/ .-]+)["']""", re.sub(r"(?:label|dirName|type)\W+[^,}]*", "", script)
        )
        return [MenuEntry("", ids[string]) for string in strings if string in ids]
