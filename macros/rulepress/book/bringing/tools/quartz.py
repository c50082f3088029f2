"""Quartz, which publishes an Obsidian vault."""

from pathlib import Path

from ..brought import BroughtBook
from ..values import listed_in_script, script_of
from .tool import Reasons, Tool


class Quartz(Tool):
    """Its pages are in `content/`."""

    name = "Quartz"
    marks = r"quartz\.config\.(?:ts|ya?ml)"
    hiding = ""

    @property
    def folder(self) -> Path:
        return self.under("content")

    def kept_back(self, book: BroughtBook) -> Reasons:
        is_script = self.mark.suffix == ".ts"
        patterns = (
            listed_in_script(self.mark, "ignorePatterns")
            if is_script
            else self.settings["configuration"]["ignorePatterns"].texts
        )
        yield "Quartz ignores them", self.globbed(book, ["private/", *patterns])
        if "ExplicitPublish" in script_of(self.mark):
            pages = (name for name in self.paths(book) if name in book.pages)
            yield "they do not say `publish: true`", [n for n in pages if not book.front(n)["publish"].flag]
